"""A million of the site's own shuffles, as a thousand histories, beside what chance gives."""

import math
import os

from tests.benchmarks import Report  # isort: skip (it keeps numpy to one thread)

import django

from table import chance
from table.engine import Rules, Seat

HISTORIES, HANDS = 1000, 1000

if __name__ == "__main__":
    os.environ.setdefault("DJANGO_SETTINGS_MODULE", "tests.settings")
    django.setup()
    from table.store import games

    histories = [
        chance.tallies((games.shuffled(None, Rules()), Seat.SOUTH) for _ in range(HANDS))
        for _ in range(HISTORIES)
    ]
    with Report() as report:
        for name in chance.COUNTED:
            own = [history[name] for history in histories]
            dealt, expected, variance = map(sum, zip(*own, strict=True))
            print(f"{name}: {dealt:,} dealt, and {expected:,.0f} expected")
            report.at_most(
                "  standard errors apart", abs(dealt - expected) / math.sqrt(variance), 3.5
            )
            outside = 100 * sum(not one.is_usual for one in own) / HISTORIES
            report.at_most("  histories in 100 that are outside their range", outside, 2)
