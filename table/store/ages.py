"""How much time has surely passed, for deleting by age on a machine whose clock may jump."""

from collections.abc import Sequence
from datetime import date
from itertools import pairwise

COPY_DAYS = 30  # for which a copy of the database is kept after an upgrade or a restore
LONGEST_GAP = 31  # days


def sure_days(seen: Sequence[date]) -> int:
    """How many days have passed, given each day that the clock has shown, as they came.

    A jump of the clock looks just like a time when the server was off. So the longest gap is not
    counted at all, which undoes any one jump, and no other counts for more than a month.
    """
    # Two servers whose clocks disagree would seem to jump every day, but not once sorted.
    return min(_days_across(seen), _days_across(sorted(seen)))


def _days_across(seen: Sequence[date]) -> int:
    gaps = [min((then - now).days, LONGEST_GAP) for now, then in pairwise(seen) if then > now]
    return sum(gaps) - max(gaps, default=0)
