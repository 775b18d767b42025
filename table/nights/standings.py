"""Who is winning a night: by points, then by rounds won, and then a place is shared."""

from collections.abc import Iterable, Mapping, Sequence
from fractions import Fraction
from typing import NamedTuple

from table.nights.scores import TableScore
from table.nights.seating import Seating


class Outcome(NamedTuple):
    """What one table's round counts for. In duplicate its points are matchpoints."""

    ns: Fraction
    ew: Fraction
    lone_marches: Sequence[int | None]

    @classmethod
    def of(cls, score: TableScore) -> "Outcome":
        return cls(Fraction(score.ns), Fraction(score.ew), score.lone_marches)


class RoundSoFar(NamedTuple):
    seating: Seating
    outcomes: Sequence[Outcome | None]  # for each table; None while it has no score
    complete: bool  # until it is, sitting out counts for nothing, so that it puts nobody ahead


class Cell(NamedTuple):
    """One person's round."""

    points: Fraction | None = None  # None if they were not there, or there is no score yet
    sat_out: bool = False
    won: bool = False
    lone_marches: int = 0


class Standing(NamedTuple):
    person: int
    place: int
    tied: bool
    points: Fraction
    rounds_won: int
    lone_marches: int
    rounds: tuple[Cell, ...]


def standings(sides: Mapping[int, int], rounds: Sequence[RoundSoFar]) -> list[Standing]:
    """The best first. `sides` has a number for each person, which fixed partners share."""
    cells = [_cells(one) for one in rounds]
    rows = [_row(person, [each.get(person, Cell()) for each in cells]) for person in sides]
    level: dict[tuple[Fraction, int], list[Standing]] = {}
    for row in rows:
        level.setdefault((row.points, row.rounds_won), []).append(row)
    ranked, ahead = list[Standing](), set[int]()
    for _, together in sorted(level.items(), reverse=True):
        here = {sides[row.person] for row in together}
        together.sort(key=lambda row: sides[row.person])
        place = len(ahead - here) + 1
        ranked += [row._replace(place=place, tied=len(here) > 1) for row in together]
        ahead |= here
    return ranked


def _cells(round_: RoundSoFar) -> dict[int, Cell]:
    nothing_yet = Fraction() if round_.complete else None
    cells = dict.fromkeys(round_.seating.sitting_out, Cell(nothing_yet, sat_out=True))
    for four, outcome in zip(round_.seating.tables, round_.outcomes, strict=True):
        for seat, person in enumerate(four if outcome else ()):
            assert outcome
            own, other = (outcome.ew, outcome.ns) if seat % 2 else (outcome.ns, outcome.ew)
            cells[person] = Cell(own, won=own > other, lone_marches=outcome.lone_marches[seat] or 0)
    return cells


def _row(person: int, cells: Sequence[Cell]) -> Standing:
    """A round sat out scores the person's average over the rounds that they have played."""
    played = [cell.points for cell in cells if cell.points is not None and not cell.sat_out]
    average = _total(played) / len(played) if played else None
    rounds = tuple(
        cell._replace(points=average) if cell.sat_out and cell.points is not None else cell
        for cell in cells
    )
    points = _total(cell.points for cell in rounds)
    won, marches = sum(cell.won for cell in cells), sum(cell.lone_marches for cell in cells)
    return Standing(person, 0, False, points, won, marches, rounds)


def _total(points: Iterable[Fraction | None]) -> Fraction:
    return sum(filter(None, points), Fraction())


def matchpoints(nets: Sequence[Sequence[int]]) -> list[tuple[Fraction, Fraction]]:
    """Each table's two sides', given North-South's net points on each deal at each table.

    On each deal a side gets 1 for every side that did worse with its cards, and a half for a tie.
    """
    deals = list(zip(*nets, strict=True))
    at_stake = (len(nets) - 1) * len(deals)
    found = []
    for own in nets:
        beaten = sum(other < net for net, deal in zip(own, deals, strict=True) for other in deal)
        level = sum(deal.count(net) - 1 for net, deal in zip(own, deals, strict=True))
        found.append((ns := beaten + Fraction(level, 2), at_stake - ns))
    return found
