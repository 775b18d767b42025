"""One turn looked at closely: what every option is worth, and why."""

from typing import NamedTuple

from table.coach.explain import hints, reasons, rivals
from table.coach.explain.reasons import Reason
from table.coach.grading import grades, review
from table.coach.measuring.measurement import CLOSE, Measurement, measure
from table.engine import Action, SeatView


class Advice(NamedTuple):
    hint: hints.Hint
    measurement: Measurement


class Study(NamedTuple):
    measurement: Measurement
    loss: float  # of the move made
    reason: Reason  # why the best move beats it if it loses anything, and otherwise its own


def advise(view: SeatView) -> Advice:
    return Advice(hints.hint(view), measure(view))


def study(view: SeatView, made: Action) -> Study:
    measurement = measure(view)
    if lost := grades.loss(view, made):
        return Study(measurement, lost, reasons.compare(view, measurement.best, made))
    return Study(measurement, lost, hints.explain(view, made).reason)


def as_an_answer(view: SeatView, chosen: Action, instead_of: Action | None = None) -> Study:
    """That another move is as good teaches nothing, so a right answer is set against a wrong one.

    That is `instead_of` if it is wrong, and otherwise the best of those that are.
    """
    found = study(view, chosen)
    wrong = [one for one in found.measurement.options if grades.loss(view, one)]
    if found.loss or not wrong:
        return found
    if not instead_of or instead_of not in wrong:
        nearest = min(wrong, key=found.measurement.shortfall)
        runner_up = rivals.of(view, chosen)
        instead_of = runner_up if runner_up in wrong else nearest
    return found._replace(reason=reasons.compare(view, chosen, instead_of))


def of_each_choice(view: SeatView) -> dict[int, Study]:
    """Those that the seat has made so far, by their steps."""
    return {step: study(then, made) for step, then, made in review.choices_in(view)}


def fault(view: SeatView, better: Action, made: Action) -> Reason:
    """The reason for a stored grade, which an earlier coach may have given."""
    if measure(view).gap(better, made) < CLOSE:
        return Reason("That was an earlier coach's view. Options has today's figures.")
    return reasons.compare(view, better, made)


def faults(marked: list[tuple[SeatView, Action, Action]]) -> list[Reason]:
    return [fault(*choice) for choice in marked]
