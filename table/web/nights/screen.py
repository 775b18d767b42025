"""A night's own page, as one of its members sees it."""

from dataclasses import dataclass
from typing import NamedTuple

from django.http import HttpRequest
from django.template.defaultfilters import pluralize
from django.urls import reverse

from table import words
from table.models import Guest, Night, NightTable, Sitting
from table.models.nights import Format
from table.web.common.following import Following
from table.web.friends.company import Invite
from table.web.nights import telling
from table.web.nights.access import Member
from table.web.nights.forms import AddForm, AgainForm, ScoreForm

WAIT = "Your table has finished. This page will say what comes next."
ENTRIES_SHOWN = 4
FOLLOW_EVERY = 3  # seconds
# A larger night's pages ask less often, so that all its phones together ask no more than this.
REQUESTS_A_SECOND = 20


class Own(NamedTuple):
    """A player's part in the present round."""

    name: str
    headline: str
    detail: str
    has_a_game: bool = False  # on screens, which is not over
    is_seated: bool = False  # at it; a round's tables open one after another


class Table(NamedTuple):
    line: telling.TableLine
    entries: list[str]
    is_own: bool
    may_watch: bool
    form: ScoreForm | None


class Listed(NamedTuple):
    id: int
    name: str
    notes: str


class Review(NamedTuple):
    round: int
    address: str


@dataclass(frozen=True)
class Refused:
    """A form that was sent, to be shown again with its cause."""

    cause: str = ""
    score: ScoreForm | None = None
    names: AddForm | None = None
    may_insist: bool = False  # on starting the next round


@dataclass(frozen=True)
class Organising:
    listed: list[Listed]
    equal_names: str
    shape: str  # how the players make up tables
    duration: str
    awaited: str  # what the present round is waiting for
    tables_to_be: list[tuple[int, bool]]  # before the start: each number, and if it is on screens
    add: AddForm
    last_listed: int
    again: AgainForm


@dataclass(frozen=True)
class Page:
    night: Night
    follow: Following
    options: str
    progress: str
    own: Own | None
    own_id: int | None
    tables: list[Table]
    sitting_out: str
    rows: list[telling.Row]
    prizes: telling.Prizes | None
    reviews: list[Review]
    invite: Invite
    organising: Organising | None
    refused: Refused

    @property
    def next_round(self) -> int | None:
        return len(self.night.all_rounds) + 1 if self.night.rounds_to_come else None


