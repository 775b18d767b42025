"""One turn looked at closely: what every option is worth, and why."""

from typing import NamedTuple

from table.bots import efforts, expert
from table.coach.explain import hints, reasons
from table.coach.explain.reasons import Reason
from table.coach.grading import grades
from table.engine import Action, SeatView


class Advice(NamedTuple):
    hint: hints.Hint
    assessment: expert.Assessment


class Study(NamedTuple):
    assessment: expert.Assessment
    reason: Reason  # for the move made
    fault: Reason | None  # why the assessment's choice is better, if it clearly is


def advise(view: SeatView) -> Advice:
    return Advice(hints.hint(view), expert.assess(view, efforts.in_use.at_length))


def study(view: SeatView, made: Action) -> Study:
    assessment = expert.assess(view, efforts.in_use.at_length)
    best, values, _ = assessment
    verdict = grades.judge(view, made)
    if not (lost := grades.loss(verdict.gap, verdict.error)):
        return Study(assessment, hints.explain(view, made, values).reason, None)
    # The grade's own search has measured this gap best.
    values = values | {one: values[best] - lost for one in values if view.alike(one, made)}
    return Study(
        assessment._replace(values=values),
        reasons.compare(view, made, best, -lost),
        reasons.compare(view, best, made, lost),
    )
