"""An expert's mean decision against that of any other command that answers positions."""

import json
import shlex
import statistics
import subprocess
import sys

from table.bots import expert
from table.formats.position import write_position
from tests.benchmarks import Report, seconds
from tests.hands import random_steps
from tests.servers import EUCHRE


def ask(player, line):
    print(line, file=player.stdin, flush=True)
    assert "action" in json.loads(player.stdout.readline())


if __name__ == "__main__":
    if len(sys.argv) != 2:
        sys.exit("usage: python -m tests.benchmarks.decisions 'OTHER COMMAND'")
    views = [hand.to_act for seed in range(300) for hand in random_steps(seed, expert.choose)[:-1]]
    lines = [json.dumps(write_position(view)) for view in views if len(view.legal()) > 1]
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
    with (
        Report() as report,
        subprocess.Popen([*EUCHRE, "advise"], **pipes) as ours,
        subprocess.Popen(shlex.split(sys.argv[1]), **pipes) as theirs,
    ):
        times = [[seconds(ask, player, line) for player in (ours, theirs)] for line in lines]
        mine, others = map(statistics.fmean, zip(*times[1:], strict=True))  # the first is the start
        report.at_most(
            f"expert's mean time over the other's, {len(lines)} positions", mine / others, 1
        )