def following(night: Night, address: str, scene: str = "") -> Following:
    seconds = max(FOLLOW_EVERY, len(night.people) // REQUESTS_A_SECOND)
    return Following(address, night.stamp, scene, seconds)


def invite(request: HttpRequest, night: Night) -> Invite:
    return Invite.by(request, "night-link", night.code, night.short_code)


def page(request: HttpRequest, member: Member, refused: Refused) -> Page:
    night = member.night
    follow = following(night, reverse("night", args=[night.pk]))  # first, so that it is never ahead
    present = night.present_round
    tables = [table(member, one, refused.score) for one in present.all_tables] if present else []
    kinds = "".join("s" if one.line.on_screens else "r" for one in tables)
    scene = (len(night.all_rounds), kinds, night.is_over, member.organises, member.entrant_id)
    return Page(
        night=night,
        follow=follow._replace(scene=" ".join(map(str, scene))),
        options=telling.options(night),
        progress=telling.progress(night),
        own=_own(member),
        own_id=member.entrant_id,
        tables=sorted(tables, key=lambda one: not one.is_own or member.organises),
        sitting_out=telling.names(night, present.sitting_out) if present else "",
        rows=telling.rows(night) if present else [],
        prizes=telling.prizes(night),
        reviews=_reviews(member),
        invite=invite(request, night),
        organising=_organising(night, refused) if member.organises else None,
        refused=refused,
    )


def table(member: Member, one: NightTable, form: ScoreForm | None) -> Table:
    """A `form` that is for this table is shown in place of an empty one."""
    is_own, entries = member.entrant_id in one.seats, list(one.entries.all())[-ENTRIES_SHOWN:]
    if not (form and form.table == one):
        form = ScoreForm(one) if (is_own or member.organises) and not one.on_screens else None
    return Table(
        line=telling.table_line(one),
        entries=[telling.entry(member.night, entry) for entry in entries],
        is_own=is_own,
        may_watch=member.may_watch(one) and not one.game_is_over,
        form=form,
    )


def _own(member: Member) -> Own | None:
    night, entrant, own = member.night, member.entrant, member.table
    if not entrant:
        return None
    name = telling.name(night, entrant.pk)
    if night.is_over or not own:
        return Own(name, *_without_a_table(member))
    at = own.seats.index(entrant.pk)
    partner, opponents = telling.name(night, own.seats[at - 2]), own.seats[1 - at % 2 :: 2]
    has_a_game = own.on_screens and not own.game_is_over
    seats = Guest.objects.filter(player=entrant.player_id, sitting__game__night_table=own)
    return Own(
        name=name,
        headline=f"Round {own.round.number}: table {own.number}, with {partner}",
        detail=WAIT if own.score else f"You play against {telling.names(night, opponents)}.",
        has_a_game=has_a_game,
        is_seated=has_a_game and seats.exists(),
    )


def _without_a_table(member: Member) -> tuple[str, str]:
    night, present = member.night, member.night.present_round
    if not present:
        return "You are on the list", "This page will show your table when the first round starts."
    if night.is_over:
        own = next((one for one in night.standings if one.person == member.entrant_id), None)
        return "The night is over", telling.result(own) if own else ""
    if member.entrant_id in present.sitting_out:
        return f"Round {present.number}: you sit out", "You score your own average for it."
    if member.entrant and member.entrant.has_left:
        return "You have left", "The organiser can put you back in."
    coming = "You join at the next round." if night.rounds_to_come else "It is the last."
    return f"Round {present.number} has begun without you", coming


def _reviews(member: Member) -> list[Review]:
    if not (member.entrant and member.entrant.player):
        return []
    ready = {
        one.game_id: one.round.number
        for one in member.night.all_tables
        if one.game_is_over and (one.round.is_complete or not member.night.duplicate)
    }
    sittings = Sitting.objects.of(member.entrant.player).filter(game__in=ready).reverse()
    return [
        Review(ready[one.game_id], reverse("game-review", args=[one.game_key])) for one in sittings
    ]


def _organising(night: Night, refused: Refused) -> Organising:
    tables = (len(night.present) + len(night.gaps)) // 4
    switchable = 0 if night.duplicate or night.all_rounds else tables
    return Organising(
        listed=_listed(night),
        equal_names=telling.equal_names(night),
        shape=_shape(night, tables),
        duration=telling.duration(night.round_count, night.hands, night.on_screens),
        awaited=_awaited(night),
        tables_to_be=[(at, night.is_on_screens(at)) for at in range(1, switchable + 1)],
        add=refused.names or AddForm(night),
        last_listed=max(night.people, default=0),
        again=AgainForm(),
    )


def _awaited(night: Night) -> str:
    tables = night.present_round.all_tables if night.present_round else []
    playing = [table.number for table in tables if not table.score]
    said = [f"Still playing: {words.tables(playing)}." if playing else "Every score is in."]
    for one in night.all_rounds:
        if differ := [table.number for table in one.all_tables if table.is_disputed]:
            said.append(f"Entries differ at {words.tables(differ)} in round {one.number}.")
        if one != night.present_round and not one.is_complete:
            said.append(
                f"Round {one.number} lacks a score, which you can enter from the table plan."
            )
    return " ".join(said)


def _listed(night: Night) -> list[Listed]:
    pairs = night.pairs if night.format == Format.PAIRS else []
    partners = {one: other for pair in pairs for one, other in (pair, pair[::-1])}
    listed, unpaired = [], night.unpaired
    for key, one in night.people.items():
        notes = [
            f"with {telling.name(night, partners[key])}" if key in partners else "",
            "no partner" * (key in unpaired),
            "has joined" * bool(one.player_id),
            "has left" * one.has_left,
        ]
        listed.append(Listed(key, telling.name(night, key), ", ".join(filter(None, notes))))
    return listed


def _shape(night: Night, tables: int) -> str:
    here, gaps = len(night.present), len(night.gaps)
    if not tables:
        return "A table needs four players." if here else "Add names, or let people add themselves."
    shape = f"{here} player{pluralize(here)} at {tables} table{pluralize(tables)}"
    if gaps:
        return f"{shape}, with {words.some(gaps, 'computer')}."
    return (
        f"{shape}, with {words.NUMBERS[here % 4]} sitting out in turn." if here % 4 else f"{shape}."
    )
