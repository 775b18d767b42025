"""Cheap searches, for every test that is not marked `full_strength`."""

from table.bots import efforts, estimates, expert
from table.bots.efforts import Effort, Efforts, Precision
from table.coach.measuring import measurement, trials

FULL = Efforts()
CHEAP = Efforts(
    at_the_table=efforts.NO_SEARCH,
    measuring=Precision(samples=1, deals=32, fewest_deals=0, error=0),
    reading=Effort(1, 24),
    unfamiliar_deals=32,
)


def forget():
    """Empty the caches of searches, so that the next answer is worked out afresh."""
    for cached in (expert._think, estimates.estimate, trials.run, measurement.measure):
        cached.cache_clear()
