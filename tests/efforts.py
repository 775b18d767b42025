"""Cheap searches, for every test that is not marked `full_strength`."""

from table.bots import efforts, estimates, expert
from table.bots.efforts import Effort, Efforts
from table.coach.explain import evidence
from table.coach.grading import grades

FULL = Efforts()
CHEAP = Efforts(
    at_the_table=efforts.NO_SEARCH,
    at_length=Effort(1, 16, 0.02),
    quick_pass=Effort(1, 16, 0.02),
    measuring=Effort(1, 32),
    evidence=Effort(2, 16),
    reading=Effort(1, 24),
    unfamiliar_deals=32,
)


def forget():
    """Empty the caches of searches, so that the next answer is worked out afresh."""
    for cached in (expert._think, estimates.estimate, grades.judge, evidence.between):
        cached.cache_clear()
