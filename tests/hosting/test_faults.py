import random
import sqlite3
from contextlib import closing

import psutil
import pytest

from tests.benchmarks.kills import kill_under_load
from tests.visitors import WebVisitor


def test_a_locked_database_gives_503_and_the_move_can_be_sent_again(server):
    visitor = WebVisitor(server.url)
    table = visitor.start()
    with closing(sqlite3.connect(server.folder / "euchre.sqlite3")) as other:
        other.execute("BEGIN IMMEDIATE")
        page = visitor.move("order", htmx=False)
    assert (page.status, page.headers["Retry-After"]) == (503, "5")
    assert "Your game is safe" in page.text("main")
    visitor.page = table
    assert visitor.move("order").phase == "discard"


@pytest.mark.skipif(not psutil.LINUX, reason="limits another process's file size")
def test_a_full_disk_gives_503_and_loses_no_confirmed_move(server):
    rng, visitor, process = (
        random.Random(1),
        WebVisitor(server.url),
        psutil.Process(server.process.pid),
    )
    visitor.start()
    room = (server.folder / "euchre.sqlite3-wal").stat().st_size + 20_000
    process.rlimit(psutil.RLIMIT_FSIZE, (room, psutil.RLIM_INFINITY))
    for _ in range(100):
        confirmed = visitor.page
        if visitor.step(rng).status != 200:
            break
    assert visitor.page.status == 503
    process.rlimit(psutil.RLIMIT_FSIZE, (psutil.RLIM_INFINITY,) * 2)
    turns = [page.hidden("/play/move/")["turn"] for page in (confirmed, visitor.get("/play/"))]
    assert turns[0] == turns[1]
    assert visitor.step(rng).status == 200


def test_kills_under_load_lose_no_confirmed_move(server):
    confirmed, lost = kill_under_load(server, kills=3, players=6)
    assert confirmed > 20
    assert lost == 0
