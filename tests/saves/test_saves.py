"""A dump from each release must open whole and play on. Never edit a dump: add one."""

import sqlite3
import sys
from contextlib import closing
from pathlib import Path

import psycopg
import pytest

from table.coach import principles
from tests.commands.test_serve import KILLED_IN_MIGRATION
from tests.hosting.services import Postgres
from tests.saves import first_release, second_release
from tests.servers import ROOT, Server, euchre
from tests.visitors import WebVisitor

DUMPS = sorted(Path(__file__).parent.glob("*.sql"))
CHECKS = {"0001": first_release.check_whole, "0009": second_release.check_whole}
each_dump = pytest.mark.parametrize("dump", DUMPS, ids=lambda dump: dump.stem)
# What the first release's player might have done next: asked for a hint, put the blunder right.
SINCE = """
UPDATE table_hand SET hinted = '[3]' WHERE id = 1;
UPDATE table_choice SET put_right = 1;
UPDATE table_player SET tips_seen = '{"march": "8.13"}';
"""
SESSION_TABLE = """
CREATE TABLE django_session (
    session_key varchar(40) PRIMARY KEY, session_data text, expire_date timestamptz
)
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
    assert euchre(folder, "manage", "migrate", "table", dump.stem, **there).returncode == 0
    with closing(sqlite3.connect(":memory:")) as old, psycopg.connect(postgres.url) as new:
        old.executescript(dump.read_text())
        new.execute(SESSION_TABLE)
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


def test_each_dump_is_of_a_format_that_is_still_known():
    migrations = (ROOT / "table/migrations").glob("[0-9]*.py")
    assert DUMPS
    assert {dump.stem for dump in DUMPS} <= {migration.stem[:4] for migration in migrations}


@each_dump
def test_a_saved_game_is_found_by_its_cookie_and_plays_on(folder, dump):
    in_sqlite(folder, dump.read_text())
    with Server(folder) as server:
        CHECKS[dump.stem](server)


@each_dump
def test_a_saved_game_on_postgres_does_the_same(folder, dump):
    with Postgres() as postgres:
        there = in_postgres(folder, dump, postgres)
        with Server(folder, **there) as server:
            CHECKS[dump.stem](server)


def test_hints_tips_and_mistakes_put_right_come_through(folder):
    in_sqlite(folder, DUMPS[0].read_text() + SINCE)
    with Server(folder) as server:
        visitor = WebVisitor(server.url, cookies=first_release.COOKIE)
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
        first_release.check_whole(server)
    with closing(sqlite3.connect(folder / "euchre.sqlite3.before-0002")) as copy:
        assert list(copy.iterdump()) == before


def test_an_upgrade_leaves_no_key_in_the_database(folder):
    in_sqlite(folder, DUMPS[1].read_text())
    keys = [key.encode() for key in second_release.DESK.values()]
    assert all(key in (folder / "euchre.sqlite3").read_bytes() for key in keys)
    with Server(folder) as server:
        assert "before-0010 will be deleted in 30 days" in server.greeting
        server.process.terminate()
        server.process.wait()
    assert not any(key in (folder / "euchre.sqlite3").read_bytes() for key in keys)


# Rows as an older coach left them, a tip under its old name, and a stand-in.
OLDER_ROWS = """
UPDATE table_choice SET principle = NULL;
UPDATE table_choice SET best = '', gap = 0, error = 0 WHERE id = (
    SELECT min(table_choice.id) FROM table_choice JOIN table_review ON review_id = table_review.id
    WHERE hand_id = 4 AND gap < 0.1
);
UPDATE table_player SET tips_seen = '{"stuck": "28.6"}';
UPDATE table_guest SET stood_in = 1 WHERE face = 'fox';
"""


def test_older_reviews_and_tips_are_brought_up_to_date(new_folder):
    pages = []
    for name, since in (("as released", ""), ("older", OLDER_ROWS)):
        in_sqlite(folder := new_folder(name), DUMPS[1].read_text() + since)
        with Server(folder) as server:
            fox = WebVisitor(server.url, cookies=second_release.PHONE)
            pages.append(fox.get("/review/hand/4/"))
            table = WebVisitor(server.url, cookies=second_release.OWL).get("/play/")
    as_released, older = ([one.attributes for one in page.all(".graded")] for page in pages)
    assert [one["data-action"] for one in older] == [one["data-action"] for one in as_released]
    assert all(one["data-grade"] for one in older)
    assert "costs 1.68 points" in pages[1].text("[data-grade=blunder]")
    assert "House rule: Stick the dealer." in table.text(".guide.tip")
    assert "Auto" in table.text(".presence")
    with closing(sqlite3.connect(folder / "euchre.sqlite3")) as database:
        named = database.execute("SELECT principle FROM table_choice WHERE principle != ''")
        assert {name for (name,) in named} & set(principles.BY_NAME)
