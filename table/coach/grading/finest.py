"""The best-judged of many plays: the right move where the usual one would have cost most."""

from collections.abc import Sequence
from typing import NamedTuple

from table.bots import estimates, habits
from table.coach.grading import grades
from table.coach.measuring.measurement import CLOSE, measure
from table.engine import Action, SeatView

MEASURED = 3  # of the plays that the networks think finest


class Merit(NamedTuple):
    """It sorts with the finest last."""

    unusual: bool  # a sound club player's rules of thumb would have done otherwise
    margin: float  # in points, over that usual move or else over the next best


class Finest(NamedTuple):
    place: int  # among the plays that were given
    merit: Merit
    rival: Action


def finest(plays: Sequence[tuple[SeatView, Action]]) -> Finest | None:
    """None if no play was clearly right."""
    guesses = [
        _judged(at, view, action, estimates.estimate(view).values)
        for at, (view, action) in enumerate(plays)
        if grades.is_real_choice(view)
    ]
    likely = sorted(filter(None, guesses), key=lambda one: one.merit)[-MEASURED:]
    measured = (_measured(one.place, *plays[one.place]) for one in likely)
    return max(filter(None, measured), key=lambda one: one.merit, default=None)


def _measured(place: int, view: SeatView, action: Action) -> Finest | None:
    worths = {one: option.worth for one, option in measure(view).options.items()}
    return _judged(place, view, action, worths)


def _judged(
    place: int, view: SeatView, action: Action, worths: dict[Action, float]
) -> Finest | None:
    others = [one for one in worths if not view.alike(one, action)]
    next_best, usual = max(others, key=worths.__getitem__), habits.usual(view)
    if worths[action] < worths[next_best]:
        return None
    if (margin := worths[action] - worths[usual]) >= grades.SLIP:
        return Finest(place, Merit(True, margin), usual)
    if (margin := worths[action] - worths[next_best]) >= CLOSE:
        return Finest(place, Merit(False, margin), next_best)
    return None
