"""How much better one action is than another: the networks' guess, corrected by play-outs."""

import math
from statistics import NormalDist
from typing import NamedTuple

import numpy as np

from table.bots.search import effective_size
from table.bots.stakes import Floats
from table.engine import MISDEAL, Action, Phase, SeatView


class Misses(NamedTuple):
    """How far the networks' gaps are from those of a long search, in points."""

    usual: float
    blind_spot: float
    share_of_gap: float  # by which a large gap is missed besides


BIDS, HOUSE_BIDS = Misses(0.05, 0.12, 0.1), Misses(0.07, 0.3, 0.1)
# Beside a misdeal, whose worth is exact, the networks' error in the other action does not cancel.
# And they have not learnt what a lone bid gains or loses when a house rule moves the lead, nor
# quite what defending alone does.
UNFAMILIAR = Misses(0.25, 0.4, 0.1)
DISCARDS = Misses(0.02, 0.07, 0.2)
BY_TRICK = [Misses(0.025, blind_spot, 0.3) for blind_spot in (0.14, 0.2, 0.3, 0.4)]
SHARES = np.array([0.75, 0.25])  # of usual positions and of blind spots
DEAL_VARIANCE = 1.3  # of a gap from one deal to the next, on average
PLAY_OUT_ERROR = 0.01  # what no number of deals removes, since play-outs are not quite expert
_NORMAL = NormalDist()


def _misses(view: SeatView, actions: tuple[Action, Action]) -> Misses:
    board = view.board
    if board.phase is Phase.BID:
        lone_lead_moves = board.rules.loner_left_leads and any(one.alone for one in actions)
        if MISDEAL in actions or lone_lead_moves or board.answering:
            return UNFAMILIAR
        return HOUSE_BIDS if set(board.rules.names) - {"stick_the_dealer"} else BIDS
    return DISCARDS if board.phase is Phase.DISCARD else BY_TRICK[len(board.tricks)]


class Gap:
    """A belief in two parts: that this is a usual position, and that it is a blind spot."""

    def __init__(
        self, view: SeatView, guesses: dict[Action, float], action: Action, other: Action
    ) -> None:
        self.guess = guess = guesses[action] - guesses[other]
        self.gains: Floats = np.zeros(0)  # in each deal played out
        self.weights: Floats = np.zeros(0)
        *misses, share_of_gap = kind = _misses(view, (action, other))
        self.unfamiliar = kind is UNFAMILIAR
        self._doubts = np.square(misses) + (share_of_gap * guess) ** 2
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

    def regret(self, needed: float, deals: int) -> float:
        """The points likely to be lost by deciding now, without so many more deals, whether the
        gap is over `needed`."""
        sign, lost = math.copysign(1, needed - self.mean), 0.0
        for share, mean, variance in zip(self._shares, self._means, self._variances, strict=True):
            spread = variance / math.sqrt(variance + DEAL_VARIANCE / deals)  # of the mean's change
            margin = sign * (needed - mean) / spread
            lost += share * spread * (_NORMAL.pdf(margin) - margin * _NORMAL.cdf(-margin))
        return lost
