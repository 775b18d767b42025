"""Fifty tables of four at one `euchre` server. Every request goes to this machine."""

import itertools
import random
import statistics
import time
from concurrent.futures import ThreadPoolExecutor

import psutil

from tests.benchmarks import Report, seconds, serving
from tests.friends.tables import Table, poll, poll_address
from tests.visitors import WebVisitor

TABLES = 50
SECONDS = 60
INTERVAL = 0.5  # from one poll's reply to the next poll, as in live.js
THINKING = 4  # seconds from seeing that it is one's turn to the move, on average, replay included


def turn_of(page):
    """Sorts as the turns came."""
    return tuple(map(int, page.all("[name=turn]")[0].attributes["value"].split(".")))


class Evening:
    """One table's play, with when each move was sent and when each person had it."""

    def __init__(self, url, seed):
        self.table = Table("WNE", visitor=lambda: WebVisitor(url), target=10).start()
        self.seed, self.sent, self.had = seed, [], {chair: [] for chair in "SWNE"}
        self.polls = 0
        for person in self.table.people.values():
            person.connection.close()  # or it would time out while the others get ready

    def play(self, chair, end):
        person, rng = self.table[chair], random.Random(f"{self.seed}{chair}")
        time.sleep(rng.uniform(0, INTERVAL))
        address, due = poll_address(person.page), None
        while time.monotonic() < end + 3:  # so that the last moves can arrive
            if not due and self._to_move(chair):
                due = time.monotonic() + rng.uniform(0.25, 1.75) * THINKING
            if due and due <= time.monotonic() < end:
                self._move(chair, rng)
                due = None
            else:
                reply, self.polls = person.send("GET", address, None, {}), self.polls + 1
                assert reply.status in (200, 204)
                if reply.status == 200:
                    self.had[chair].append((turn_of(reply), time.monotonic()))
                    person.page = reply
            address = poll_address(person.page)
            if person.page.all("[data-behind]"):
                address = address.replace("stamp=", "stamp=-")
            time.sleep(INTERVAL)

    def _to_move(self, chair):
        phase = self.table[chair].page.phase
        return chair == "S" if phase.endswith("-over") else phase != "waiting"

    def _move(self, chair, rng):
        person, start = self.table[chair], time.monotonic()
        if person.page.phase == "game-over":
            page = person.submit("/friends/again/", htmx=True)
        else:
            page = person.step(rng)
        assert page.status == 200
        self.sent.append((chair, turn_of(page), start))

    def delays(self):
        """From the sending of each move to its arrival at each other seat."""
        return [
            next((when for seen, when in had if seen >= turn), float("inf")) - start
            for mover, turn, start in self.sent
            for chair, had in self.had.items()
            if chair != mover
        ]


def poll_over_move(server):
    """In turns on a quiet server, so that both meet the same machine."""
    table, rng = (
        Table("WNE", visitor=lambda: WebVisitor(server.url), target=10).start(),
        random.Random(1),
    )
    polls, moves = [], []
    while len(moves) < 300:
        mover = table.mover
        address = poll_address(mover.page)
        polls += [seconds(mover.send, "GET", address, None, {}) for _ in range(5)]
        if mover.page.phase == "game-over":
            mover.submit("/friends/again/", htmx=True)
        else:
            form = mover.page.hidden("/play/move/") | {"action": rng.choice(mover.page.enabled)}
            moves.append(seconds(mover.post, "/play/move/", form, htmx=True))
        for person in table.people.values():
            poll(person)
    return statistics.median(polls) / statistics.median(moves)


if __name__ == "__main__":
    with Report() as report, serving() as server:
        report.at_most("an idle poll over a move", poll_over_move(server), 0.2)
        evenings = [Evening(server.url, seed) for seed in range(TABLES)]
        process, end = psutil.Process(server.process.pid), time.monotonic() + SECONDS
        process.cpu_percent()
        with ThreadPoolExecutor(4 * TABLES) as pool:
            people = itertools.product(evenings, "SWNE")
            plays = [pool.submit(evening.play, chair, end) for evening, chair in people]
        print(f"the server used {process.cpu_percent():.0f}% of a core")
        moves, polls = sum(len(one.sent) for one in evenings), sum(one.polls for one in evenings)
        print(f"{moves / SECONDS:.1f} moves and {polls / (SECONDS + 3):.0f} polls a second")
        report.at_most("failures", sum(play.exception() is not None for play in plays), 0)
        delays = [delay / INTERVAL for evening in evenings for delay in evening.delays()]
        print(f"median time to the other seats: {statistics.median(delays):.2f} intervals")
        prompt = 100 * sum(delay <= 2 for delay in delays) / len(delays)
        report.at_least(f"% of {len(delays)} arrivals within two intervals", prompt, 95)
