"""A finished hand in Euchre Game Notation 1.4."""

from collections.abc import Iterator
from typing import Any

from table.engine import (
    HOUSE_RULES,
    JOKER,
    PASS,
    SEATS,
    STANDARD_DECK,
    Action,
    Board,
    Card,
    Hand,
    NoTrump,
    Rules,
    Seat,
    in_force,
)

_DECK_RULES = ("eights", "sevens")  # which the format gives as the lowest rank
_NO_SUIT = {NoTrump.HIGH: "n", NoTrump.LOW: "x"}  # it has no call of low, and x is an unknown one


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
    keyless = (rule for rule in in_force(board.rules) if not rule.egn_key)
    if unlisted := [rule for rule in keyless if rule.name not in _DECK_RULES]:
        metadata["description"] = " ".join(f"{rule.label}: {rule.summary}" for rule in unlisted)
    if score := board.score:
        metadata["initialScore"] = [score.ns, score.ew]
        metadata["ruleset"]["winning_score"] = score.target
        if (final := score.after(board.result)).winner:  # the format reads this as a game's end
            metadata["finalScore"] = [final.ns, final.ew]
    start = {
        "dealer": SEATS.index(deal.dealer),
        "upCard": _card(deal.upcard),
        "playerCards": [[_card(card) for card in hand.view(seat).bid_with] for seat in SEATS],
    }
    phases = [bidding, play] if board.tricks else [bidding]
    return {
        "fileType": "Euchre Game Notation",
        "version": "1.4",
        "metadata": metadata,
        "deals": [{"dealNumber": 0, "initialState": start, "phases": phases}],
    }


def _ruleset(rules: Rules) -> dict[str, bool | str | int]:
    """On or off, since the format assumes stick the dealer unless it is told otherwise."""
    ruleset: dict[str, bool | str | int] = {
        rule.egn_key: rule.egn_values[rule in in_force(rules)]
        for rule in HOUSE_RULES
        if rule.egn_key
    }
    if rules.deck.ranks != STANDARD_DECK.ranks:
        ruleset["min_rank"] = int(rules.deck.ranks[0])
    return ruleset


def _bidding(hand: Hand) -> dict[str, Any]:
    board = hand.board
    bidding: dict[str, Any] = {
        "phaseNumber": 0,
        "type": "EUCHRE_BIDDING",
        "calls": _calls(board),
        "isAlone": board.alone,
    }
    if discard := hand.view(board.dealer).discard:
        bidding["discard"] = _card(discard)
    if board.answers:
        bidding["aloneDefender"] = SEATS.index(board.lone_defender) if board.lone_defender else -1
    if exchanges := list(_exchanges(hand)):
        bidding["cardExchanges"] = exchanges
    if notes := _notes(hand):
        bidding["callAnnotations"] = notes
    return bidding


def _calls(board: Board) -> list[str]:
    if board.upcard == JOKER:  # the format's calls go round from the dealer's left
        return [*[_call(PASS)] * (len(SEATS) - 1), _call(board.bids[0].action)]
    return [_call(bid.action) for bid in board.bids if bid.action.is_bid]


def _exchanges(hand: Hand) -> Iterator[dict[str, Any]]:
    board = hand.board
    if seat := board.went_under:  # the undealt cards come from no seat, so there is no sender
        yield {"receiver": SEATS.index(seat), "cards": list(map(_card, hand.view(seat).drawn))}
    if (maker := board.maker) and (gift := hand.view(maker).gift):
        sender, receiver = SEATS.index(maker.partner), SEATS.index(maker)
        yield {"sender": sender, "receiver": receiver, "cards": [_card(gift)]}


def _notes(hand: Hand) -> dict[str, list[str]]:
    """What the format has no field for, under the number of that seat's first call."""
    notes: dict[str, list[str]] = {}
    for seat, deed in _unlisted_deeds(hand):
        first_call = SEATS.index(seat.seen_from(hand.board.dealer.left))
        notes.setdefault(str(first_call), []).append(f"{seat.word} {deed}.")
    return notes


def _unlisted_deeds(hand: Hand) -> Iterator[tuple[Seat, str]]:
    board, maker = hand.board, hand.board.maker
    if seat := board.went_under:
        yield seat, f"went under, and gave up {' '.join(map(_card, hand.view(seat).buried))}"
    if board.misdealt:
        yield board.turn, "called a misdeal"
    if board.upcard == JOKER:
        yield board.dealer, "named trump blind for the joker, and nobody else bid"
    if maker and board.trump is NoTrump.LOW:
        yield maker, "called low in the second round"
    if maker and (spare := hand.view(maker).spare):
        yield maker, f"was passed a card, and then discarded {_card(spare)}"


def _card(card: Card) -> str:
    return card.rank + card.suit.lower() if card.suit else "B"


def _call(bid: Action) -> str:
    if bid == PASS:
        return "Pass"
    if isinstance(bid.contract, NoTrump):
        return _NO_SUIT[bid.contract]
    return bid.contract.lower() if bid.contract else "Order"
