"""Line charts, laid out for `review/chart.html` to draw as SVG."""

from collections.abc import Sequence
from typing import NamedTuple

LEFT, RIGHT, TOP, BOTTOM = 44, 328, 12, 150


class Series(NamedTuple):
    name: str
    points: list[tuple[int, int]]


class Chart(NamedTuple):
    series: list[Series]
    levels: list[tuple[int, str]]  # the grid lines' heights and labels
    marks: list[tuple[int, str]]  # along the bottom


def lines(
    values: dict[str, Sequence[float]], labels: Sequence[str], top: float, form: str
) -> Chart:
    """Plot each series from 0 to `top`; `form` formats the scale."""
    gaps = len(labels) - 1
    xs = [LEFT + round((RIGHT - LEFT) * (at / gaps if gaps else 0.5)) for at in range(len(labels))]

    def height(value: float) -> int:
        return round(BOTTOM - (BOTTOM - TOP) * value / top)

    room = max(1, 40 // max(len(label) for label in labels) // 2 + 2)
    return Chart(
        [Series(name, list(zip(xs, map(height, ys), strict=True))) for name, ys in values.items()],
        [(height(level), format(level, form)) for level in (0, top / 2, top)],
        list(zip(xs, labels, strict=True))[:: gaps // room + 1],
    )
