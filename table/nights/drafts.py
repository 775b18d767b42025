"""A draft of the rounds to come, which knows how often each two people have met.

No method finds the fairest plan quickly, so a plan is the best of several drafts made at random.
"""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from table.nights.pairing import cheap_pairs
from table.nights.seating import Pair, Seating, facing

EFFORT = 300  # rounds drafted in all for a small night, and fewer for a large one
REDRAFTS = 2  # times that each round is made again, once all the others are known
FOR_A_REPEAT = 1000  # what partnering someone again costs, where having opposed them costs 1


def worth_trying(people: int, rounds: int) -> int:
    """How many drafts."""
    return max(1, EFFORT // (rounds * (1 + people // 16)))


class Draft:
    def __init__(
        self, people: Sequence[int], played: Sequence[Seating], rng: np.random.Generator
    ) -> None:
        """`played` may have others in it, who have left."""
        self.people, self.played, self.rounds = people, played, list[Seating]()
        everyone = {*people, *(one for seating in played for one in seating.playing)}
        self._rng, self._places = rng, {one: at for at, one in enumerate(sorted(everyone))}
        self._partnered, self._opposed = np.zeros((2, len(everyone), len(everyone)))
        for seating in played:
            self._count(seating, +1)

    @property
    def unevenness(self) -> tuple[float, float]:
        """Of partners, and of opponents. A sum of squares is least where counts are most alike."""
        return (self._partnered**2).sum(), (self._opposed**2).sum()

    def add(self, *choices: Seating) -> None:
        """The freshest of them becomes the next round."""
        self.rounds.append(min(choices, key=self._staleness))
        self._count(self.rounds[-1], +1)

    def partners_among(self, playing: Sequence[int]) -> list[Pair]:
        partnered, opposed = self._among(playing)
        costs = FOR_A_REPEAT * partnered + np.minimum(opposed, 1)
        return [(playing[one], playing[other]) for one, other in cheap_pairs(costs, self._rng)]

    def seating_for(self, pairs: Sequence[Pair]) -> Seating:
        """Having opposed someone counts for much more than having partnered them."""
        playing = [one for pair in pairs for one in pair]
        partnered, opposed = self._among(playing)
        costs = (10 * opposed**2 + partnered).reshape(len(pairs), 2, len(pairs), 2).sum((1, 3))
        tables = (facing(pairs[one], pairs[other]) for one, other in cheap_pairs(costs, self._rng))
        return Seating.of(tables, sorted(set(self.people) - set(playing)))

    def improve(self, new_partners: bool) -> None:
        """Those who sit out stay the same."""
        for at in REDRAFTS * list(range(len(self.rounds))):
            self._count(old := self.rounds[at], -1)
            pairs = self.partners_among(old.playing) if new_partners else old.partners
            self.rounds[at] = min(self.seating_for(pairs), old, key=self._staleness)
            self._count(self.rounds[at], +1)

    def _among(self, people: Sequence[int]) -> tuple[NDArray[np.float64], NDArray[np.float64]]:
        places = [self._places[one] for one in people]
        return self._partnered[places][:, places], self._opposed[places][:, places]

    def _cells(self, pairs: Sequence[Pair]) -> tuple[list[int], list[int]]:
        """Where those pairs are counted, which is both ways round."""
        ones, others = ([self._places[pair[side]] for pair in pairs] for side in (0, 1))
        return ones + others, others + ones

    def _count(self, seating: Seating, times: int) -> None:
        self._partnered[self._cells(seating.partners)] += times
        self._opposed[self._cells(seating.opponents)] += times

    def _staleness(self, seating: Seating) -> tuple[float, float]:
        """How often its partners, and its opponents, have been so already."""
        partnered = self._partnered[self._cells(seating.partners)]
        return partnered.sum(), self._opposed[self._cells(seating.opponents)].sum()
