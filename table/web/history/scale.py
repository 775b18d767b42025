"""Where a rating and the computer levels lie on the bar that `history/rating.html` draws."""

from typing import NamedTuple

from table.coach.skill.rating import LEVELS, PERFECT, Rating

LEFT, RIGHT = 16, 304
LOWEST = 1200  # a rating under this is shown at the end of the bar


class Mark(NamedTuple):
    level: str
    rating: int
    x: int


class Scale(NamedTuple):
    x: int
    margin_from: int
    margin_width: int
    marks: list[Mark]
    lowest: int = LOWEST


def lay_out(rating: Rating) -> Scale:
    low, high = _x(rating.value - rating.margin), _x(rating.value + rating.margin)
    marks = [Mark(level, value, _x(value)) for level, value in LEVELS.items()]
    return Scale(_x(rating.value), low, high - low, marks)


def _x(value: int) -> int:
    along = (min(max(value, LOWEST), PERFECT) - LOWEST) / (PERFECT - LOWEST)
    return round(LEFT + (RIGHT - LEFT) * along)
