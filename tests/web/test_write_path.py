"""Every kind of game is changed in one way: read, think, and commit by compare-and-swap."""

import random

import pytest
from django.db import connection
from django.db.models import F

from table import engine, workers
from table.models import Game, Guest, Hand, Player
from table.store import clean_up, computers
from tests.friends.rigs import nearly_over, stack, stand_in, wait
from tests.friends.tables import Table, poll_address
from tests.visitors import ClientVisitor
from tests.web.test_daily import start as start_daily
from tests.web.test_play import scene

pytestmark = [pytest.mark.storage, pytest.mark.django_db]


@pytest.fixture
def searches(monkeypatch):
    """For each search from now on, whether a transaction of the product's was open."""
    depth, found = len(connection.atomic_blocks), []

    def noting(search):
        def noted(*args):
            found.append(len(connection.atomic_blocks) > depth)
            return search(*args)

        return noted

    monkeypatch.setattr(computers, "answer", noting(computers.answer))
    monkeypatch.setattr(workers, "run", noting(workers.run))
    return found


def test_no_computer_thinks_inside_a_transaction_in_any_kind_of_game(visitor, searches):
    rng = random.Random(1)
    for start in (visitor.start, lambda: start_daily(visitor)):
        start()
        visitor.finish_hand(rng)
        visitor.move("deal")
    table = nearly_over(Table("W").start()).play_until("game-over", rng)
    assert table["W"].submit("/friends/again/").status == 200
    assert set(searches) == {False}


def delete_history(table):
    table["W"].get("/privacy/")
    table["W"].submit("/privacy/delete/")


def expire(table):
    Guest.objects.get(seat="W").player.keys.all().delete()
    clean_up.prune()


def free_the_seat(table):
    wait(60, seat="W")
    table["S"].submit("/friends/say/", phrase="hello")
    form = table["S"].get("/play/").hidden("/play/move/")
    table["S"].post("/friends/free/", form | {"absent": Guest.objects.get(seat="W").pk})


@pytest.mark.parametrize(
    "hand_over",
    [
        lambda table: table.leave("W"),
        lambda table: stand_in(table, "W", asker="S"),
        lambda table: table["S"].post(
            "/friends/remove/", table["S"].page.hidden("/play/move/") | {"seat": "W"}
        ),
        free_the_seat,
        delete_history,
        expire,
    ],
)
def test_nor_does_one_that_takes_over_a_seat(monkeypatch, searches, hand_over):
    stack(monkeypatch, dealer="S")
    table = Table("W").start()
    searches.clear()
    hand_over(table)
    assert Hand.objects.get().stand_ins[0] == 0
    assert set(searches) == {False}


@pytest.mark.parametrize("chair", ["alone", "W"])
def test_a_move_replays_its_hand_once(visitor, monkeypatch, chair):
    if chair == "alone":
        scene(visitor, "first round")
    else:
        stack(monkeypatch, dealer="S")
        visitor = Table("WNE").start()[chair]
    replays, through = [], engine.Hand.through
    monkeypatch.setattr(engine.Hand, "through", lambda *args: replays.append(1) or through(*args))
    assert (visitor.move("order").status, len(replays)) == (200, 1)


def interrupt(monkeypatch, change, times=1):
    """Make the change while the computers are thinking."""
    answer, left = computers.answer, [times]

    def interrupted(*args):
        if left[0]:
            left[0] -= 1
            change()
        return answer(*args)

    monkeypatch.setattr(computers, "answer", interrupted)


def test_a_move_that_a_seat_changes_under_is_thought_through_again(monkeypatch):
    stack(monkeypatch, dealer="E")
    table = Table("W").start()
    interrupt(monkeypatch, lambda: table.leave("W"))
    assert table["S"].move("pass").status == 200
    assert Hand.objects.get().stand_ins[0] == 1  # West's seat has been played, and not waited for


def test_a_move_that_is_always_overtaken_saves_nothing_and_can_be_sent_again(visitor, monkeypatch):
    table, before = scene(visitor, "discard"), Hand.objects.get().actions
    interrupt(monkeypatch, lambda: Game.objects.update(version=F("version") + 1), times=6)
    assert (visitor.move("discard 9C").status, Hand.objects.get().actions) == (503, before)
    visitor.page = table
    assert visitor.move("discard 9C").status == 200


def test_a_poll_shows_the_settings_as_they_now_are():
    table = Table("N").start()
    address = poll_address(table["N"].page).replace("stamp=", "stamp=9")
    assert table["N"].get(address).attribute("#table", "data-pace") == "normal"
    Player.objects.update(pace="fast")
    assert table["N"].get(address).attribute("#table", "data-pace") == "fast"


def test_a_lobby_is_no_game_in_history():
    host = Table("N")["S"]
    assert not host.get("/history/").all(".game")
    assert ClientVisitor().start().all("[data-lesson]")
    assert host.start().all("[data-lesson]")
