"""All that the coach works out about a finished hand, from one seat's view of it."""

from collections.abc import Collection
from typing import NamedTuple

from table.bots import expert
from table.coach import grades, reading, reasons
from table.engine import Action, Phase, SeatView

VERSION = 3  # stored with each review; raise it when the same hand would get other numbers


class GradedChoice(NamedTuple):
    step: int
    bidding: bool
    verdict: grades.Verdict
    point_value: float


class Findings(NamedTuple):
    choices: list[GradedChoice]
    readings: list[reading.Reading]


def go_over(view: SeatView, hinted: Collection[int] = ()) -> Findings:
    """`hinted` are the steps at which a hint was shown."""
    return Findings(grade_choices(view, hinted), reading.read_partner(view))


def grade_choices(view: SeatView, hinted: Collection[int] = ()) -> list[GradedChoice]:
    return [
        GradedChoice(
            step=step,
            bidding=then.board.phase is Phase.BID,
            verdict=_verdict(then, action, step in hinted),
            point_value=grades.point_value(then),
        )
        for step, (then, action) in enumerate(zip(view.history(), view.actions, strict=False))
        if then.on_turn and grades.is_real_choice(then)
    ]


def _verdict(view: SeatView, action: Action, hinted: bool) -> grades.Verdict:
    """Where there was a hint it is kept as the best move, so that following it can be told."""
    verdict = grades.judge(view, action)
    return verdict._replace(best=expert.choose(view, expert.AT_LENGTH)) if hinted else verdict


def faults(marked: list[tuple[SeatView, Action, Action, float]]) -> list[reasons.Reason]:
    """For each view, better move, move made and loss: why the one beats the other."""
    return [reasons.compare(*choice) for choice in marked]
