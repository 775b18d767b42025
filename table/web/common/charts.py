"""Line charts, laid out for `common/chart.html` to draw as SVG."""

from collections.abc import Sequence
from typing import NamedTuple

LEFT, RIGHT, TOP, BOTTOM = 44, 318, 12, 150
WIDEST_LINK = 44


class Link(NamedTuple):
    """A strip of the chart's full height round one point, which is too small to tap."""

    address: str
    label: str
    left: float
    width: float


class Chart(NamedTuple):
    label: str  # for a screen reader
    points: list[tuple[int, int]]
    levels: list[tuple[int, str]]  # the grid lines' heights and labels
    marks: list[tuple[int, str]]  # along the bottom
    links: list[Link]


def plot(
    label: str,
    values: Sequence[float],
    marks: Sequence[str],
    top: float,
    form: str,
    links: Sequence[tuple[str, str]] = (),
    bottom: float = 0,
) -> Chart:
    """Plot from `bottom` to `top`; `form` formats the scale. A link is an address and its label."""
    gaps = len(marks) - 1
    xs = [LEFT + round((RIGHT - LEFT) * (at / gaps if gaps else 0.5)) for at in range(len(marks))]
    width = min(WIDEST_LINK, round((RIGHT - LEFT) / max(gaps, 1), 1))

    def height(value: float) -> int:
        return round(BOTTOM - (BOTTOM - TOP) * (value - bottom) / (top - bottom))

    marks_that_fit = 20 // max(len(mark) for mark in marks) + 2
    return Chart(
        label,
        list(zip(xs, map(height, values), strict=True)),
        [(height(level), format(level, form)) for level in (bottom, (bottom + top) / 2, top)],
        list(zip(xs, marks, strict=True))[:: gaps // marks_that_fit + 1],
        [Link(*link, x - width / 2, width) for x, link in zip(xs, links, strict=False)],
    )
