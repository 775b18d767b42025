"""The CPU that a server spends on a move, over what another checkout's server spends.

The argument is that checkout, after `uv sync`. Both servers are seeded alike and sent moves turn
about, so that both meet the same machine. Their games part where their experts choose differently.
"""

import random
import sys
import tempfile
from functools import partial
from itertools import islice
from pathlib import Path

from tests.benchmarks import Report  # isort: skip (it keeps numpy to one thread)

import psutil

from tests.friends.tables import Table, poll
from tests.servers import ROOT, Server
from tests.visitors import WebVisitor

MOVES = 600
SEEDED = """
import random
from euchresite import cli, wsgi
from table.store import games
games.shuffler = random.Random(1)
cli.main()
"""


def alone(server, level):
    visitor, rng = WebVisitor(server.url), random.Random(1)
    visitor.start()
    visitor.start(level=level, target=10)  # past the lesson
    while True:
        yield visitor.step(rng)


def with_friends(server):
    """Four people. A move's cost includes the polls that bring it to the other three."""
    table, rng = Table("WNE", visitor=lambda: WebVisitor(server.url)).start(), random.Random(1)
    while True:
        if (mover := table.mover).page.phase == "game-over":
            reply = mover.submit("/friends/again/", htmx=True)
        else:
            reply = mover.step(rng)
        for person in table.people.values():
            if person is not mover:
                poll(person)
        yield reply


def serve(checkout, folder):
    python = Path(checkout, ".venv", "bin", "python")
    return Server(folder, command=(python, "-c", SEEDED), cores=None, PYTHONPATH=str(checkout))


def cpu(server):
    return sum(psutil.Process(server.process.pid).cpu_times()[:2])


def ratio(servers, play):
    games = zip(*map(play, servers), strict=True)
    next(games)
    before = [cpu(server) for server in servers]
    for here, there in islice(games, MOVES):
        assert here.status == there.status == 200, "a move was refused"
    here, there = (cpu(server) - was for server, was in zip(servers, before, strict=True))
    return here / there


if __name__ == "__main__":
    plays = {
        "against casual": partial(alone, level="casual"),
        "against experts": partial(alone, level="expert"),
        "with friends": with_friends,
    }
    other = Path(sys.argv[1]).resolve()
    with (
        Report() as report,
        tempfile.TemporaryDirectory() as folder,
        serve(ROOT, Path(folder, "here")) as here,
        serve(other, Path(folder, "there")) as there,
    ):
        for name, play in plays.items():
            report.at_most(f"a move {name}, here over there", ratio([here, there], play), 1)
