"""A month of the daily five."""

from calendar import Calendar
from datetime import date
from typing import NamedTuple

from table.models import Attempts
from table.models.dailies import DAY
from table.web.daily.forms import EARLIEST


class Day(NamedTuple):
    date: date
    state: str  # "done", "under way", "practised" or nothing
    has_come: bool


class Month(NamedTuple):
    weeks: list[list[Day | None]]  # with None for another month's days
    earlier: date | None  # a day in the month before
    later: date | None


def month_of(shown: date, attempts: Attempts, last: date, first_weekday: int) -> Month:
    """`last` is the last day that may be opened."""
    weeks = [
        [
            Day(day, _state(attempts, day), day <= last) if day.month == shown.month else None
            for day in week
        ]
        for week in Calendar(first_weekday).monthdatescalendar(shown.year, shown.month)
    ]
    days = [day.date for week in weeks for day in week if day]
    earlier, later = days[0] - DAY, days[-1] + DAY
    return Month(weeks, earlier if earlier >= EARLIEST else None, later if later <= last else None)


def _state(attempts: Attempts, day: date) -> str:
    if attempts.is_done(day):
        return "done"
    if attempts.unfinished(day):
        return "under way"
    return "practised" if attempts.at(day) else ""
