"""One-time tips for what a first hand may not show. Their names are stored."""

from collections.abc import Container

from table.engine import Phase, SeatView

TIPS = {
    "stuck": "Stick the dealer is on and everyone else has passed, so you must name a suit.",
    "second round": "The upcard was turned down. Now any other suit may be named as trump.",
    "thrown in": "After eight passes the cards are thrown in, and the next seat deals.",
    "sitting out": "Your partner went alone, so you sat this hand out. The points are yours too.",
    "alone": "A maker who goes alone plays without a partner, and scores four for all five tricks.",
    "euchre": "Makers who take fewer than three tricks are euchred: the other side scores two.",
    "march": "Taking all five tricks is a march. It scores two, or four for a lone maker.",
}


def due(view: SeatView) -> list[str]:
    """The names of the tips that fit this moment."""
    board, result = view.board, view.board.result
    fits = {
        "stuck": board.stuck,
        "second round": board.phase is Phase.BID and board.turned_down,
        "thrown in": board.phase is Phase.OVER and not result,
        "sitting out": board.sitting_out is view.seat,
        "alone": board.alone and board.sitting_out is not view.seat,
        "euchre": result and result.euchred,
        "march": result and result.march,
    }
    return [name for name in TIPS if fits[name]]


def first_new(view: SeatView, seen: Container[str]) -> str | None:
    return next((name for name in due(view) if name not in seen), None)
