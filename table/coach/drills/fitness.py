"""Whether a turn makes a fair question: every move is either plainly right or plainly wrong."""

from table.bots.estimates import estimate
from table.coach.grading import grades
from table.coach.measuring.measurement import CLOSE, measure
from table.engine import Action, SeatView

CLEAR = 0.12  # points that a wrong move loses at least, beyond the error of the measurement
LIKELY = CLEAR + CLOSE / 2  # a turn whose gaps the networks put at this is worth measuring


def is_clear(view: SeatView) -> bool:
    measurement = measure(view)
    shortfalls = {one: measurement.shortfall(one) for one in measurement.options}
    wrong = [one for one, shortfall in shortfalls.items() if shortfall >= CLOSE]
    return bool(wrong) and all(
        shortfalls[one] - measurement.options[one].error >= CLEAR for one in wrong
    )


def guess(view: SeatView, least: float) -> tuple[Action, list[Action]] | None:
    """The best move and the wrong ones, best first, if the networks expect a clear question.

    They must expect each wrong move to lose `least` points or more. A guess takes a hundredth of
    the time of a measurement, and so picks the turns to measure.
    """
    if not grades.is_real_choice(view):
        return None
    values, sensible = estimate(view)
    best = max(sensible, key=values.__getitem__)
    others = [one for one in values if not view.alike(one, best)]
    wrong = [one for one in others if values[best] - values[one] >= CLOSE]
    if not wrong or any(values[best] - values[one] < least for one in wrong):
        return None
    return best, sorted(wrong, key=values.__getitem__, reverse=True)
