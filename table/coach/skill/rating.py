"""A rating from the points that a player's choices give away. How the hands ended has no part."""

import math
from collections.abc import Collection, Sequence
from typing import NamedTuple

from table.coach.grading import grades

PERFECT = 2000  # for giving nothing away; it falls evenly to 0 at one point a hand
FEWEST_HANDS, MOST_HANDS = 30, 200
# Near the end of a game one choice can cost several points. Whether such a turn comes up is luck.
MOST_FOR_A_CHOICE = 1
STANDARD_ERRORS = 1.96  # in a margin, which then holds the long-run rating 95 times in 100
# These two are checked by `tests/benchmarks/rating.py`. The second is how fast the odds of a game
# to 10 fall, as a logarithm, with each point a hand that is given away.
LEVELS = {"beginner": 1630, "casual": 1800, "expert": 1980}
ODDS_PER_POINT = 3.9


class RatedHand(NamedTuple):
    lost: float  # in points, by the choices that count
    share: float = 1  # of the hand's choices, that count

    @classmethod
    def of(cls, losses: Collection[float], hinted: int = 0) -> "RatedHand":
        """`losses` has one for each choice that counts, and there must be at least one."""
        return cls(sum(map(capped, losses)), len(losses) / (len(losses) + hinted))


def capped(loss: float) -> float:
    return min(loss, MOST_FOR_A_CHOICE)


class Rating(NamedTuple):
    lost: float  # in points a hand
    error: float  # the standard error of that

    @property
    def value(self) -> int:
        return max(0, round(PERFECT * (1 - self.lost)))

    @property
    def margin(self) -> int:
        return round(PERFECT * STANDARD_ERRORS * self.error)

    @property
    def chance_among_experts(self) -> float:
        """Of winning a game to 10, with an expert in each other seat."""
        return 1 / (1 + math.exp(ODDS_PER_POINT * self.lost))


def worth_in_hands(hands: Sequence[RatedHand]) -> float:
    """A hand in which half of the choices were hinted tells as much as half a hand."""
    return sum(hand.share for hand in hands)


def of(hands: Sequence[RatedHand]) -> Rating:
    count = worth_in_hands(hands)
    lost = sum(hand.lost for hand in hands) / count
    spread = sum((hand.lost - lost * hand.share) ** 2 for hand in hands)
    # A clean run may only have missed the player's rare blunders, so allow for one more.
    return Rating(lost, math.sqrt(spread + grades.BLUNDER**2) / count)
