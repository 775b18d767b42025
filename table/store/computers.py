"""The computer seats' part in a hand."""

from collections.abc import Collection, Mapping

from table import workers
from table.bots import LEVELS
from table.coach.newcomers import first_hand
from table.engine import Hand, Seat
from table.models import options
from table.models.hands import Steps


def around(person: Seat, opponents: str) -> dict[Seat, str]:
    """The levels at a table for one."""
    everyone = options.levels({person}, opponents)
    return {seat: level for seat, level in everyone.items() if seat is not person}


def answer(steps: Steps, levels: Mapping[Seat, str], is_lesson: bool) -> Steps:
    """Let the seats in `levels` act until a person must choose or the hand is over."""
    steps = list(steps)
    if not _is_theirs(steps[-1], levels):
        return steps
    with workers.client.get().while_thinking():
        while _is_theirs(steps[-1], levels):
            view = steps[-1].to_act
            if is_lesson and view.board.naming_trump:
                action = first_hand.bid(view)
            else:
                action = LEVELS[levels[view.seat]](view)
            steps.append(steps[-1].after(action))
    return steps


def _is_theirs(hand: Hand, seats: Collection[Seat]) -> bool:
    return not hand.over and hand.board.turn in seats
