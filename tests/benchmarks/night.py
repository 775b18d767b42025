"""The largest plan, and a night of 64 on screens. Every request goes to this machine."""

import random
import statistics
import time
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import closing, contextmanager

from tests.benchmarks import Report, seconds, serving
from tests.benchmarks.classroom import Player
from tests.benchmarks.friends import STILL_HERE, Stream
from tests.friends.tables import ON_TURN, poll_address
from tests.nights.parties import Night
from tests.visitors import WebVisitor

PEOPLE, ROUNDS, HANDS = 64, 3, 4
THINKING = (0.3, 1)  # seconds; with no replay, this is about five times a person's pace
FOLLOWING = 3  # seconds between the requests of a night's page


def a_night(server, size, **options):
    names = "\n".join(f"Guest {at}" for at in range(size))
    return Night(names=names, visitor=lambda: WebVisitor(server.url), **options)


def plain_move(server):
    """The median time of a move alone against casual opponents, on a quiet server."""
    player = Player(server.url, 1)
    player.start(level="casual")
    return statistics.median(player.time_move() for _ in range(300))


def planning(server):
    """The time to fetch the largest plan as CSV: at first, and after someone has left."""
    night = a_night(server, 200, rounds=50)
    fetch = (night.organiser.send, "GET", f"{night.address}plan.csv", None, {})
    at_first = seconds(*fetch)
    night.next_round()
    night.change("Guest 0", "leave")
    return at_first, seconds(*fetch)


class Phone:
    def __init__(self, night, name):
        self.night, self.person, self.rng = night, night[name], random.Random(name)
        self.seated_at, self.points = [], 0

    def play(self):
        self.follow_the_night()
        for number in range(1, ROUNDS + 1):
            assert f"Round {number}," in self.person.page.text("#friends-title")
            self.seated_at.append(time.monotonic())
            with closing(Stream(self.person)) as stream:
                self.play_the_round(stream)
                self.points += self.person.page.score[0]
                if number < ROUNDS:
                    self.await_the_next_table(stream)

    def get(self, path):
        self.person.connection.close()  # or it might have timed out
        return self.person.send("GET", path, None, {})

    def follow_the_night(self):
        page, pause = self.person.page, self.rng.uniform(0, FOLLOWING)
        while not page.all("[data-leads-to]"):
            time.sleep(pause)
            again = self.get(f"{self.night.address}?stamp={page.attribute('main', 'data-stamp')}")
            page, pause = page if again.status == 204 else again, FOLLOWING
        self.person.get(page.attribute("main", "data-leads-to"))

    def play_the_round(self, stream):
        person = self.person
        while (phase := person.page.phase) != "game-over":
            deals = phase == "hand-over" and person.page.all(".seat.at-S .dealer")
            if not (behind := person.page.all("[data-behind]")) and (phase in ON_TURN or deals):
                time.sleep(self.rng.uniform(*THINKING))
                person.connection.close()
                assert person.step(self.rng).status == 200
                continue
            stream.news("" if behind else person.page.attribute("#table", "data-stamp"), STILL_HERE)
            address = poll_address(person.page)
            page = self.get(address.replace("stamp=", "stamp=-") if behind else address)
            assert page.status in (200, 204)
            person.page = page if page.status == 200 else person.page

    def await_the_next_table(self, stream):
        """The stream ends when the seat goes, and the page then takes its way back."""
        stream.line.settimeout(600)
        while not (heard := stream.line.recv(65536)).endswith(b"0\r\n\r\n"):
            assert heard, "the stream was cut"
        assert self.get(poll_address(self.person.page)).status == 410
        self.person.get(self.person.page.attribute("#table", "data-way-back"))


@contextmanager
def _stopped_on_a_fault(server):
    """Or the other phones would wait for ever."""
    try:
        yield
    except BaseException:
        server.process.kill()
        raise


def on_screens(server):
    """Returns the failures, and for each round how long the last person took to reach a table."""
    night = a_night(server, PEOPLE, cards="screen", rounds=ROUNDS, hands=HANDS).claim_all()
    phones, started = {name: Phone(night, name) for name in night.guests}, []
    night.organiser.connection.close()
    with ThreadPoolExecutor(PEOPLE) as pool, _stopped_on_a_fault(server):
        plays = [pool.submit(phone.play) for phone in phones.values()]
        for _ in range(ROUNDS):
            while started and "Every score is in" not in night.page().text("#next-step"):
                for play in filter(Future.done, plays):
                    play.result()  # one who has failed would hold the round up for ever
                time.sleep(1)
            time.sleep(1)  # for the last to see how their game ended
            started.append(time.monotonic())
            assert night.next_round().status == 200
    night.organiser.connection.close()
    points = night.points()
    failures = sum(play.exception() is not None for play in plays)
    failures += sum(points[name] != phone.points for name, phone in phones.items())
    failures += not night.page().all(".podium") or "Traceback" in server.log.read_text()
    lasts = map(max, zip(*(phone.seated_at for phone in phones.values()), strict=True))
    return failures, [last - start for last, start in zip(lasts, started, strict=True)]


if __name__ == "__main__":
    with Report() as report, serving() as server:
        move = plain_move(server)
        at_first, after_a_leaver = planning(server)
        report.at_most("planning 200 people for 50 rounds, in plain moves", at_first / move, 100)
        report.at_most("the same after someone leaves", after_a_leaver / move, 100)
        failures, waits = on_screens(server)
        report.at_most(f"failures in a night of {PEOPLE} on screens", failures, 0)
        for number, wait in enumerate(waits, 1):
            print(f"round {number}: all were seated in {wait:.1f} s, or {wait / move:.0f} moves")
