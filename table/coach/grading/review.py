"""All that the coach works out about a finished hand, from one seat's view of it."""

from typing import NamedTuple

from table.coach import principles
from table.coach.grading import grades, reading
from table.coach.measuring.measurement import measure
from table.engine import Action, Phase, SeatView

VERSION = 5  # stored with each review; raise it when the same hand would get other numbers


class GradedChoice(NamedTuple):
    step: int
    bidding: bool
    best: Action
    loss: float
    point_value: float
    principle: str  # the name of the one that a costly choice went against, if there is one


class Findings(NamedTuple):
    choices: list[GradedChoice]
    readings: list[reading.Reading]


def go_over(view: SeatView) -> Findings:
    graded = [_grade(*choice) for choice in choices_in(view)]
    return Findings(graded, reading.read_partner(view))


def choices_in(view: SeatView) -> list[tuple[int, SeatView, Action]]:
    """Each real choice that the seat has made: its step, the view then, and the move."""
    return [
        (step, then, action)
        for step, (then, action) in enumerate(zip(view.history(), view.actions, strict=False))
        if then.on_turn and grades.is_real_choice(then)
    ]


def _grade(step: int, view: SeatView, action: Action) -> GradedChoice:
    best, lost = measure(view).best, grades.loss(view, action)
    return GradedChoice(
        step=step,
        bidding=view.board.phase is Phase.BID,
        best=best,
        loss=lost,
        point_value=grades.point_value(view),
        principle=principles.name_favouring(view, best, action) if lost else "",
    )
