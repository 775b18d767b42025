"""An expert's mean decision against that of any other command that answers positions."""

import shlex
import statistics
import sys

from tests.benchmarks import Report, seconds  # isort: skip (it keeps numpy to one thread)

from table.bots import expert
from tests.benchmarks.adviser import adviser
from tests.hands import random_steps
from tests.servers import EUCHRE

if __name__ == "__main__":
    if len(sys.argv) != 2:
        sys.exit("usage: python -m tests.benchmarks.decisions 'OTHER COMMAND'")
    views = [hand.to_act for seed in range(300) for hand in random_steps(seed, expert.choose)[:-1]]
    choices = [view for view in views if len(view.legal()) > 1]
    with (
        Report() as report,
        adviser([*EUCHRE, "advise"]) as ours,
        adviser(shlex.split(sys.argv[1])) as theirs,
    ):
        times = [[seconds(player, view) for player in (ours, theirs)] for view in choices]
        mine, others = map(statistics.fmean, zip(*times[1:], strict=True))  # the first is the start
        report.at_most(
            f"expert's mean time over the other's, {len(choices)} positions", mine / others, 1
        )
