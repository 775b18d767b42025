"""A player's record, as the one value that each page shows."""

import math
from dataclasses import dataclass
from datetime import date
from typing import NamedTuple

from django.core.paginator import Page, Paginator
from django.db.models import Count, F, Q, Sum

from table.coach import grades
from table.engine import Score, Side
from table.models import Hand, Key, Player, Review, SeenHand, Sitting
from table.store import reviews
from table.web.common import charts
from table.web.common.lines import Line, lines, played_with

GAMES_PER_PAGE = 10
GAMES_CHARTED = 20


class Totals(NamedTuple):
    hands: int
    won: int
    lost: int
    calls: int
    made: int
    euchred: int
    euchres: int
    loners: int
    lone_marches: int

    @property
    def games(self) -> int:
        return self.won + self.lost


class GameRow(NamedTuple):
    key: Key
    state: str
    resumable: bool
    score: Score
    others: str  # the opponents' level, or the friends' names
    day: date
    lines: list[Line]


class Losses(NamedTuple):
    """Points lost a hand in one game."""

    day: date
    bidding: float
    play: float


@dataclass(frozen=True)
class History:
    totals: Totals
    games: list[GameRow]
    page: "Page[Sitting]"


@dataclass(frozen=True)
class Progress:
    rows: tuple[Losses, ...] = ()
    chart: charts.Chart | None = None
    waiting: int = 0  # hands not yet graded
    coach_busy: bool = False

    @property
    def next_round(self) -> str:
        """When htmx asks for it."""
        return "load delay:2s" if self.coach_busy else "load"


def history(player: Player, page_number: str | None) -> History | None:
    sittings = Sitting.objects.of(player).prefetch_related("game__hands", "game__sittings")
    page = Paginator(sittings, GAMES_PER_PAGE).get_page(page_number)
    if not page:
        return None
    return History(
        totals=Totals(**Hand.objects.totals_of(player)),
        games=[_row(sitting, player) for sitting in page],
        page=page,
    )


def _row(sitting: Sitting, player: Player) -> GameRow:
    game, hands = sitting.game, SeenHand.all_of(sitting)
    score, still_seated = hands[-1].score_after, sitting.last_hand is None
    if score.winner:
        state = "Won" if score.winner is Side.NS else "Lost"
    elif game.pk == player.game_id or (game.party_id and still_seated):
        state = "Under way"
    else:
        state = "Left at"
    return GameRow(
        key=sitting.game_key,
        state=state,
        resumable=still_seated and not score.winner,
        score=score,
        others=sitting.opponents or f"with {played_with(hands) or 'computers'}",
        day=game.day,
        lines=lines(hands),
    )


def progress(player: Player, coach_busy: bool) -> Progress:
    rows = _losses(player)
    return Progress(
        rows=rows,
        chart=_chart(rows) if rows else None,
        waiting=len(reviews.ungraded(player)),
        coach_busy=coach_busy,
    )


def _losses(player: Player) -> tuple[Losses, ...]:
    """In each recent game, the oldest first."""
    lost = F("choices__gap") - F("choices__error")
    marked = Q(choices__gap__gte=F("choices__error") + grades.SLIP)
    games = (
        Review.objects.of(player)
        .graded()
        .exclude(hand__absent__contains=F("sitting__seat"))
        .values("sitting", game=F("sitting__game"), day=F("sitting__game__day"))
        .annotate(
            hands=Count("pk", distinct=True),
            bidding=Sum(lost, filter=marked & Q(choices__bidding=True), default=0.0),
            play=Sum(lost, filter=marked & Q(choices__bidding=False), default=0.0),
        )
        .order_by("-game")[:GAMES_CHARTED]
    )
    return tuple(
        Losses(game["day"], game["bidding"] / game["hands"], game["play"] / game["hands"])
        for game in reversed(games)
    )


def _chart(rows: tuple[Losses, ...]) -> charts.Chart:
    bidding, play = [row.bidding for row in rows], [row.play for row in rows]
    top = max(0.2, math.ceil(5 * max(*bidding, *play)) / 5)
    numbers = [str(number) for number in range(1, len(rows) + 1)]
    label = "Points lost a hand in bidding and in play, game by game"
    return charts.plot(label, [bidding, play], numbers, top, ".1f")
