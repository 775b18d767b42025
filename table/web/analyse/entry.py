"""What can have happened in a hand, as far as South can tell."""

import numpy as np

from table.bots.draws import draw
from table.engine import (
    CALLS,
    DEFEND,
    DEFEND_ALONE,
    GIFTS,
    HIDDEN_DISCARD,
    HIDDEN_GIFT,
    HIDDEN_UNDER,
    MISDEAL,
    PLAYS,
    Action,
    IllegalError,
    NoTrump,
    Phase,
    Seat,
    SeatView,
)
from table.formats.position import view_of, write_position

_ANY_BUT_A_USUAL_BID = (
    *(call for contract in NoTrump for call in CALLS[contract]),
    *(HIDDEN_UNDER, MISDEAL, DEFEND, DEFEND_ALONE, *GIFTS.values(), *PLAYS.values()),
)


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


def awaits_a_hidden_card(view: SeatView) -> bool:
    board = view.board
    is_shown = view.on_turn or (board.giving and board.maker is view.seat)
    return board.phase is Phase.DISCARD and not is_shown


def past_hidden_cards(view: SeatView) -> SeatView:
    """There is nothing to tap in for a card that goes face down, so the analyser steps over it."""
    while awaits_a_hidden_card(view):
        view = view.after(HIDDEN_GIFT if view.board.giving else HIDDEN_DISCARD)
    return view


def anothers_options(view: SeatView) -> list[Action]:
    """What the seat on turn can have done, as far as South can tell."""

    def fits(action: Action) -> bool:
        try:
            possible(view.after(action))
        except IllegalError:
            return False
        return True

    return list(filter(fits, (*view.board.usual_bids(), *_ANY_BUT_A_USUAL_BID)))
