import os
import random
import sqlite3
from contextlib import closing

import psutil
import pytest
from django.db import connection

from table.coach.newcomers import first_hand
from table.models import codes
from tests.benchmarks.kills import kill_under_load
from tests.servers import EUCHRE, Server, euchre, need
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


def traces(server, *secrets):
    written = b"".join(path.read_bytes() for path in server.folder.glob("euchre.*"))
    return [secret for secret in secrets if secret.encode() in written]


def test_deleting_history_leaves_no_deal_and_no_key_in_the_files(server):
    visitor = WebVisitor(server.url)
    visitor.start()
    visitor.finish_hand(random.Random(1))
    (key,) = [value for name, value in visitor.cookies.items() if name != "csrftoken"]
    secrets = [codes.digest(key), first_hand.DEAL.text]
    assert traces(server, key, *secrets) == secrets
    visitor.get("/privacy/")
    assert visitor.submit("/privacy/delete/").text(".notice").endswith("are deleted.")
    assert traces(server, *secrets) == []
    assert list(visitor.cookies) == ["csrftoken"]


def test_traces_that_a_reader_holds_are_owned_up_to_and_go_at_the_clean_up(server):
    visitor = WebVisitor(server.url)
    visitor.start()
    visitor.get("/privacy/")
    with closing(sqlite3.connect(server.folder / "euchre.sqlite3")) as reader:
        reader.executescript("BEGIN; SELECT * FROM table_hand")
        assert "last traces" in visitor.submit("/privacy/delete/").text(".notice")
    euchre(server.folder, "prune")
    assert traces(server, first_hand.DEAL.text) == []


@pytest.mark.skipif(not psutil.LINUX, reason="limits another process's file size")
def test_deleting_history_on_a_full_disk_keeps_the_key_and_does_not_say_deleted(server):
    visitor, process = WebVisitor(server.url), psutil.Process(server.process.pid)
    visitor.start()
    form = visitor.get("/privacy/").hidden("/privacy/delete/")
    room = (server.folder / "euchre.sqlite3-wal").stat().st_size
    process.rlimit(psutil.RLIMIT_FSIZE, (room, psutil.RLIM_INFINITY))
    assert [visitor.post("/privacy/delete/", form).status for _ in range(2)] == [503, 503]
    process.rlimit(psutil.RLIMIT_FSIZE, (psutil.RLIM_INFINITY,) * 2)
    assert visitor.get("/play/").phase == "bid"
    assert "are deleted" in visitor.post("/privacy/delete/", form).text("main")


def test_games_in_two_data_folders_on_one_address_both_stay_within_reach(server, new_folder):
    visitor = WebVisitor(server.url)
    visitor.start()
    visitor.move("order")
    with Server(new_folder("other")) as other:
        visitor.visit(other.url)
        visitor.start()
        visitor.visit(server.url)
        assert visitor.get("/play/").phase == "discard"
        visitor.get("/privacy/")
        visitor.submit("/privacy/delete/")
        visitor.visit(other.url)
        assert visitor.get("/play/").phase == "bid"


@pytest.mark.skipif(connection.vendor != "sqlite", reason="PostgreSQL syncs by default")
def test_each_commit_is_synced_to_the_disk(db):
    with connection.cursor() as cursor:
        settings = [
            cursor.execute(f"PRAGMA {name}").fetchone()[0] for name in ("synchronous", "fullfsync")
        ]
    assert settings == [2, 1]  # FULL, and on


@pytest.mark.skipif(not psutil.POSIX, reason="changes the files' permissions")
def test_writes_work_again_once_a_read_only_data_folder_is_put_right(data_folder):
    command = EUCHRE
    if os.geteuid() == 0:  # who may otherwise write to anything
        command = (
            need("apt-get install util-linux", "setpriv"),
            "--bounding-set=-dac_override",
            *EUCHRE,
        )
    with Server(data_folder, command=command) as server:
        visitor, rng = WebVisitor(server.url), random.Random(1)
        visitor.start()
        modes = {path: path.stat().st_mode for path in (data_folder, *data_folder.glob("euchre.*"))}
        for path, mode in modes.items():
            path.chmod(mode & ~0o222)
        for _ in range(100):  # so that every thread opens the database meanwhile
            assert visitor.get("/play/").status == 200
        assert visitor.send("GET", "/healthz", None, {}).status == 503
        for path, mode in modes.items():
            path.chmod(mode)
        assert {visitor.step(rng).status for _ in range(100)} == {200}
        assert visitor.get("/healthz").status == 200
