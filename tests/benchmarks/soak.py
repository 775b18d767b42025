"""Whether a server's memory stays level through many requests, and many streams."""

import random
from concurrent.futures import ThreadPoolExecutor

from tests.benchmarks import Report, megabytes, serving
from tests.friends.streams import Listening
from tests.friends.tables import Table, poll
from tests.visitors import WebVisitor

TABLES = 4
IDLE_POLLS = 20  # for each move, which with its three redraws and a page makes 25 requests
LEVEL = 1.05


def play(table, requests):
    rng = random.Random(requests)
    for _ in range(requests // (IDLE_POLLS + 5)):
        if (mover := table.mover).page.phase == "game-over":
            mover.submit("/friends/again/", htmx=True)
        else:
            mover.step(rng)
        others = [person for person in table.people.values() if person is not mover]
        for person in [*others, *[mover] * IDLE_POLLS]:
            assert poll(person).status in (200, 204)
        assert mover.send("GET", "/friends/", None, {}).status == 200


def come_and_go(table, streams):
    for number in range(streams):
        with Listening(table["SWNE"[number % 4]]) as stream:
            assert stream.next_event()


def after(server, tables, deed, count):
    with ThreadPoolExecutor(TABLES) as pool:
        list(pool.map(lambda table: deed(table, count // TABLES), tables))
    print(f"{megabytes(server):.0f} MB", flush=True)
    return megabytes(server)


if __name__ == "__main__":
    with Report() as report, serving() as server:
        tables = [Table("WNE", lambda: WebVisitor(server.url)).start() for _ in range(TABLES)]
        early, late = after(server, tables, play, 10_000), after(server, tables, play, 90_000)
        report.at_most("memory at request 100,000 over request 10,000", late / early, LEVEL)
        last = after(server, tables, come_and_go, 10_000)
        report.at_most("memory after 10,000 streams, over before them", last / late, LEVEL)
