"""A player's totals and games, as the one value that History shows."""

from dataclasses import dataclass
from datetime import date
from typing import NamedTuple

from django.core.paginator import Page, Paginator
from django.db.models import Q, QuerySet

from table.engine import Score, Side
from table.models import Attempts, Hand, Key, Player, SeenHand, Sitting
from table.web.common.lines import Line, lines, played_with
from table.web.history.forms import FindForm
from table.web.history.numbers import game_numbers

GAMES_PER_PAGE = 10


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


class Daily(NamedTuple):
    day: date
    scored: bool
    points: int
    par: int  # of the hands that are over


class GameRow(NamedTuple):
    key: Key
    number: int
    state: str
    resumable: bool
    score: Score
    others: str  # the opponents' level, or the friends' names
    day: date
    lines: list[Line]
    daily: Daily | None


@dataclass(frozen=True)
class History:
    totals: Totals
    find: FindForm
    searching: bool
    games: list[GameRow]
    page: "Page[Sitting]"


def history(player: Player, find: FindForm, page_number: str | None) -> History | None:
    if not (numbers := game_numbers(player)):
        return None
    searching = find.is_valid() and any(find.cleaned_data.values())
    sittings = Sitting.objects.of(player).prefetch_related("game__hands", "game__sittings")
    found = _matching(sittings, find, numbers) if searching else sittings
    page, attempts = Paginator(found, GAMES_PER_PAGE).get_page(page_number), Attempts(player)
    return History(
        totals=Totals(**Hand.objects.totals_of(player)),
        find=find,
        searching=searching,
        games=[_row(one, numbers[one.pk], player, attempts) for one in page if one.pk in numbers],
        page=page,
    )


def _matching(
    sittings: QuerySet[Sitting], find: FindForm, numbers: dict[int, int]
) -> QuerySet[Sitting]:
    if wanted := find.cleaned_data["number"]:
        sittings = sittings.filter(pk__in=[key for key in numbers if numbers[key] == wanted])
    if day := find.cleaned_data["date"]:
        sittings = sittings.filter(Q(game__day=day) | Q(game__daily=day))
    return sittings


def _row(sitting: Sitting, number: int, player: Player, attempts: Attempts) -> GameRow:
    game, hands = sitting.game, SeenHand.all_of(sitting)
    score, still_seated = hands[-1].score_after, sitting.last_hand is None
    over, daily = lines(hands), None
    if score.winner:
        state = "Won" if score.winner is Side.NS else "Lost"
    elif game.pk == player.game_id or (game.party_id and still_seated):
        state = "Under way"
    else:
        state = "Left at"
    if game.daily:
        scored, par = sitting == attempts.scored(game.daily), sum(line.par or 0 for line in over)
        daily = Daily(game.daily, scored, score.net(Side.NS), par)
    return GameRow(
        key=sitting.game_key,
        number=number,
        state=state,
        resumable=still_seated and not hands[-1].hand.ends_the_game,
        score=score,
        others=sitting.opponents or f"with {played_with(hands) or 'computers'}",
        day=game.day,
        lines=over,
        daily=daily,
    )
