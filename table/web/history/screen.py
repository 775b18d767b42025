"""A player's totals and games, as the one value that History shows."""

from dataclasses import dataclass
from datetime import date
from typing import NamedTuple

from django.core.paginator import Page, Paginator

from table.models import Hand, Player, ReviewKey, SeenHand, Sitting
from table.models.games import SittingQuerySet
from table.web.common.lines import Line, lines
from table.web.history.forms import FindForm
from table.web.history.numbers import game_numbers
from table.web.play.kinds import Summary, kind_of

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


class GameRow(NamedTuple):
    key: ReviewKey
    number: int
    summary: Summary
    day: date
    noun: str  # what its kind calls a game
    resumable: bool
    lines: list[Line]
    challenges: list[str]  # the codes of those that it was sent as, or that it answers


@dataclass(frozen=True)
class History:
    totals: Totals
    find: FindForm
    is_long: bool  # enough to need a search
    searching: bool
    games: list[GameRow]
    page: "Page[Sitting]"


def history(player: Player, find: FindForm, page_number: str | None) -> History | None:
    if not (numbers := game_numbers(player)):
        return None
    searching = find.is_valid() and any(find.cleaned_data.values())
    sittings = Sitting.objects.of(player).prefetch_related(
        "game__hands", "game__sittings", "challenge", "as_taker__challenge"
    )
    found = _matching(sittings, find, numbers) if searching else sittings
    page = Paginator(found, GAMES_PER_PAGE).get_page(page_number)
    return History(
        totals=Totals(**Hand.objects.totals_of(player)),
        find=find,
        is_long=len(numbers) > GAMES_PER_PAGE,
        searching=searching,
        games=[_row(one, numbers[one.pk], player) for one in page if one.pk in numbers],
        page=page,
    )


def _matching(
    sittings: SittingQuerySet, find: FindForm, numbers: dict[int, int]
) -> SittingQuerySet:
    if wanted := find.cleaned_data["number"]:
        sittings = sittings.filter(pk__in=[key for key in numbers if numbers[key] == wanted])
    if day := find.cleaned_data["date"]:
        sittings = sittings.on_day(day)
    return sittings


def _row(sitting: Sitting, number: int, player: Player) -> GameRow:
    sitting.player = player  # which saves each row a query
    kind, hands = kind_of(sitting.game), SeenHand.all_of(sitting)
    sent = [sitting.challenge] if hasattr(sitting, "challenge") else []
    taken = [taker.challenge for taker in sitting.as_taker.all()]
    return GameRow(
        key=sitting.game_key,
        number=number,
        summary=kind.summary(hands),
        day=sitting.game.known_by_day,
        noun=kind.noun,
        resumable=not (sitting.has_left or sitting.game.finished),
        lines=lines(hands),
        challenges=[challenge.code for challenge in (*sent, *taken)],
    )
