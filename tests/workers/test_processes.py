"""The coach's long work has processes of its own, and nobody waits behind somebody else."""

import os
import random
import signal
import sqlite3
import threading
from concurrent.futures import ThreadPoolExecutor, as_completed, wait
from contextlib import closing
from itertools import islice

import psutil
import pytest

from table.store import reviews
from table.web.common import rates
from tests.friends.tables import Table
from tests.visitors import PATIENCE, WebVisitor
from tests.web.test_play import scene

pytestmark = pytest.mark.skipif(not psutil.POSIX, reason="pauses and signals other processes")


def workers(server):
    children = psutil.Process(server.process.pid).children()
    return [child for child in children if "spawn_main" in " ".join(child.cmdline())]


def after_a_hand(server):
    """A visitor with a hand to be graded, and the address of its review."""
    visitor = WebVisitor(server.url)
    visitor.start()
    return visitor, visitor.finish_hand(random.Random(1)).attribute("#review", "href")


def with_both_workers(server):
    """The worker for those who wait, and the one for background grading."""
    visitor, _ = after_a_hand(server)
    visitor.get("/history/progress/")
    visitor.get("/practice/judge/?seed=1")
    return sorted(workers(server), key=psutil.Process.nice)


def test_a_review_does_not_wait_for_background_grading(server):
    _, background = with_both_workers(server)
    browsing = [after_a_hand(server)[0] for _ in range(5)]
    visitor, review = after_a_hand(server)
    background.suspend()
    with ThreadPoolExecutor(5) as pool:
        try:
            charts = [pool.submit(one.get, "/history/progress/") for one in browsing]
            assert visitor.get(review).all("[data-grade]")
            assert not any(chart.done() for chart in charts)
        finally:
            background.resume()
    assert all(chart.result().all(".chart") for chart in charts)


def test_moves_and_plain_pages_do_not_wait_for_drills_and_a_dead_worker_is_replaced(server):
    foreground, _ = with_both_workers(server)
    foreground.suspend()
    with ThreadPoolExecutor(20) as pool:
        try:
            drills = [
                pool.submit(WebVisitor(server.url).get, f"/practice/lead/?seed={seed}")
                for seed in range(20)
            ]
            visitor, _ = after_a_hand(server)
            assert {visitor.get(path).status for path in ("/practice/", "/history/")} == {200}
            assert not all(drill.done() for drill in drills)
        finally:
            foreground.kill()
    assert {drill.result().status for drill in drills} == {200}


def test_a_plain_page_does_not_wait_for_moves_that_a_lock_holds_up(server):
    players = [WebVisitor(server.url) for _ in range(21)]
    for player in players:
        player.start()
    reader = players.pop()
    with (
        closing(sqlite3.connect(server.folder / "euchre.sqlite3")) as other,
        ThreadPoolExecutor(20) as pool,
    ):
        other.execute("BEGIN IMMEDIATE")
        moves = [pool.submit(player.move, "order") for player in players]
        wait(moves, timeout=0.5)  # for them to reach the server first
        assert reader.get("/rules/").status == 200
        other.rollback()
    assert 200 in {move.result().status for move in moves}  # one at least was still waiting


def drill(seed):
    return "GET", f"/practice/lead/?seed={seed}", None


def old_daily_five(seed):
    return "POST", "/daily/start/", {"day": f"{2001 + seed // 12}-{seed % 12 + 1:02}-01"}


@pytest.mark.parametrize("ask", [drill, old_daily_five])
@pytest.mark.parametrize(("has_a_key", "may_wait"), [(True, 4), (False, 48)])
def test_one_visitors_sixty_requests_hold_up_nobody_else(server, ask, has_a_key, may_wait):
    first, _ = with_both_workers(server)
    friends = Table("N", visitor=lambda: WebVisitor(server.url), hints="on").start()
    hog = WebVisitor(server.url)
    token = (hog.start() if has_a_key else hog.get("/")).hidden("/play/new/")["csrfmiddlewaretoken"]

    def send(seed):
        method, path, form = ask(seed)
        form = form and form | {"csrfmiddlewaretoken": token}
        return WebVisitor(server.url, cookies=hog.cookies).send(method, path, form, {})

    first.suspend()
    with ThreadPoolExecutor(60) as pool:
        try:
            asked = [pool.submit(send, seed) for seed in range(60)]
            for refused in islice(as_completed(asked, timeout=PATIENCE), 60 - may_wait):
                page = refused.result()
                assert (page.status, page.headers["Retry-After"]) == (429, "3")
                assert "waiting for the coach" in page.text("main")
            assert friends.mover.get("/play/hint/").all("[data-hint]")
            assert friends.step(random.Random(1))["S"].get("/healthz").status == 200
            assert sum(not one.done() for one in asked) == may_wait
        finally:
            first.resume()  # while it is sure to exist, since it ends with its server
            server.kill()


def test_a_class_behind_one_address_is_all_served(server):
    pupils = [WebVisitor(server.url) for _ in range(50)]
    for pupil in pupils[:25]:
        pupil.start()
    with ThreadPoolExecutor(50) as pool:
        pages = pool.map(lambda n: pupils[n].get(f"/practice/lead/?seed={n}"), range(50))
        assert {page.status for page in pages} == {200}


def test_work_that_nobody_awaits_is_dropped(server):
    first, _ = with_both_workers(server)
    (visitor := WebVisitor(server.url)).start()

    def tab():
        return WebVisitor(server.url, cookies=visitor.cookies)

    def is_refused():
        (probe := tab()).connection.timeout = 1
        try:
            return probe.get("/practice/judge/?seed=99").status == 429
        except TimeoutError:  # it has a place, and is waiting
            return False

    first.suspend()
    try:
        tabs, cookies = [tab() for _ in range(4)], "; ".join(map("=".join, visitor.cookies.items()))
        for seed, one in enumerate(tabs):
            one.connection.request(
                "GET", f"/practice/lead/?seed={seed}", headers={"Cookie": cookies}
            )
        assert any(is_refused() for _ in range(20))
        for one in tabs:
            one.connection.close()
        assert any(not is_refused() for _ in range(1000))
    finally:
        first.resume()


@pytest.mark.parametrize("stop", ["SIGKILL", "SIGTERM", "SIGINT"])
def test_no_process_outlives_the_server(server, stop):
    assert len(with_both_workers(server)) >= 2
    family = psutil.Process(server.process.pid).children(recursive=True)
    os.kill(server.process.pid, getattr(signal, stop))
    server.process.wait(30)
    _, alive = psutil.wait_procs(family, timeout=10)
    assert [one for one in alive if one.status() != psutil.STATUS_ZOMBIE] == []


def test_history_asks_again_later_when_too_many_wait_for_grades(visitor, monkeypatch):
    scene(visitor, "sat out")
    monkeypatch.setattr(reviews, "_background_places", threading.Semaphore(0))
    monkeypatch.setitem(rates.LIMITS, "reviews", rates.RateLimitItemPerMinute(1))
    for _ in range(3):
        page = visitor.get("/history/progress/", htmx=True)
    assert page.attribute("#progress", "hx-trigger") == "load delay:2s"
    assert "1 hand to go" in page.text()
