"""Who sits where in one round. People are known here only by number."""

from collections import Counter
from collections.abc import Iterable, Sequence
from typing import NamedTuple

Four = tuple[int, int, int, int]  # South, West, North and East
Pair = tuple[int, int]


class Seating(NamedTuple):
    tables: tuple[Four, ...]
    sitting_out: tuple[int, ...] = ()

    @classmethod
    def of(cls, tables: Iterable[Sequence[int]], sitting_out: Iterable[int] = ()) -> "Seating":
        return cls(tuple((s, w, n, e) for s, w, n, e in tables), tuple(sitting_out))

    @property
    def playing(self) -> list[int]:
        return [person for table in self.tables for person in table]

    @property
    def partners(self) -> list[Pair]:
        return [pair for s, w, n, e in self.tables for pair in ((s, n), (w, e))]

    @property
    def opponents(self) -> list[Pair]:
        return [pair for s, w, n, e in self.tables for pair in ((s, w), (w, n), (n, e), (e, s))]


def facing(one: Pair, other: Pair) -> Four:
    return one[0], other[0], one[1], other[1]


def computers(count: int) -> list[int]:
    """Their numbers, which are below every person's."""
    return list(range(-1, -1 - count, -1))


def is_computer(number: int) -> bool:
    return number < 0


def next_to_sit_out(people: Sequence[int], played: Sequence[Seating], count: int) -> list[int]:
    """Those who have sat out least, and of those the first in `people`.

    Anyone who did not play in the last round is spared if possible, as one who has just come is.
    """
    just_played = set(played[-1].playing) if played else set()
    turns = Counter(person for seating in played for person in seating.sitting_out)
    return sorted(people, key=lambda one: (one not in just_played, turns[one]))[:count]
