"""A night's options, tables and standings in words, for its phones, television and papers."""

from collections import Counter
from collections.abc import Sequence
from fractions import Fraction
from typing import NamedTuple

from django.template.defaultfilters import pluralize

from table import words
from table.engine import Card, Seat, parse_action
from table.models import Night, NightTable, ScoreEntry
from table.models.names import isolated
from table.models.nights import Format
from table.models.rounds import BestPlay
from table.nights.scores import TableScore
from table.nights.standings import Cell, Standing
from table.web.table.hand import sort_cards, sorted_as

# Clubs reckon on about 25 minutes for eight hands. A screen shuffles and deals at once.
TIMING = {"real": 3, "screen": 1.5, "between": 2}  # minutes for a hand, and between rounds
PODIUM = {1: "First", 2: "Second", 3: "Third"}


class Row(NamedTuple):
    person: int
    place: str
    name: str
    points: str
    rounds_won: int
    lone_marches: int
    rounds: tuple[str, ...]
    note: str


class Step(NamedTuple):
    """Of the podium."""

    place: int
    label: str
    names: str
    points: str
    on_rounds_won: bool  # the next place has as many points


class TableLine(NamedTuple):
    round: int
    number: int
    north_south: str
    east_west: str
    on_screens: bool = False
    score: TableScore | None = None
    state: str = ""
    disputed: bool = False


class Praise(NamedTuple):
    text: str
    held: list[Card]


class Prizes(NamedTuple):
    podium: list[Step]
    lone_marches: str
    best_play: Praise | None
    judging: bool
    disputed: bool


def name(night: Night, person: int) -> str:
    return isolated(night.name_of(person))


def names(night: Night, people: Sequence[int]) -> str:
    return words.listed([name(night, person) for person in people])


def by_seat(table: NightTable) -> words.Names:
    seated = zip(Seat, table.seats, strict=True)
    return {seat: name(table.round.night, person) for seat, person in seated}


def number(points: Fraction, places: int = 1) -> str:
    return f"{round(float(points), places):g}"


def options(night: Night) -> str:
    rounds, hands = night.round_count, night.hands
    length = f"{rounds} round{pluralize(rounds)} of {hands} hand{pluralize(hands)}"
    cards = "on screens" if night.on_screens else "with real cards"
    parts = [f"{length}, {cards}", Format(night.format).label, "Duplicate" * night.duplicate]
    return ". ".join(filter(None, [*parts, *words.house_rules(night.rules)])) + "."


def duration(rounds: int, hands: int, on_screens: bool) -> str:
    """To the nearest five minutes. `night-form.js` says the same as the form is filled in."""
    each = hands * TIMING["screen" if on_screens else "real"] + TIMING["between"]
    hours, minutes = divmod(5 * max(1, round(rounds * each / 5)), 60)
    parts = [f"{hours} hour{pluralize(hours)}" * bool(hours), f"{minutes} minutes" * bool(minutes)]
    return " ".join(filter(None, parts))


def progress(night: Night) -> str:
    if not night.all_rounds:
        return "Not started yet"
    return (
        "Final standings"
        if night.is_over
        else f"Round {len(night.all_rounds)} of {night.round_count}"
    )


def rows(night: Night) -> list[Row]:
    tables = night.present_round.all_tables if night.present_round else []
    playing = {person for table in tables if not table.score for person in table.seats}
    return [
        Row(
            person=one.person,
            place=f"={one.place}" if one.tied else str(one.place),
            name=name(night, one.person),
            points=number(one.points),
            rounds_won=one.rounds_won,
            lone_marches=one.lone_marches,
            rounds=tuple(map(_cell, one.rounds)),
            note="playing" if one.person in playing else "left" * night.people[one.person].has_left,
        )
        for one in night.standings
    ]


def _cell(cell: Cell) -> str:
    if cell.points is None:
        return "out" if cell.sat_out else "–"
    return f"({number(cell.points)})" if cell.sat_out else number(cell.points)


