"""The expert against another command that answers positions, on duplicate deals.

python -m tests.benchmarks.strength 'OTHER COMMAND'
"""

import shlex
import sys
from concurrent.futures import ProcessPoolExecutor

from tests.benchmarks import Report  # isort: skip (it keeps numpy to one thread)

from table.bots import LEVELS
from table.engine import Rules
from table.training.arena import Figure, play_pair
from tests.benchmarks.adviser import adviser

DEALS = 20_000
MATCHES = {"each with its own partner": None, "each beside a casual partner": LEVELS["casual"]}


def match(command, partner):
    with adviser(command) as other:
        return Figure.of(
            play_pair(LEVELS["expert"], other, partner, f"1/{n}", Rules(), 0) for n in range(DEALS)
        )


if __name__ == "__main__":
    if len(sys.argv) != 2:
        sys.exit("usage: python -m tests.benchmarks.strength 'OTHER COMMAND'")
    with Report() as report, ProcessPoolExecutor() as cores:
        command = shlex.split(sys.argv[1])
        playing = {name: cores.submit(match, command, one) for name, one in MATCHES.items()}
        for name, played in playing.items():
            mean, margin = played.result()
            print(f"{name}: {mean:+.4f} ± {margin:.4f} points a hand", flush=True)
            report.at_least("  the interval's upper end", mean + margin, 0)
