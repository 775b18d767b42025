"""One visitor keeps sixty requests open, while another at the same address plays and takes hints.

The hog asks again as soon as it is answered or refused. Every request goes to this machine.
"""

import itertools
import multiprocessing
import statistics
import time
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from datetime import date, timedelta

from tests.benchmarks import Report, serving
from tests.benchmarks.classroom import Player
from tests.visitors import WebVisitor

OPEN = 60
ROUNDS, TURNS = 3, 40  # quiet and hogged rounds alternate, so that both meet the same machine
PAUSE = 0.1  # seconds between the other person's requests
LONGEST_ROUND = 120  # seconds, after which the hog stops whatever else happens
DRILLS = ("lead", "loner", "score", "opening-lead")


def drill(visitor, number, form):
    return visitor.send("GET", f"/practice/{DRILLS[number % 4]}/?seed={number}", None, {})


def daily_five(visitor, number, form):
    day = date(2000, 1, 1) + timedelta(days=number % 9000)
    return visitor.send("POST", "/daily/start/", form | {"day": day.isoformat()}, {})


def hog(url, ask, with_a_key, first, statuses):
    """It has a process of its own, so that its threads do not slow the timing."""
    owner, numbers = WebVisitor(url), itertools.count(first)
    if with_a_key:
        owner.start()
    form, end = owner.get("/feedback/").hidden("/feedback/"), time.monotonic() + LONGEST_ROUND
    del form["once"]

    def keep_asking(_):
        visitor = WebVisitor(url)
        visitor.connection.timeout = LONGEST_ROUND
        while time.monotonic() < end:
            visitor.cookies = dict(owner.cookies)
            status = ask(visitor, next(numbers), form).status
            with statuses.get_lock():
                statuses[status] += 1

    with ThreadPoolExecutor(OPEN) as pool:
        list(pool.map(keep_asking, range(OPEN)))


@contextmanager
def hogged(*how):
    (process := multiprocessing.Process(target=hog, args=how)).start()
    time.sleep(2)
    try:
        yield
        assert process.is_alive(), "the hog gave up early"
    finally:
        process.kill()
        process.join()
    time.sleep(3)  # for the job that it had begun


def play(person, times):
    person.visit(person.url)
    for _ in range(TURNS):
        if not person.page.phase.endswith("-over"):
            times["hint"].append(person.time_page("/play/hint/"))
        times["move"].append(person.time_move())
        times["/healthz"].append(person.time_page("/healthz"))
        time.sleep(PAUSE)


def measure(report, ask, with_a_key):
    name = f"{ask.__name__.replace('_', ' ')}s, {'one key' if with_a_key else 'no cookie'}"
    quiet, busy = ({"hint": [], "move": [], "/healthz": []} for _ in range(2))
    with serving() as server:
        person, replies = Player(server.url, 1), Counter()
        person.start()  # past the lesson
        for number in range(ROUNDS):
            play(person, quiet)
            statuses = multiprocessing.Array("i", 600)
            with hogged(server.url, ask, with_a_key, 1_003_000 * number, statuses):
                play(person, busy)
            replies += Counter(dict(enumerate(statuses.get_obj())))
    print(f"{name}: the hog's replies were {dict(replies)}")
    for what in ("hint", "move"):
        for average in (statistics.median, statistics.mean):
            ratio = average(busy[what]) / average(quiet[what])
            report.at_most(f"{name}: a {what}'s {average.__name__} over its quiet one", ratio, 10)
    ratio = statistics.median(busy["/healthz"]) / statistics.median(quiet["/healthz"])
    print(f"{name}: /healthz's median over its quiet one: {ratio:.1f}")


if __name__ == "__main__":
    with Report() as report:
        for ask, with_a_key in itertools.product((drill, daily_five), (True, False)):
            measure(report, ask, with_a_key)
