"""All that the coach works out about a finished hand, from one seat's view of it."""

from collections.abc import Collection
from typing import NamedTuple

from table.bots import efforts, expert
from table.coach import principles
from table.coach.grading import grades, reading
from table.engine import Action, Phase, SeatView

VERSION = 3  # stored with each review; raise it when the same hand would get other numbers


class GradedChoice(NamedTuple):
    step: int
    bidding: bool
    verdict: grades.Verdict
    point_value: float
    principle: str  # the name of the one that a costly choice went against, if there is one


class Findings(NamedTuple):
    choices: list[GradedChoice]
    readings: list[reading.Reading]


def go_over(view: SeatView, hinted: Collection[int] = ()) -> Findings:
    """`hinted` are the steps at which a hint was shown."""
    return Findings(grade_choices(view, hinted), reading.read_partner(view))


def grade_choices(view: SeatView, hinted: Collection[int] = ()) -> list[GradedChoice]:
    return [
        _grade(step, then, action, step in hinted)
        for step, (then, action) in enumerate(zip(view.history(), view.actions, strict=False))
        if then.on_turn and grades.is_real_choice(then)
    ]


def _grade(step: int, view: SeatView, action: Action, hinted: bool) -> GradedChoice:
    verdict = grades.judge(view, action)
    if hinted:  # the hint is kept as the best move, so that following it can be told
        verdict = verdict._replace(best=expert.choose(view, efforts.in_use.at_length))
    costly = grades.loss(verdict.gap, verdict.error)
    return GradedChoice(
        step=step,
        bidding=view.board.phase is Phase.BID,
        verdict=verdict,
        point_value=grades.point_value(view),
        principle=principles.name_favouring(view, verdict.best, action) if costly else "",
    )
