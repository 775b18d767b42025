"""One day of the daily five, as the one value that its page shows."""

from dataclasses import dataclass
from datetime import date
from typing import NamedTuple

from django.urls import reverse

from table import dates
from table.coach.grading import grades
from table.models import Attempts, ReviewKey, SeenHand, Sitting
from table.models.dailies import DAY
from table.store import reviews
from table.web.common import links
from table.web.common.lines import Line, lines
from table.web.common.request import Request
from table.web.daily import calendar
from table.web.daily.forms import DayForm
from table.words import signed


class Result(NamedTuple):
    sitting: Sitting
    game: ReviewKey
    points: int
    par: int
    accuracy: int
    lines: list[Line]
    marks: str  # one for each hand, against its par

    @property
    def verdict(self) -> str:
        if not (gap := self.points - self.par):
            return "Level with par"
        return f"{abs(gap)} {'better than' if gap > 0 else 'short of'} par"


class UnderWay(NamedTuple):
    hand: int
    scored: bool


@dataclass(frozen=True)
class Daily:
    day: date
    today: date
    form: DayForm
    would_count: bool
    under_way: UnderWay | None
    result: Result | None  # of the scored attempt
    to_copy: str
    practice: Result | None  # the latest that was finished
    missed: date | None  # yesterday, while playing it would still keep a streak
    half_played: date | None  # yesterday, if its scored attempt is not finished
    streak: int
    longest_streak: int
    month: calendar.Month


def daily(request: Request, attempts: Attempts, day: date, today: date, as_practice: bool) -> Daily:
    """`as_practice` holds only for a day that is past, and that no streak needs."""
    scored, unfinished = attempts.scored(day), attempts.unfinished(day)
    result = _result(scored) if scored and scored.game.finished else None
    practised = [one for one in attempts.practice(day) if one.game.finished]
    yesterday = today - DAY
    is_a_gap = attempts.would_count(yesterday) and attempts.is_done(yesterday - DAY)
    half_played = attempts.scored(yesterday) is not None and not attempts.is_done(yesterday)
    last_day = max(day, attempts.latest_day(today))
    only_practice = as_practice and day < today and not is_a_gap
    return Daily(
        day=day,
        today=today,
        form=DayForm.drawn(request.visitor.preferences, {"day": day.isoformat()}),
        would_count=attempts.would_count(day) and not only_practice,
        under_way=_under_way(unfinished, scored) if unfinished else None,
        result=result,
        to_copy=_to_copy(request, day, result) if result else "",
        practice=_result(practised[-1]) if practised else None,
        missed=yesterday if is_a_gap and day != yesterday else None,
        half_played=yesterday if half_played else None,
        streak=attempts.streak(today),
        longest_streak=attempts.longest_streak(),
        month=calendar.month_of(day, attempts, last_day, dates.first_weekday(request)),
    )


def _under_way(attempt: Sitting, scored: Sitting | None) -> UnderWay:
    return UnderWay(SeenHand.last_of(attempt).hand.number, attempt == scored)


def _result(attempt: Sitting) -> Result:
    """The first time, this waits for the coach to grade each hand."""
    hands = SeenHand.all_of(attempt)
    losses = [choice.loss for seen in hands for choice in reviews.graded(seen).choices.all()]
    return Result(
        sitting=attempt,
        game=attempt.game_key,
        points=sum(seen.points for seen in hands),
        par=sum(seen.hand.par or 0 for seen in hands),
        accuracy=grades.accuracy(losses),
        lines=lines(hands),
        marks="".join(_mark(seen.points - (seen.hand.par or 0)) for seen in hands),
    )


def _mark(above_par: int) -> str:
    if not above_par:
        return "●"
    return "▲" if above_par > 0 else "▼"


def _to_copy(request: Request, day: date, result: Result) -> str:
    """It says how each hand went against par, and not what happened in it."""
    link = links.whole_address(request, reverse("daily"))
    return (
        f"Euchre daily five, {dates.written(request, day)}: {result.marks} "
        f"{signed(result.points)} against a par of {signed(result.par)}, "
        f"accuracy {result.accuracy}. {link}"
    )
