"""A practice position as the values that the drill pages show."""

from typing import Any

from table.bots import expert
from table.coach import hints, words
from table.engine import Action, Phase, Seat, SeatView, Side
from table.screens import table
from table.screens.review import moment


def position(view: SeatView) -> dict[str, Any]:
    board = view.board
    bidding = board.phase is Phase.BID
    made = ""
    if board.trump and board.maker:
        made = f"{words.who(board.maker)} made {board.trump.word} trump{', alone' * board.alone}."
    tricks = [
        [
            (words.sentence(words.who(seat)), card, card == trick.best.card)
            for seat, card in trick.plays
        ]
        for trick in board.all_tricks
    ]
    return {
        "moment": moment(view),
        "dealer": words.sentence(words.who(board.dealer)),
        "upcard": board.upcard,
        "upcard_state": "turned down" if board.turned_down else "picked up" * board.picked_up,
        "passes": _passes(view) if bidding else words.sentence(made),
        "score": board.score,
        "tally": [board.won(side) for side in Side],
        "trump": board.trump,
        "tricks": tricks,
        "held": [card for card in table.held(view).cards if card],
        "prompt": table.prompt(view),
        "bids": table.bid_buttons(view) if bidding else (),
        "cards": () if bidding else [button for button in table.card_buttons(view) if button],
    }


def _passes(view: SeatView) -> str:
    board = view.board
    this_round = board.bids[4 * board.turned_down :]
    names = words.listed([bid.seat.word for bid in this_round if bid.seat is not Seat.SOUTH])
    if not names:
        return f"You speak first{' in the second round' * board.turned_down}."
    return f"{names} passed{' again' * board.turned_down}."


def bid_values(view: SeatView, chosen: Action) -> dict[str, Any]:
    best, values, euchres = assessment = expert.assess(view)
    rows = [
        {
            "order": words.order(view.board, bid),
            "value": values[bid],
            "euchred": f"{euchres[bid]:.0%}" if bid in euchres else "",
            "chosen": bid == chosen,
        }
        for bid in sorted(values, key=values.__getitem__, reverse=True)
    ]
    reason = (
        hints.explain(view, best, assessment)
        if chosen == best
        else hints.compare(view, best, chosen)
    )
    return {
        "rows": rows,
        "right": chosen == best,
        "better": words.order(view.board, best),
        "reason": reason.text,
    }
