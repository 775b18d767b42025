"""The plan for a ladder, one round at a time: winners move up, losers down, and partners split."""

import random
from collections import Counter
from collections.abc import Sequence

from table.nights.seating import Four, Seating, next_to_sit_out


def next_round(
    people: Sequence[int], played: Sequence[Seating], margins: Sequence[float], seed: int
) -> Seating:
    """`margins` has North-South's lead at each table of the last round. A tie is tossed for."""
    rng = random.Random(seed + len(played))
    people = rng.sample(people, len(people))
    out = next_to_sit_out(people, played, len(people) % 4)
    climbed = _climbed(played[-1], margins, rng) if played else []
    line = _with_changes(climbed, [one for one in people if one not in out])
    tables = [line[first : first + 4] for first in range(0, len(line), 4)]
    return Seating.of(_split(tables, played), out)


def _climbed(last: Seating, margins: Sequence[float], rng: random.Random) -> list[int]:
    """Everyone who played, from the top of the ladder down."""
    rungs: list[list[int]] = [[] for _ in last.tables]
    for at, ((south, west, north, east), margin) in enumerate(
        zip(last.tables, margins, strict=True)
    ):
        sides = [south, north], [west, east]
        winners, losers = sides if (margin or rng.choice((1, -1))) > 0 else sides[::-1]
        rungs[max(at - 1, 0)] += winners
        rungs[min(at + 1, len(rungs) - 1)] += losers
    return [person for rung in rungs for person in rung]


def _with_changes(line: Sequence[int], playing: Sequence[int]) -> list[int]:
    """Those who come in take the places of those who go out, and any more join at the foot."""
    coming = [one for one in playing if one not in line]
    kept = []
    for person in line:
        if person in playing:
            kept.append(person)
        elif coming:
            kept.append(coming.pop())
    return kept + coming


def _split(tables: Sequence[Sequence[int]], played: Sequence[Seating]) -> list[Four]:
    """At each table, the partners who were not so in the last round, and have been so least."""
    times = Counter(frozenset(pair) for seating in played for pair in seating.partners)
    lately = {frozenset(pair) for seating in played[-1:] for pair in seating.partners}

    def staleness(four: Four) -> tuple[int, int]:
        pairs = frozenset(four[::2]), frozenset(four[1::2])
        return sum(pair in lately for pair in pairs), sum(times[pair] for pair in pairs)

    return [min((a, b, c, d), (a, b, d, c), (a, c, b, d), key=staleness) for a, b, c, d in tables]
