"""What expires goes by itself, and no one jump of the clock deletes anything."""

import os
import sqlite3
import time
from contextlib import closing

import pytest

from euchresite import old_copies
from table.models import BrowserKey, CleanUp, Game, Player
from table.store import clean_up, erasure, keys, locks
from tests import rigs
from tests.hosting.services import gunicorn
from tests.servers import Server, free_port
from tests.visitors import ClientVisitor, WebVisitor

pytestmark = pytest.mark.storage


def prune_on(on_day, days):
    for day in days:
        on_day(day)
        clean_up.prune()


def test_a_player_goes_just_after_the_cookies_400_days_and_not_before(visitor, on_day):
    clean_up.prune()
    visitor.start()
    (regular := ClientVisitor()).start()
    prune_on(on_day, range(1, 300))
    regular.get("/play/")
    prune_on(on_day, range(300, 402))
    assert Player.objects.count() == 2
    on_day(402)
    assert clean_up.prune() == (1, 1)
    assert (regular.get("/play/").phase, Game.objects.count()) == ("bid", 1)
    assert CleanUp.objects.count() == 402


@pytest.mark.parametrize("jump", [2, 30, 401, 730, 36500, -401, -10000])
@pytest.mark.parametrize("put_right", [False, True])
def test_no_single_jump_deletes_anyone_whose_cookie_is_still_good(visitor, on_day, jump, put_right):
    clean_up.prune()
    visitor.start()
    prune_on(on_day, range(7, 395, 7))
    prune_on(on_day, [395 + jump, 396 + jump])
    (newcomer := ClientVisitor()).start()
    prune_on(on_day, [day + (0 if put_right else jump) for day in (397, 398, 399)])
    assert Player.objects.count() == 2
    assert newcomer.get("/play/").phase == "bid"


def test_a_clock_that_is_wrong_at_every_start_deletes_nobody(visitor, on_day):
    visitor.start()
    prune_on(on_day, [0, 730, -9000, 4000, 20000, 1])
    assert Player.objects.exists()


def test_two_servers_whose_clocks_disagree_do_not_hurry_it(visitor, on_day):
    visitor.start()
    prune_on(on_day, [day + ahead for day in range(100) for ahead in (0, 730)])
    assert Player.objects.exists()


def test_a_server_that_runs_once_a_week_still_cleans_up(visitor, on_day):
    visitor.start()
    prune_on(on_day, range(0, 420, 7))
    assert not Player.objects.exists()


def test_a_long_history_is_deleted_a_little_at_a_time(db, monkeypatch):
    player, sizes, holding = Player.objects.create(), [], locks.holding
    for _ in range(7):
        rigs.seat_player(player=player)

    def noting(*who, **where):
        sizes.append(Game.objects.count())
        return holding(*who, **where)

    monkeypatch.setattr(erasure, "GAMES_AT_A_TIME", 3)
    monkeypatch.setattr(locks, "holding", noting)
    assert clean_up.prune() == (0, 1)
    assert (sizes, Game.objects.count()) == ([7, 4, 1], 0)


def test_one_live_key_keeps_a_player(visitor, on_day):
    visitor.start()
    keys.grant(keys.new(None), Player.objects.get())
    prune_on(on_day, range(0, 300, 20))
    visitor.get("/play/")
    prune_on(on_day, range(300, 500, 20))
    assert (BrowserKey.objects.count(), visitor.get("/play/").phase) == (1, "bid")


def players_in(folder):
    with closing(sqlite3.connect(folder / "euchre.sqlite3")) as database:
        return database.execute("SELECT count(*) FROM table_player").fetchone()[0]


def wait_until_pruned(folder):
    for _ in range(300):
        if not players_in(folder):
            return
        time.sleep(0.1)
    pytest.fail("the lost player is still there")


@pytest.mark.parametrize("under", ["euchre", "gunicorn"])
def test_a_server_cleans_up_by_itself(server, under):
    WebVisitor(server.url).start()
    server.kill()
    with closing(sqlite3.connect(server.folder / "euchre.sqlite3")) as database, database:
        database.execute("DELETE FROM table_browserkey")
    assert players_in(server.folder) == 1
    if under == "euchre":
        with Server(server.folder):
            wait_until_pruned(server.folder)
    else:
        with gunicorn(server.folder, port := free_port()):
            WebVisitor(f"http://127.0.0.1:{port}").get("/healthz")
            wait_until_pruned(server.folder)


COPIES = [
    "euchre.sqlite3.before-0002",
    "euchre.sqlite3.replaced-1",
    "euchre.sqlite3.replaced-1-wal",
]
OTHERS = [
    "euchre.sqlite3",
    "euchre.sqlite3-wal",
    "euchre.backup",
    "euchre.sqlite3.before-0002.keep",
]


@pytest.fixture
def copies_left(tmp_path, on_day):
    """Runs the clean-up on those days, in a folder with old copies, and returns what is left."""
    for name in (*COPIES, *OTHERS):
        (tmp_path / name).write_text("games")
    (tmp_path / ".euchre-killed").mkdir()
    (tmp_path / ".euchre-killed/new").write_text("games")

    def copies_left(days):
        for day in days:
            on_day(day)
            old_copies.expire(tmp_path)
        names = {path.name for path in tmp_path.iterdir()}
        assert names >= set(OTHERS)
        return sorted(names - {*OTHERS, old_copies.SIGHTINGS})

    return copies_left


def test_old_copies_go_thirty_days_after_they_are_first_seen_however_old_they_are(copies_left):
    assert copies_left(range(1000, 1031)) == [".euchre-killed", *COPIES]
    assert copies_left([1031]) == []


@pytest.mark.parametrize("jump", [29, 730, -730])
def test_no_single_jump_deletes_a_copy(copies_left, jump):
    days = [*range(25), *range(25 + jump, 28 + jump), 28, 29]
    assert copies_left(days) == [".euchre-killed", *COPIES]


def test_a_new_copy_under_an_old_name_has_its_own_thirty_days(copies_left, tmp_path):
    copies_left(range(30))
    os.utime(tmp_path / COPIES[0], (0, 0))
    assert copies_left(range(30, 40)) == [COPIES[0]]


def test_the_privacy_page_states_the_same_time(visitor):
    assert "deletes after 30 days" in visitor.get("/privacy/").text("main")
