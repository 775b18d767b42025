"""The suggested move, and the reason for any move: each set against one other."""

from typing import NamedTuple

from table.coach.explain import reasons, rivals
from table.coach.explain.reasons import Reason
from table.coach.grading import grades
from table.coach.measuring.measurement import measure
from table.engine import Action, SeatView


class Hint(NamedTuple):
    action: Action
    runner_up: Action | None
    reason: Reason


def hint(view: SeatView) -> Hint:
    legal = view.legal()
    return explain(view, legal[0] if len(legal) == 1 else measure(view).best)


def explain(view: SeatView, action: Action) -> Hint:
    if not grades.is_real_choice(view):
        return Hint(action, None, reasons.no_choice(view))
    rival = rivals.of(view, action)
    return Hint(action, rival, reasons.compare(view, action, rival))
