"""A night on paper and in spreadsheets: the plan, the score cards and the standings."""

from collections.abc import Iterable, Iterator
from fractions import Fraction
from io import StringIO
from typing import NamedTuple

from django.http import HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from table.formats.spreadsheet import write_csv
from table.models import Night
from table.nights.seating import Seating
from table.store import rounds
from table.web.common.rates import limited
from table.web.common.request import Request
from table.web.nights import telling
from table.web.nights.access import Member, for_members


class PlannedRound(NamedTuple):
    number: int
    tables: list[telling.TableLine]
    sitting_out: str
    has_begun: bool


class CardLine(NamedTuple):
    """One round on a score card. What is not known yet is left to be written in."""

    table: str = ""
    partner: str = ""


def _known(night: Night) -> list[Seating]:
    return [*(one.seating for one in night.all_rounds), *rounds.to_come(night)]


@require_safe
@limited("reviews")
@for_members
def plan(request: Request, member: Member) -> HttpResponse:
    night = member.night
    planned = [_planned(night, *one) for one in enumerate(_known(night), 1)]
    context = {"night": night, "options": telling.options(night), "rounds": planned}
    return render(request, "nights/plan.html", context)


def _planned(night: Night, number: int, seating: Seating) -> PlannedRound:
    out = telling.names(night, seating.sitting_out)
    if number <= len(night.all_rounds):
        lines = [telling.table_line(one) for one in night.all_rounds[number - 1].all_tables]
        return PlannedRound(number, lines, out, has_begun=True)
    lines = [
        telling.TableLine(
            number, at, telling.names(night, four[::2]), telling.names(night, four[1::2])
        )
        for at, four in enumerate(seating.tables, 1)
    ]
    return PlannedRound(number, lines, out, has_begun=False)


@require_safe
@limited("reviews")
@for_members
def score_cards(request: Request, member: Member) -> HttpResponse:
    night = member.night
    known = [_card_lines(night, seating) for seating in _known(night)]
    blank = [CardLine()] * (night.round_count - len(known))
    cards = [
        (telling.name(night, key), [lines.get(key, CardLine("–")) for lines in known] + blank)
        for key in night.present
    ]
    return render(request, "nights/cards.html", {"night": night, "cards": cards})


def _card_lines(night: Night, seating: Seating) -> dict[int, CardLine]:
    lines = dict.fromkeys(seating.sitting_out, CardLine("–", "Sit out"))
    for number, four in enumerate(seating.tables, 1):
        for seat, person in enumerate(four):
            lines[person] = CardLine(str(number), telling.name(night, four[seat - 2]))
    return lines


@require_safe
@limited("reviews")
@for_members
def plan_csv(request: Request, member: Member) -> HttpResponse:
    return _csv(member.night, "plan", _plan_rows(member.night))


def _plan_rows(night: Night) -> Iterator[list[object]]:
    yield ["round", "table", "south", "west", "north", "east"]
    for number, seating in enumerate(_known(night), 1):
        for table, four in enumerate(seating.tables, 1):
            yield [number, table, *map(night.name_of, four)]
        for person in seating.sitting_out:
            yield [number, "", night.name_of(person), "", "", ""]


@require_safe
@for_members
def standings_csv(request: Request, member: Member) -> HttpResponse:
    return _csv(member.night, "standings", _standings_rows(member.night))


def _standings_rows(night: Night) -> Iterator[list[object]]:
    by_round = [f"round_{one.number}" for one in night.all_rounds]
    yield ["place", "name", "points", "rounds_won", "lone_marches", *by_round]
    for one in night.standings:
        totals = [_figure(one.points), one.rounds_won, one.lone_marches]
        yield [
            one.place,
            night.name_of(one.person),
            *totals,
            *(_figure(cell.points) for cell in one.rounds),
        ]


def _figure(points: Fraction | None) -> str:
    return "" if points is None else telling.number(points, places=2)


def _csv(night: Night, what: str, rows: Iterable[list[object]]) -> HttpResponse:
    write_csv(text := StringIO(newline=""), rows)
    saved_as = {"Content-Disposition": f'attachment; filename="euchre-{night.day}-{what}.csv"'}
    return HttpResponse(text.getvalue(), "text/csv; charset=utf-8", headers=saved_as)
