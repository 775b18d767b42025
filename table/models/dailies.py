"""A player's attempts at the daily five. A day has at most one that is scored."""

from datetime import date, timedelta

from django.utils import timezone

from table.models.games import Sitting
from table.models.players import Player

DAY = timedelta(days=1)
FURTHEST_EAST = timedelta(hours=14)  # the time zone of Kiribati's Line Islands


def latest_begun() -> date:
    """The latest day that has begun anywhere on Earth."""
    return (timezone.now() + FURTHEST_EAST).date()


class Attempts:
    def __init__(self, player: Player, only: date | None = None) -> None:
        """They are those of every day, or of the `only` day that matters to the caller."""
        self._by_day: dict[date, list[Sitting]] = {}
        if not player.pk:
            return
        attempts = Sitting.objects.of(player).exclude(game__deals_of=None).reverse()
        for sitting in attempts.filter(game__deals_of=only) if only else attempts:
            assert sitting.game.deals_of
            self._by_day.setdefault(sitting.game.deals_of, []).append(sitting)

    def at(self, day: date) -> list[Sitting]:
        """The earliest first."""
        return self._by_day.get(day, [])

    def scored(self, day: date) -> Sitting | None:
        """A merge can bring two that were begun for a score. A finished one stands first."""
        begun = [one for one in self.at(day) if one.game.scored]
        return min(begun, key=lambda one: not one.game.finished, default=None)

    def practice(self, day: date) -> list[Sitting]:
        return [one for one in self.at(day) if one != self.scored(day)]

    def unfinished(self, day: date) -> Sitting | None:
        """The scored attempt, or else the earliest practice."""
        attempts = filter(None, [self.scored(day), *self.practice(day)])
        return next((one for one in attempts if not one.game.finished), None)

    def would_count(self, day: date) -> bool:
        """Could a scored attempt begin now? It can until the next day has ended by UTC."""
        return not self.at(day) and timezone.localdate() - DAY <= day <= latest_begun()

    def latest_day(self, today: date) -> date:
        """Tomorrow for someone who has begun it already, further east."""
        return today + DAY if self.scored(today + DAY) else today

    def is_done(self, day: date) -> bool:
        scored = self.scored(day)
        return bool(scored and scored.game.finished)

    def streak(self, today: date) -> int:
        """The days in a row up to the latest, which lapses only once no day could continue it.

        Someone who flies over the date line skips a day, and so has time to play it still.
        """
        latest = max(filter(self.is_done, self._by_day), default=date.min)
        return self._run_up_to(latest) if latest >= min(today, timezone.localdate()) - DAY else 0

    def longest_streak(self) -> int:
        last_days = (day for day in self._by_day if not self.is_done(day + DAY))
        return max(map(self._run_up_to, last_days), default=0)

    def _run_up_to(self, last: date) -> int:
        days = 0
        while self.is_done(last - days * DAY):
            days += 1
        return days
