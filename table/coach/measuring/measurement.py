"""What each option at a turn is worth, and which is the best."""

from functools import lru_cache
from typing import NamedTuple

import numpy as np

from table.bots import habits
from table.bots.estimates import estimate, worth_of_results
from table.bots.stakes import POINTS
from table.coach.measuring import trials
from table.engine import Action, Phase, SeatView

CLOSE = 0.05  # in points: the measurement cannot tell apart options that are nearer than this
PLACES = 2  # to which figures are rounded here, so that every page has the same ones


class Option(NamedTuple):
    worth: float  # as `Stakes.worth` counts points
    error: float  # of the gap between this and the best option
    euchre_chance: float | None  # the makers'; None if this option leaves nobody as maker
    results: dict[int, float]  # the chance of each net score for the seat's side

    @property
    def points(self) -> float:
        """The mean net score, with no regard to what the game needs."""
        return sum(points * chance for points, chance in self.results.items())

    def chance_of_at_least(self, least: int) -> float:
        return sum(chance for points, chance in self.results.items() if points >= least)


class Measurement(NamedTuple):
    best: Action  # no option is worth more
    options: dict[Action, Option]  # every legal action

    def gap(self, action: Action, other: Action) -> float:
        """How much more `action` is worth than `other`."""
        return round(self.options[action].worth - self.options[other].worth, PLACES)

    def shortfall(self, action: Action) -> float:
        return self.gap(self.best, action)


@lru_cache(maxsize=512)
def measure(view: SeatView) -> Measurement:
    if view.board.settled:
        return _when_settled(view)
    found = trials.run(view)
    worths = {action: found.mean(found.worths(action)) for action in found.points}
    best = _preferred(view, worths)
    options = {}
    for action in estimate(view).values:  # whose order is the same under any names for the suits
        in_each_deal = found.worths(action)
        chances = np.bincount(found.points_after(action) + 4, found.weights, len(POINTS))
        results = dict(zip(POINTS.tolist(), chances.tolist(), strict=True))
        options[action] = Option(
            # What leads the best does so by less than can be measured, and is shown as level.
            worth=round(min(found.mean(in_each_deal), worths[best]), PLACES),
            error=found.error(found.worths(best) - in_each_deal),
            euchre_chance=_euchre_chance(view, action, results),
            results=results,
        )
    return Measurement(best, options)


def _preferred(view: SeatView, worths: dict[Action, float]) -> Action:
    """Among level options a good player's habits decide, or noise would pass for skill."""
    handicaps = habits.handicaps(view, habits.candidates(view))
    if view.board.phase is Phase.BID:  # where the expert at the table has no habit of its own
        usual = habits.usual(view)
        handicaps = {bid: was + habits.LEVEL * (bid != usual) for bid, was in handicaps.items()}
    return max(worths, key=lambda one: worths[one] - min(handicaps.get(one, CLOSE), CLOSE))


def _euchre_chance(view: SeatView, action: Action, results: dict[int, float]) -> float | None:
    maker = view.seat if action.makes_trump else view.board.maker
    if not maker:
        return None
    we_score = sum(chance for points, chance in results.items() if points > 0)
    return round(abs(1 - we_score) if maker.side is view.seat.side else we_score, PLACES)


def _when_settled(view: SeatView) -> Measurement:
    result = view.board.result_so_far
    assert result
    points = result.net(view.seat.side)
    worth = round(float(worth_of_results(view)[points + 4]), PLACES)
    certain = Option(worth, 0, float(result.euchred), {points: 1})
    return Measurement(habits.usual(view), dict.fromkeys(view.legal(), certain))
