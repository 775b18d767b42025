"""Splitting an even number of things into pairs that cost little."""

import numpy as np
from numpy.typing import NDArray

from table.nights.seating import Pair

Costs = NDArray[np.float64]  # of each pair; they are whole numbers, the same either way round


def cheap_pairs(costs: Costs, rng: np.random.Generator) -> list[Pair]:
    """Each takes its cheapest partner, and then pairs exchange partners while that saves anything.

    It may miss the very cheapest, so callers try several times.
    """
    order = rng.permutation(len(costs))
    costs = costs[np.ix_(order, order)]
    left, right = _greedy(costs)
    while _exchange(costs, left, right):
        pass
    return list(zip(order[left].tolist(), order[right].tolist(), strict=True))


def _greedy(costs: Costs) -> tuple[NDArray[np.int_], NDArray[np.int_]]:
    left, right, taken = [], [], np.zeros(len(costs))
    for one in range(len(costs)):
        if not taken[one]:
            taken[one] = np.inf
            taken[other := int((costs[one] + taken).argmin())] = np.inf
            left.append(one)
            right.append(other)
    return np.array(left), np.array(right)


def _exchange(costs: Costs, left: NDArray[np.int_], right: NDArray[np.int_]) -> bool:
    """Make the exchange between two pairs that saves most, if any saves."""
    own, across = costs[left, right], costs[left][:, right]
    alongside = costs[left][:, left] + costs[right][:, right]
    savings = own[:, None] + own - np.minimum(across + across.T, alongside)
    np.fill_diagonal(savings, 0)
    one, other = divmod(int(savings.argmax()), len(own))
    if savings[one, other] <= 0:
        return False
    if alongside[one, other] < across[one, other] + across[other, one]:
        right[one], left[other] = left[other], right[one]
    else:
        right[one], right[other] = right[other], right[one]
    return True
