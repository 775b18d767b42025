"""Sound moves that look like blunders, which an expert seat accounts for after the hand."""

from collections.abc import Iterable
from typing import NamedTuple

from table.bots import expert, habits
from table.coach.principles.bid_pairs import ENOUGH_ALONE, Bids
from table.engine import PASS, Action, Hand, Seat, SeatView

TOO_FEW = 1  # tricks, on which no club player makes trump


class Surprise(NamedTuple):
    view: SeatView  # before the move
    move: Action
    expected: Action


def first_in(hand: Hand, seats: Iterable[Seat]) -> Surprise | None:
    """By any of `seats` in a finished hand, looking at each in turn."""
    for seat in seats:
        last = hand.view(seat)
        for view, move in zip(last.history(), last.actions, strict=False):
            expected = view.on_turn and _expected_instead(view, move)
            if expected and expert.choose(view) == move:  # not a person who has since left
                return Surprise(view, move, expected)
    return None


def _expected_instead(view: SeatView, move: Action) -> Action | None:
    """What a club player would have done, if `move` would startle one."""
    if (
        view.board.settled
        or view.board.calling_blind
        or not move.is_standard
        or not (move.is_bid or habits.wasteful(view, move))
    ):
        return None
    usual = habits.usual(view)
    if move.card:
        return None if habits.wasteful(view, usual) else usual
    if move.makes_trump and usual == PASS:
        return usual if Bids(view, move, usual).tricks <= TOO_FEW else None
    if move == PASS and usual.makes_trump:
        return usual if Bids(view, move, usual).tricks >= ENOUGH_ALONE else None
    return None
