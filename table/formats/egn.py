"""A finished hand in Euchre Game Notation 1.4."""

from typing import Any

from table.engine import HOUSE_RULES, PASS, SEATS, Action, Card, Hand, Rules, Seat, in_force


def write_egn(hand: Hand) -> dict[str, Any]:
    board, deal = hand.board, hand.deal
    bidding = _bidding(hand)
    play = {
        "phaseNumber": 1,
        "type": "TRICK_PLAY",
        "tricks": [[_card(card) for _, card in trick.plays] for trick in board.tricks],
    }
    metadata: dict[str, Any] = {
        "players": [seat.word for seat in SEATS],
        "initialScore": [0, 0],
        "ruleset": _ruleset(board.rules),
    }
    if unlisted := [rule for rule in in_force(board.rules) if not rule.egn_key]:
        metadata["description"] = " ".join(f"{rule.label}: {rule.summary}" for rule in unlisted)
    if score := board.score:
        metadata["initialScore"] = [score.ns, score.ew]
        metadata["ruleset"]["winning_score"] = score.target
        if (final := score.after(board.result)).winner:  # the format reads this as a game's end
            metadata["finalScore"] = [final.ns, final.ew]
    start = {
        "dealer": SEATS.index(deal.dealer),
        "upCard": _card(deal.upcard),
        "playerCards": [[_card(card) for card in _held(hand, seat)] for seat in SEATS],
    }
    phases = [bidding, play] if board.tricks else [bidding]
    return {
        "fileType": "Euchre Game Notation",
        "version": "1.4",
        "metadata": metadata,
        "deals": [{"dealNumber": 0, "initialState": start, "phases": phases}],
    }


def _held(hand: Hand, seat: Seat) -> list[Card]:
    """The cards that the seat bid on: those dealt, or those that it had after going under."""
    view = hand.view(seat)
    return sorted({*view.dealt, *view.drawn} - {*view.buried})


def _ruleset(rules: Rules) -> dict[str, bool | str]:
    """On or off, since the format assumes stick the dealer unless it is told otherwise."""
    return {
        rule.egn_key: rule.egn_values[rule in in_force(rules)]
        for rule in HOUSE_RULES
        if rule.egn_key
    }


def _bidding(hand: Hand) -> dict[str, Any]:
    board = hand.board
    bidding: dict[str, Any] = {
        "phaseNumber": 0,
        "type": "EUCHRE_BIDDING",
        "calls": [_call(bid.action) for bid in board.bids if bid.action.is_bid],
        "isAlone": board.alone,
    }
    if discard := hand.view(board.dealer).discard:
        bidding["discard"] = _card(discard)
    if board.answers:
        bidding["aloneDefender"] = SEATS.index(board.lone_defender) if board.lone_defender else -1
    if seat := board.went_under:  # the undealt cards come from no seat, so there is no sender
        drawn = [_card(card) for card in hand.view(seat).drawn]
        bidding["cardExchanges"] = [{"receiver": SEATS.index(seat), "cards": drawn}]
    if notes := _notes(hand):
        bidding["callAnnotations"] = notes
    return bidding


def _notes(hand: Hand) -> dict[str, list[str]]:
    """What the format has no field for, under the number of that seat's first call."""
    board, notes = hand.board, {}
    first_call = {seat: str(SEATS.index(seat.seen_from(board.dealer.left))) for seat in SEATS}
    if seat := board.went_under:
        buried = " ".join(map(_card, hand.undealt))
        notes[first_call[seat]] = [f"{seat.word} went under, and gave up {buried}."]
    if board.misdealt:
        notes[first_call[board.turn]] = [f"{board.turn.word} called a misdeal."]
    return notes


def _card(card: Card) -> str:
    return card.rank + card.suit.lower()


def _call(bid: Action) -> str:
    if bid == PASS:
        return "Pass"
    return bid.suit.lower() if bid.suit else "Order"
