"""How hard each kind of search tries. Every search reads its effort from `in_use`."""

from typing import NamedTuple


class Effort(NamedTuple):
    """A search draws samples until the answer is clear, or it has had `samples` of them."""

    samples: int
    deals: int  # in each
    regret: float = 0  # an answer is clear when it is likely to lose no more points than this


class Precision(NamedTuple):
    """A measurement draws samples until it is this precise, or it has had `samples` of them."""

    samples: int
    deals: int  # in each
    fewest_deals: int  # in all, counted as deals of equal weight
    error: float  # of any option's gap to the best, in points


NO_SEARCH = Effort(0, 0)


class Efforts(NamedTuple):
    at_the_table: Effort = Effort(2, 80, 0.012)  # the expert's own moves
    measuring: Precision = Precision(4, 512, 500, 0.04)  # all of the coach's numbers
    reading: Effort = Effort(4, 384)  # what a partner holds
    unfamiliar_deals: int = 512  # in each sample of a choice that the networks are no guide to


in_use = Efforts()  # tests that are not about strength put cheaper ones here
