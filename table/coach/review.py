"""All that the coach works out about a finished hand, from one seat's view of it."""

from typing import NamedTuple

from table.coach import grades, reading
from table.engine import Phase, SeatView

VERSION = 2  # stored with each review; raise it when the same hand would get other numbers


class GradedChoice(NamedTuple):
    step: int
    bidding: bool
    verdict: grades.Verdict | None
    point_value: float


class Findings(NamedTuple):
    choices: list[GradedChoice]
    readings: list[reading.Reading]


def go_over(view: SeatView) -> Findings:
    choices = [
        GradedChoice(
            step=step,
            bidding=then.board.phase is Phase.BID,
            verdict=grades.judge(then, action),
            point_value=grades.point_value(then),
        )
        for step, (then, action) in enumerate(zip(view.history(), view.actions, strict=False))
        if then.on_turn and grades.is_real_choice(then)
    ]
    return Findings(choices, reading.read_partner(view))
