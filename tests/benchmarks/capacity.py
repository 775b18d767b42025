"""What one server carries, beside another checkout's, one after the other on the same cores.

The first argument is that checkout, after `uv sync`, and any others name the parts to run.
Every request goes to this machine.
"""

import sys

from tests.benchmarks import Report, megabytes, serving
from tests.benchmarks.classroom import Player, classroom
from tests.benchmarks.friends import evening_at
from tests.benchmarks.kills import kill_under_load

FEWEST = 25  # tables


def evenings(checkout, sizes):
    """The figures for each number of tables, up to the first that is too many."""
    found = {}
    for tables in sizes:
        with serving(checkout) as server:
            found[tables] = evening_at(server, tables)
        if found[tables].prompt < 95:
            break
    return found


def most_carried(found):
    return max((tables for tables, one in found.items() if one.prompt >= 95), default=0)


def a_class(checkout, size):
    with serving(checkout) as server:
        return classroom(server, size)


def friends(report, other):
    there = evenings(other, (FEWEST, 50, 75, 100))
    here = evenings(None, (FEWEST, 75, 100, 125, 150))
    carried = most_carried(here) / max(FEWEST, most_carried(there))
    report.at_least("tables carried, here over there", carried, 3)
    median = here[FEWEST].median / there[FEWEST].median
    report.at_most("median time to the other seats at 25 tables, likewise", median, 1 / 3)
    report.at_most("failures at those tables", sum(one.failures for one in here.values()), 0)
    report.at_most("MB at 75 tables", here[75].megabytes, 700)


def classes(report, other):
    (_, slow_there, _), (failures, slow, _) = a_class(other, 100), a_class(None, 100)
    report.at_most("a class of 100: a move's 95th percentile, likewise", slow / slow_there, 0.5)
    (*_, rate_there), (more_failures, _, rate) = a_class(other, 300), a_class(None, 300)
    report.at_least("300 people: moves a second, likewise", rate / rate_there, 2)
    report.at_most("failures in those classes", failures + more_failures, 0)


def alone(report, other):
    with serving() as server:
        player = Player(server.url, 1)
        for review in player.finish_hands(5):
            player.time_page(review)
        player.open_history()
        report.at_most("MB for one player, after reviews and History", megabytes(server), 300)
        confirmed, lost = kill_under_load(server, kills=20, players=16)
        report.at_most(f"moves lost to 20 kills, of {confirmed} confirmed", lost, 0)


if __name__ == "__main__":
    with Report() as report:
        for part in (friends, classes, alone):
            if part.__name__ in sys.argv[2:] or not sys.argv[2:]:
                part(report, sys.argv[1])
