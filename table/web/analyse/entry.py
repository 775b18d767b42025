"""What can have happened in a hand, as far as South can tell."""

import numpy as np

from table.bots.draws import draw
from table.engine import (
    DEFEND,
    DEFEND_ALONE,
    HIDDEN_DISCARD,
    HIDDEN_UNDER,
    MISDEAL,
    PLAYS,
    Action,
    IllegalError,
    Phase,
    Seat,
    SeatView,
)
from table.formats.position import view_of, write_position

_ANY_BUT_A_BID = (HIDDEN_UNDER, MISDEAL, DEFEND, DEFEND_ALONE, HIDDEN_DISCARD, *PLAYS.values())


def as_south(view: SeatView) -> SeatView:
    """The same position with the table turned, as everywhere else on the site."""
    board, fields = view.board, write_position(view)
    fields |= {"seat": Seat.SOUTH, "dealer": board.dealer.seen_from(view.seat)}
    if board.score:
        score = board.score.seen_from(view.seat)
        fields["score"] = {"NS": score.ns, "EW": score.ew}
    return view_of(fields)


def possible(view: SeatView) -> SeatView:
    """Raises unless some deal of the unseen cards fits all that has been played."""
    if view.board.phase is not Phase.OVER:
        draw(view, 1, np.random.default_rng(0))
    return view


def awaits_a_hidden_discard(view: SeatView) -> bool:
    """There is nothing to tap in for that, so the analyser steps over it."""
    return view.board.phase is Phase.DISCARD and not view.on_turn


def anothers_options(view: SeatView) -> list[Action]:
    """What the seat on turn can have done, as far as South can tell."""

    def fits(action: Action) -> bool:
        try:
            possible(view.after(action))
        except IllegalError:
            return False
        return True

    return list(filter(fits, (*view.board.usual_bids(), *_ANY_BUT_A_BID)))
