"""How hard each kind of search tries. Every search reads its effort from `in_use`."""

from typing import NamedTuple


class Effort(NamedTuple):
    """A search draws samples until the answer is clear, or it has had `samples` of them."""

    samples: int
    deals: int  # in each
    regret: float = 0  # an answer is clear when it is likely to lose no more points than this


NO_SEARCH = Effort(0, 0)


class Efforts(NamedTuple):
    at_the_table: Effort = Effort(2, 80, 0.012)  # the expert's own moves
    at_length: Effort = Effort(6, 256, 0.001)  # a hint
    # A first look at a choice that is being graded. The table's effort overlooks one slip in 16.
    quick_pass: Effort = Effort(2, 256, 0.003)
    measuring: Effort = Effort(14, 512)  # what a poor choice lost
    evidence: Effort = Effort(4, 256)  # the hidden fact behind a reason
    reading: Effort = Effort(4, 384)  # what a partner holds
    unfamiliar_deals: int = 512  # in each sample of a choice that the networks are no guide to


in_use = Efforts()  # tests that are not about strength put cheaper ones here
