"""Tables of four at one `euchre` server. Every request goes to this machine."""

import argparse
import http.client
import itertools
import random
import re
import socket
import statistics
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from functools import partial
from typing import NamedTuple

from tests.benchmarks import Report, family, megabytes, serving
from tests.friends.tables import ON_TURN, Table, poll_address
from tests.visitors import Page, WebVisitor

SECONDS = 60
SETTING_UP = 0.7  # seconds a table, or one address would pass its limit on invitations
ARRIVING = 15  # seconds before that, not measured, in which people come to their tables
LAST_WAIT = 5  # for the last moves to arrive
INTERVAL = 0.5  # from one poll's reply to the next poll, as in live.js
OWN_TURN_INTERVAL = 2  # since nobody else can move
THINKING = (1, 4)  # seconds, from the end of the replay to the move
BEAT = 0.8  # seconds at the normal pace
STILL_HERE = 20  # seconds between the polls of a page that has a stream
# In beats. They are the same for every checkout, so that each is sent moves at one pace.
PAUSES = {"before": 0, "deal": 3.2, "pick-up": 1.6, "turn-down": 1.4, "call": 2}
PAUSES |= {"won": 1.2, "swept": 0.8, "moment": 2.4, "victory": 4}


def turn_of(page):
    """Sorts as the turns came."""
    return tuple(map(int, page.all("[name=turn]")[0].attributes["value"].split(".")))


def asking(person, address):
    """A socket on which a GET has been sent. `http.client` would take the server's time."""
    place = (person.connection.host, person.connection.port)
    cookies = "; ".join(map("=".join, person.cookies.items()))
    lines = [f"GET {address} HTTP/1.1", "Host: localhost", f"Cookie: {cookies}"]
    line = socket.create_connection(place, timeout=30)
    line.sendall("\r\n".join([*lines, "Accept-Encoding: gzip", "", ""]).encode())
    return line


class Stream:
    """A table's stream, as stream.js and live.js use it."""

    def __init__(self, person):
        self.line = asking(person, person.page.attribute("#table", "data-events"))
        self.close, self.asked_at = self.line.close, time.monotonic()
        self.stamp = self.answered = None

    def news(self, known, seconds):
        """Whether it tells, within that time, of a table other than the one that is known."""
        end = time.monotonic() + seconds
        while True:
            has_news = not known or self.stamp not in (known, self.answered)
            self.line.settimeout(0 if has_news else max(0, end - time.monotonic()))
            try:
                heard = self.line.recv(65536)
            except (TimeoutError, BlockingIOError):
                self.answered = self.stamp if has_news else self.answered
                return has_news
            assert heard, "the stream ended"
            *_, self.stamp = self.stamp, *re.findall(r"data: (\S+)", heard.decode())


def light_get(person, address):
    """None for 204."""
    with asking(person, address) as line:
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
        if not person.page.all("[data-events]"):
            return self._play(chair, rng, end, self._poll_until)
        with closing(Stream(person)) as stream:
            return self._play(chair, rng, end, partial(self._listen_until, stream))

    def _play(self, chair, rng, end, wait_until):
        person = self.table[chair]
        while time.monotonic() < end + LAST_WAIT:
            beats = [beat.attributes["data-kind"] for beat in person.page.all(".beats li")]
            replay = BEAT * sum(PAUSES.get(kind, 1) for kind in beats[:-1])
            time.sleep(replay)  # in which a page makes no polls
            due = time.monotonic() + rng.uniform(*THINKING)
            if not self._to_move(chair) or due > end:
                due = end + LAST_WAIT
            if page := wait_until(person, due):
                self.had[chair].append((turn_of(page), time.monotonic()))
                person.page = page
            elif due < end:
                self._move(chair, rng)

    def _listen_until(self, stream, person, due):
        address = poll_address(person.page)
        behind = person.page.all("[data-behind]")
        known = "" if behind else person.page.attribute("#table", "data-stamp")
        while (left := due - time.monotonic()) > 0:
            told = stream.news(known, min(left, stream.asked_at + STILL_HERE - time.monotonic()))
            if told or time.monotonic() < due:
                self.polls, stream.asked_at = self.polls + 1, time.monotonic()
                asked = re.sub("stamp=[^&]*", "stamp=", address) if told else address
                if page := light_get(person, asked):
                    return page
        return None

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


class Figures(NamedTuple):
    failures: int
    prompt: float  # the percentage of moves that reach another seat within a second
    median: float  # seconds
    megabytes: float


def evening_at(server, tables):
    evenings, began = [], time.monotonic()
    for seed in range(tables):
        time.sleep(max(0, began + seed * SETTING_UP - time.monotonic()))
        evenings.append(Evening(server.url, seed))
    start = time.monotonic() + ARRIVING
    with ThreadPoolExecutor(4 * tables) as pool:
        people = itertools.product(evenings, "SWNE")
        plays = [pool.submit(evening.play, chair, start + SECONDS) for evening, chair in people]
        time.sleep(ARRIVING)
        polls, cpu = -sum(one.polls for one in evenings), -cpu_seconds(server)
        time.sleep(SECONDS)
        polls, cpu = polls + sum(one.polls for one in evenings), cpu + cpu_seconds(server)
        memory = megabytes(server)
    delays = [delay for evening in evenings for delay in evening.delays(start)]
    figures = Figures(
        failures=sum(play.exception() is not None for play in plays),
        prompt=100 * sum(delay <= 1 for delay in delays) / len(delays),
        median=statistics.median(delays),
        megabytes=memory,
    )
    print(
        f"{tables} tables: {len(delays) / 3 / SECONDS:.1f} moves and {polls / SECONDS:.0f} polls a "
        f"second on {cpu / SECONDS:.2f} cores and {memory:.0f} MB; {figures.prompt:.1f}% arrive "
        f"within a second, and the median in {figures.median:.3f}; {figures.failures} failures",
        flush=True,
    )
    return figures


def cpu_seconds(server):
    return sum(sum(one.cpu_times()[:2]) for one in family(server))


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--tables", type=int, default=75)
    with Report() as report, serving() as server:
        found = evening_at(server, parser.parse_args().tables)
        report.at_most("failures", found.failures, 0)
        report.at_least("% of moves at another seat within a second", found.prompt, 95)
