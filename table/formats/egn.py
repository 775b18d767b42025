"""A finished hand in Euchre Game Notation 1.4."""

from typing import Any

from table.engine import PASS, SEATS, Action, Card, Hand


def write_egn(hand: Hand) -> dict[str, Any]:
    board, deal = hand.board, hand.deal
    bidding: dict[str, Any] = {
        "phaseNumber": 0,
        "type": "EUCHRE_BIDDING",
        "calls": [_call(bid.action) for bid in board.bids],
        "isAlone": board.alone,
    }
    if discard := hand.view(deal.dealer).discard:
        bidding["discard"] = _card(discard)
    play = {
        "phaseNumber": 1,
        "type": "TRICK_PLAY",
        "tricks": [[_card(card) for _, card in trick.plays] for trick in board.tricks],
    }
    metadata: dict[str, Any] = {
        "players": [seat.word for seat in SEATS],
        "initialScore": [0, 0],
        # "std" is stick the dealer, which the format assumes unless it is told otherwise.
        "ruleset": {"std": board.rules.stick_the_dealer, "loner_lead": "LEFT_OF_DEALER"},
    }
    if score := board.score:
        metadata["initialScore"] = [score.ns, score.ew]
        metadata["ruleset"]["winning_score"] = score.target
        if (final := score.after(board.result)).winner:  # the format reads this as a game's end
            metadata["finalScore"] = [final.ns, final.ew]
    start = {
        "dealer": SEATS.index(deal.dealer),
        "upCard": _card(deal.upcard),
        "playerCards": [[_card(card) for card in deal.dealt(seat)] for seat in SEATS],
    }
    phases = [bidding, play] if board.tricks else [bidding]
    return {
        "fileType": "Euchre Game Notation",
        "version": "1.4",
        "metadata": metadata,
        "deals": [{"dealNumber": 0, "initialState": start, "phases": phases}],
    }


def _card(card: Card) -> str:
    return card.rank + card.suit.lower()


def _call(bid: Action) -> str:
    if bid == PASS:
        return "Pass"
    return bid.suit.lower() if bid.suit else "Order"
