"""The score of one table's round, and what makes a score impossible."""

from collections.abc import Sequence
from typing import NamedTuple

from table.engine import LONE_MARCH, Result, Rules, Side

SIDES = {Side.NS: "the first side", Side.EW: "the second side"}  # as a form has them
Marches = tuple[int | None, ...]  # lone marches by South, West, North and East; None is unknown


class TableScore(NamedTuple):
    ns: int
    ew: int
    lone_marches: Marches = (None,) * 4

    def of(self, side: Side) -> int:
        return self.ns if side is Side.NS else self.ew

    def marches_of(self, side: Side) -> Marches:
        return self.lone_marches[::2] if side is Side.NS else self.lone_marches[1::2]

    def agrees_with(self, other: "TableScore") -> bool:
        marches = zip(self.lone_marches, other.lone_marches, strict=True)
        return self[:2] == other[:2] and all(a == b or None in (a, b) for a, b in marches)

    def filled_in_from(self, other: "TableScore") -> "TableScore":
        marches = zip(self.lone_marches, other.lone_marches, strict=True)
        return self._replace(lone_marches=tuple(b if a is None else a for a, b in marches))


def objection(score: TableScore, hands: int, rules: Rules, stopped_early: bool) -> str | None:
    """Why no round of that many hands can end so; None if one can."""
    for side, name in SIDES.items():
        if LONE_MARCH * (marches := _known(score.marches_of(side))) > score.of(side):
            return (
                f"A lone march scores {LONE_MARCH}, so {name} cannot have had {marches} "
                f"and scored only {score.of(side)}."
            )
    if (fewest := sum(_fewest_hands(score, side, rules) for side in Side)) > hands:
        given = "" if score.lone_marches == (None,) * 4 else " with those lone marches"
        return f"{score.ns}–{score.ew}{given} takes at least {fewest} hands. A round has {hands}."
    if is_too_low(score, hands, rules) and not stopped_early:
        return (
            f"With the dealer stuck every hand scores, so {score.ns}–{score.ew} is too low "
            f"for {hands} hands."
        )
    return None


def is_too_low(score: TableScore, hands: int, rules: Rules) -> bool:
    most_hands = score.ns + score.ew - (LONE_MARCH - 1) * _known(score.lone_marches)
    return rules.every_hand_scores and most_hands < hands


def _known(marches: Sequence[int | None]) -> int:
    return sum(count or 0 for count in marches)


def _fewest_hands(score: TableScore, side: Side, rules: Rules) -> int:
    marches = score.marches_of(side)
    hands, left = _known(marches), score.of(side) - LONE_MARCH * _known(marches)
    for points in sorted(_ways_to_score(rules, marching_alone=None in marches), reverse=True):
        hands, left = hands + left // points, left % points
    return hands


def _ways_to_score(rules: Rules, marching_alone: bool) -> set[int]:
    lone_defence = Result(Side.NS, tricks=0, alone=True, defended_alone=rules.defend_alone)
    march = Result(Side.NS, tricks=5, alone=marching_alone)
    return {
        one.points
        for one in (Result(Side.NS, 3, False), Result(Side.NS, 0, False), lone_defence, march)
    }
