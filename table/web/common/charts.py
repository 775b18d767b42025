"""Line charts, laid out for `common/chart.html` to draw as SVG."""

from collections.abc import Sequence
from typing import NamedTuple

LEFT, RIGHT, TOP, BOTTOM = 44, 328, 12, 150


class Chart(NamedTuple):
    label: str  # for a screen reader
    series: list[list[tuple[int, int]]]  # the points of each
    levels: list[tuple[int, str]]  # the grid lines' heights and labels
    marks: list[tuple[int, str]]  # along the bottom


def plot(
    label: str, series: Sequence[Sequence[float]], marks: Sequence[str], top: float, form: str
) -> Chart:
    """Plot each series from 0 to `top`; `form` formats the scale."""
    gaps = len(marks) - 1
    xs = [LEFT + round((RIGHT - LEFT) * (at / gaps if gaps else 0.5)) for at in range(len(marks))]

    def height(value: float) -> int:
        return round(BOTTOM - (BOTTOM - TOP) * value / top)

    marks_that_fit = 20 // max(len(mark) for mark in marks) + 2
    return Chart(
        label,
        [list(zip(xs, map(height, values), strict=True)) for values in series],
        [(height(level), format(level, form)) for level in (0, top / 2, top)],
        list(zip(xs, marks, strict=True))[:: gaps // marks_that_fit + 1],
    )
