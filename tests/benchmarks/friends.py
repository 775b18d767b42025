"""Tables of four at one `euchre` server. Every request goes to this machine."""

import argparse
import http.client
import itertools
import random
import socket
import statistics
import time
from concurrent.futures import ThreadPoolExecutor

import psutil

from tests.benchmarks import Report, seconds, serving
from tests.friends.tables import ON_TURN, Table, poll, poll_address
from tests.visitors import Page, WebVisitor

SECONDS = 60
ARRIVING = 15  # seconds before that, not measured, in which people come to their tables
LAST_WAIT = 5  # for the last moves to arrive
INTERVAL = 0.5  # from one poll's reply to the next poll, as in live.js
OWN_TURN_INTERVAL = 2  # since nobody else can move
THINKING = (1, 4)  # seconds, from the end of the replay to the move
BEAT = 0.8  # seconds at the normal pace
# In beats, as in replay.js.
PAUSES = {"before": 0, "deal": 3.2, "pick-up": 1.6, "turn-down": 1.4, "call": 2}
PAUSES |= {"won": 1.2, "swept": 0.8, "moment": 2.4, "victory": 4}


def turn_of(page):
    """Sorts as the turns came."""
    return tuple(map(int, page.all("[name=turn]")[0].attributes["value"].split(".")))


def light_get(person, address):
    """None for 204. `http.client` would take the server's time on a machine that both share."""
    place = (person.connection.host, person.connection.port)
    cookies = "; ".join(map("=".join, person.cookies.items()))
    lines = [
        f"GET {address} HTTP/1.1",
        "Host: localhost",
        f"Cookie: {cookies}",
        "Accept-Encoding: gzip",
    ]
    with socket.create_connection(place, timeout=30) as line:
        line.sendall("\r\n".join([*lines, "", ""]).encode())
        if line.recv(12, socket.MSG_PEEK | socket.MSG_WAITALL) == b"HTTP/1.1 204":
            line.recv(4096)
            return None
        reply = http.client.HTTPResponse(line)
        reply.begin()
        assert reply.status == 200
        return Page(reply.status, reply.headers, reply.read())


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
        time.sleep(rng.uniform(0, ARRIVING))
        while time.monotonic() < end + LAST_WAIT:
            beats = [beat.attributes["data-kind"] for beat in person.page.all(".beats li")]
            time.sleep(
                BEAT * sum(PAUSES.get(kind, 1) for kind in beats[:-1])
            )  # a replay makes no polls
            due = time.monotonic() + rng.uniform(*THINKING)
            if not self._to_move(chair) or due > end:
                due = end + LAST_WAIT
            if page := self._poll_until(person, due):
                self.had[chair].append((turn_of(page), time.monotonic()))
                person.page = page
            elif due < end:
                self._move(chair, rng)

    def _poll_until(self, person, due):
        """A new table, if one comes by then."""
        address = poll_address(person.page)
        if person.page.all("[data-behind]"):
            address = address.replace("stamp=", "stamp=-")
        pause = OWN_TURN_INTERVAL if person.page.phase in ON_TURN else INTERVAL
        while time.monotonic() + pause < due:
            time.sleep(pause)
            self.polls += 1
            if page := light_get(person, address):
                return page
        time.sleep(max(0, due - time.monotonic()))
        return None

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
        person.connection.close()  # as the server would, after the next poll's 204
        self.sent.append((chair, turn_of(page), start))

    def delays(self, since):
        """From the sending of each move to its arrival at each other seat."""
        return [
            next((when for seen, when in had if seen >= turn), float("inf")) - start
            for mover, turn, start in self.sent
            if start >= since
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
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--tables", type=int, default=50)
    tables = parser.parse_args().tables
    with Report() as report, serving() as server:
        report.at_most("an idle poll over a move", poll_over_move(server), 0.2)
        evenings = [Evening(server.url, seed) for seed in range(tables)]
        process, start = psutil.Process(server.process.pid), time.monotonic() + ARRIVING
        with ThreadPoolExecutor(4 * tables) as pool:
            people = itertools.product(evenings, "SWNE")
            plays = [pool.submit(evening.play, chair, start + SECONDS) for evening, chair in people]
            time.sleep(ARRIVING)
            before = sum(one.polls for one in evenings)
            print(f"the server used {process.cpu_percent(SECONDS):.0f}% of a core")
            polls = sum(one.polls for one in evenings) - before
        delays = [delay / INTERVAL for evening in evenings for delay in evening.delays(start)]
        print(f"{len(delays) / 3 / SECONDS:.1f} moves and {polls / SECONDS:.0f} polls a second")
        report.at_most("failures", sum(play.exception() is not None for play in plays), 0)
        print(f"median time to the other seats: {statistics.median(delays):.2f} intervals")
        prompt = 100 * sum(delay <= 2 for delay in delays) / len(delays)
        report.at_least(f"% of {len(delays)} arrivals within two intervals", prompt, 95)