def table_line(table: NightTable) -> TableLine:
    night = table.round.night
    # In duplicate a score would tell the other tables of the deals.
    is_secret = night.duplicate and not table.round.is_complete
    return TableLine(
        round=table.round.number,
        number=table.number,
        north_south=names(night, table.seats[::2]),
        east_west=names(night, table.seats[1::2]),
        on_screens=table.on_screens,
        score=None if is_secret else table.score,
        state=_state(table),
        disputed=table.is_disputed,
    )


def _state(table: NightTable) -> str:
    if table.is_disputed:
        return "Entries differ"
    if table.score:
        return "Finished"
    if not table.on_screens:
        return "No score yet"
    night = table.round.night
    absent = [key for key in table.people.values() if not night.people[key].player_id]
    if absent and not table.hands_played:
        return f"Not here yet: {names(night, absent)}"
    return f"On hand {table.hands_played + 1} of {night.hands}"


def entry(night: Night, one: ScoreEntry) -> str:
    who = name(night, one.entrant_id) if one.entrant_id else "The organiser"
    return f"{who} entered {score_of(one.table, one.score)}"


def score_of(table: NightTable, score: TableScore) -> str:
    marched = zip(table.seats, score.lone_marches, strict=True)
    marches = [f"{name(table.round.night, one)} {count}" for one, count in marched if count]
    return f"{score.ns}–{score.ew}" + (f" (lone marches: {', '.join(marches)})" if marches else "")


def equal_names(night: Night) -> str:
    given = [one.name for one in night.people.values() if one.name]
    times = Counter(one.casefold() for one in given)
    firsts = {one.casefold(): one for one in reversed(given) if times[one.casefold()] > 1}
    return words.listed([*map(isolated, firsts.values())])


def prizes(night: Night) -> Prizes | None:
    if not night.is_over:
        return None
    places = sorted({one.place for one in night.standings if one.place in PODIUM})
    judging = any(table.game_id and not table.judged for table in night.all_tables)
    return Prizes(
        podium=[_step(night, [one for one in night.standings if one.place == at]) for at in places],
        lone_marches=_most_lone_marches(night),
        best_play=None if judging else _best_play(night),
        judging=judging,
        disputed=any(table.is_disputed for table in night.all_tables),
    )


def _step(night: Night, level: list[Standing]) -> Step:
    first = level[0]
    label = f"Joint {PODIUM[first.place].lower()}" if first.tied else PODIUM[first.place]
    below = (one.points for one in night.standings if one.place > first.place)
    people = names(night, [one.person for one in level])
    return Step(first.place, label, people, number(first.points), first.points in below)


def result(own: Standing) -> str:
    if own.place == 1:
        return "You share first place. Well played!" if own.tied else "You won. Well played!"
    return f"You {'share' if own.tied else 'are in'} place {own.place}. Thank you for playing."


def _most_lone_marches(night: Night) -> str:
    if not (most := max((one.lone_marches for one in night.standings), default=0)):
        return ""
    leaders = [one.person for one in night.standings if one.lone_marches == most]
    return f"{names(night, leaders)}, with {most}."


def _best_play(night: Night) -> Praise | None:
    found = [
        (BestPlay(**one.best_play), one)
        for one in night.all_tables
        if one.best_play and one.game_id
    ]
    if not found:
        return None
    best, table = max(found, key=lambda one: (one[0].unusual, one[0].margin))
    assert table.game
    steps = table.game.all_hands[best.hand - 1].replay()
    board, action = steps[best.step].board, steps[-1].actions[best.step]
    called = by_seat(table)
    moment = "in the bidding"
    if board.trump:
        moment = f"{words.moment(board).lower()}, {words.in_contract(board.trump)}"
    rival = words.doing(board, parse_action(best.rival))
    text = (
        f"Round {table.round.number}, hand {best.hand}, {moment}: "
        f"{words.deed(board, action, called)} On average that is {best.margin:.2f} points better "
        f"than {rival}, {'the usual choice' if best.unusual else 'the next best'}."
    )
    return Praise(text, sort_cards(steps[best.step].to_act.held, sorted_as(board)))
