"""What each result of a hand is worth at each score."""

import numpy as np
from numpy.typing import NDArray

from table.bots.batch import MOST_NEEDED

Floats = NDArray[np.floating]
POINTS = np.arange(-4, 5)


class Stakes:
    """Tables by [points we need, points they need, we deal, our net points in this hand + 4].

    `chance` is our chance of the game. `worth` is the same on a scale that reads as points: one
    point for us is 1 and one for them is -1. With no score both needs are 0, and worth is points.
    `redeal` lacks the last index: it is the worth of a new deal by the same dealer.
    """

    def __init__(self, odds: Floats) -> None:
        """`odds` gives how often the dealer's side nets each of `POINTS`."""
        self.odds = odds
        size = MOST_NEEDED + 1
        scoring = np.where(POINTS == 0, 0.0, odds)  # thrown-in hands are too rare to matter
        by_dealer = np.stack([scoring[::-1], scoring]) / scoring.sum()
        before_deal = np.zeros((size, size, 2))
        before_deal[0] = 1
        self.chance = np.zeros((size, size, 2, len(POINTS)))
        gained, lost = np.maximum(POINTS, 0), np.maximum(-POINTS, 0)
        for ours in range(1, size):
            for theirs in range(1, size):
                after = np.maximum(ours - gained, 0), np.maximum(theirs - lost, 0)
                before_deal[ours, theirs] = (before_deal[after].T[::-1] * by_dealer).sum(1)
                self.chance[ours, theirs] = before_deal[after].T[::-1]
        self.before_deal = before_deal
        down, up = self.chance[1:, 1:, :, 3:4], self.chance[1:, 1:, :, 5:6]
        self.worth = np.zeros(self.chance.shape, np.float32) + POINTS.astype(np.float32)
        self.worth[1:, 1:] = (2 * self.chance[1:, 1:] - up - down) / (up - down)
        self.redeal = np.zeros(before_deal.shape)
        self.redeal[1:, 1:] = ((2 * before_deal[1:, 1:, :, None] - up - down) / (up - down))[..., 0]
