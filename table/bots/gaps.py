"""How much better one action is than another: the networks' guess, corrected by play-outs."""

import math
from statistics import NormalDist

import numpy as np

from table.bots.search import effective_size
from table.bots.stakes import Floats

# The networks usually miss a gap by the first of these, in points, and in a blind spot by the
# second. A large gap is missed by a share of itself besides.
MISSES, SHARES, SHARE_OF_GAP = np.array([0.02, 0.1]), np.array([0.92, 0.08]), 0.06
PLAY_OUT_ERROR = 0.01  # what no number of deals removes, since play-outs are not quite expert
_NORMAL = NormalDist()


class Gap:
    """A belief in two parts: that this is a usual position, and that it is a blind spot."""

    def __init__(self, guess: float) -> None:
        self.guess = guess
        self.gains: Floats = np.zeros(0)  # in each deal played out
        self.weights: Floats = np.zeros(0)
        self._doubts = MISSES**2 + (SHARE_OF_GAP * guess) ** 2
        self._shares, self._means, self._variances = SHARES, np.full(2, guess), self._doubts

    def add(self, gains: Floats, weights: Floats) -> None:
        """Take in one more sample. It counts for as much as its deals tell."""
        self.gains = np.append(self.gains, gains)
        self.weights = np.append(self.weights, weights * effective_size(weights))
        found, variance = self._found()
        spreads, surprise = self._doubts + variance, found - self.guess
        fit = np.log(SHARES) - 0.5 * (np.log(spreads) + surprise**2 / spreads)
        shares = np.exp(fit - fit.max())
        self._shares = shares / shares.sum()
        self._means = self.guess + surprise * self._doubts / spreads
        self._variances = variance * self._doubts / spreads

    def _found(self) -> tuple[float, float]:
        """The play-outs' mean, and its variance."""
        weights = self.weights / self.weights.sum()
        mean, squares = float(self.gains @ weights), weights**2
        # A few deals can agree by chance, hence the second term.
        variance = (self.gains - mean) ** 2 @ squares + squares.sum() ** 2
        return mean, float(variance) + PLAY_OUT_ERROR**2

    @property
    def mean(self) -> float:
        return float(self._shares @ self._means)

    @property
    def error(self) -> float:
        return math.sqrt(self._shares @ (self._variances + (self._means - self.mean) ** 2))

    def regret(self, needed: float) -> float:
        """The points likely to be lost by deciding now whether the gap is over `needed`."""
        sign, lost = math.copysign(1, needed - self.mean), 0.0
        for share, mean, variance in zip(self._shares, self._means, self._variances, strict=True):
            spread = math.sqrt(variance)
            margin = sign * (needed - mean) / spread
            lost += share * spread * (_NORMAL.pdf(margin) - margin * _NORMAL.cdf(-margin))
        return lost
