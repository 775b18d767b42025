"""A dump from each release must open whole and play on. Never edit a dump: add one."""

import random
import sqlite3
import sys
from contextlib import closing
from pathlib import Path

import psycopg
import pytest

from tests.commands.test_serve import KILLED_IN_MIGRATION
from tests.hosting.services import Postgres
from tests.servers import ROOT, Server, euchre
from tests.visitors import WebVisitor

DUMPS = sorted(Path(__file__).parent.glob("*.sql"))
COOKIE = {"sessionid": "savedsavedsavedsavedsavedsaved01"}
each_dump = pytest.mark.parametrize("dump", DUMPS, ids=lambda dump: dump.stem)
# What the first release's player might have done next: asked for a hint, put the blunder right.
SINCE = """
UPDATE table_hand SET hinted = '[3]' WHERE id = 1;
UPDATE table_choice SET put_right = 1;
UPDATE table_player SET tips_seen = '{"march": "8.13"}';
"""


@pytest.fixture
def folder(new_folder):
    return new_folder()


def in_sqlite(folder, script):
    with closing(sqlite3.connect(folder / "euchre.sqlite3")) as database:
        database.executescript(script)


def in_postgres(folder, dump, postgres):
    """The same rows, in the tables that the dump's release made on PostgreSQL."""
    there = {"DATABASE_URL": postgres.url}
    for target in (["sessions"], ["table", dump.stem]):
        assert euchre(folder, "manage", "migrate", *target, **there).returncode == 0
    with closing(sqlite3.connect(":memory:")) as old, psycopg.connect(postgres.url) as new:
        old.executescript(dump.read_text())
        for (table,) in old.execute("SELECT name FROM sqlite_master WHERE type = 'table'"):
            if table not in ("django_migrations", "sqlite_sequence"):
                rows = old.execute(f"SELECT * FROM {table}")
                columns = ", ".join(f'"{column[0]}"' for column in rows.description)
                with new.cursor().copy(f"COPY {table} ({columns}) FROM STDIN") as copy:
                    for row in rows:
                        copy.write_row(row)
        for table, last in old.execute("SELECT * FROM sqlite_sequence WHERE name LIKE 'table%'"):
            new.execute("SELECT setval(pg_get_serial_sequence(%s, 'id'), %s)", [table, last])
    return there


def check_whole(server):
    assert "1 unread message" in server.greeting
    visitor = WebVisitor(server.url, cookies=COOKIE)
    history = visitor.get("/history/")
    assert history.text(".game summary b") == "Under way 0–2 Lost 4–6"
    assert history.text(".game .aside") == "to 10, expert, 25 Dec 2026 to 5, casual, 25 Dec 2026"
    assert [field.attributes["value"] for field in history.all("[name=game]")] == ["2"]
    assert visitor.get("/practice/mistakes/").hidden("/practice/mistakes/")["choice"] == "1"
    review = visitor.get("/review/hand/1/")
    assert review.attribute("[data-grade]", "data-grade") == "blunder"
    assert "costs 0.84 points" in review.text("[data-grade]")  # as stored, and not graded again
    assert "North passed" in review.text(".terms")
    for link in history.all(".game a"):
        assert visitor.get(link.attributes["href"]).status == 200
    assert '"stick_the_dealer": true' in visitor.get("/play/position/").html
    page = visitor.get("/play/")
    assert (page.score, page.enabled) == ((0, 2), ["play JS", "play KS", "play 9S"])
    assert page.hidden("/play/move/")["turn"] == "8.13"
    assert page.all("#table.four-colour[data-pace=slow]")
    chosen = [field.attributes.get("value", "on") for field in page.all("#settings [checked]")]
    assert chosen == ["slow", "on", "on", "10", "expert", "on"]
    assert visitor.finish_hand(random.Random(1)).status == 200
    assert not visitor.start().all("[data-lesson]")


def test_each_dump_is_of_a_format_that_is_still_known():
    migrations = (ROOT / "table/migrations").glob("[0-9]*.py")
    assert DUMPS
    assert {dump.stem for dump in DUMPS} <= {migration.stem[:4] for migration in migrations}


@each_dump
def test_a_saved_game_is_found_by_its_cookie_and_plays_on(folder, dump):
    in_sqlite(folder, dump.read_text())
    with Server(folder) as server:
        check_whole(server)


@each_dump
def test_a_saved_game_on_postgres_does_the_same(folder, dump):
    with Postgres() as postgres:
        there = in_postgres(folder, dump, postgres)
        with Server(folder, **there) as server:
            check_whole(server)


def test_hints_tips_and_mistakes_put_right_come_through(folder):
    in_sqlite(folder, DUMPS[0].read_text() + SINCE)
    with Server(folder) as server:
        visitor = WebVisitor(server.url, cookies=COOKIE)
        assert "Against the hint" in visitor.get("/review/hand/1/").text("[data-grade]")
        assert "have put this one right" in visitor.get("/practice/mistakes/?choice=1").text("main")
        assert "is a march" in visitor.get("/play/").text(".guide.tip")


def test_an_upgrade_killed_at_every_step_loses_nothing_and_keeps_a_copy(folder):
    command = (sys.executable, "-c", KILLED_IN_MIGRATION)
    in_sqlite(folder, DUMPS[0].read_text())
    with closing(sqlite3.connect(folder / "euchre.sqlite3")) as database:
        before = list(database.iterdump())
    for migration in sorted((ROOT / "table/migrations").glob("[0-9]*.py"))[1:]:
        run = euchre(folder, "manage", "migrate", command=command, DIE_IN=f"table.{migration.stem}")
        assert run.returncode == 9
    with Server(folder) as server:
        check_whole(server)
    with closing(sqlite3.connect(folder / "euchre.sqlite3.before-0002")) as copy:
        assert list(copy.iterdump()) == before
