"""The computer seats' part in a hand."""

from collections.abc import Mapping
from concurrent.futures import ThreadPoolExecutor

from table import engine
from table.bots import LEVELS
from table.coach import lesson
from table.engine import Seat
from table.models import options

Steps = list[engine.Hand]  # a hand at the deal, and after each action

# Threads that take turns at small numpy calls run slower than one, and each would keep the memory
# that its searches had used. So all thinking is done on this one.
thinker = ThreadPoolExecutor(max_workers=1)


def around(person: Seat, opponents: str) -> dict[Seat, str]:
    """The levels at a table for one."""
    everyone = options.levels({person}, opponents)
    return {seat: level for seat, level in everyone.items() if seat is not person}


def answer(steps: Steps, levels: Mapping[Seat, str], is_lesson: bool) -> Steps:
    """Let the seats in `levels` act until a person must choose or the hand is over."""
    return thinker.submit(_play_on, list(steps), levels, is_lesson).result()


def _play_on(steps: Steps, levels: Mapping[Seat, str], is_lesson: bool) -> Steps:
    while not steps[-1].over and (view := steps[-1].to_act).seat in levels:
        if is_lesson and view.board.naming_trump:
            action = lesson.bid(view)
        else:
            action = LEVELS[levels[view.seat]](view)
        steps.append(steps[-1].after(action))
    return steps
