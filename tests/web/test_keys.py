"""A browser's keys: what is stored of them, how long they last, and holding two."""

import random
from datetime import date, timedelta

import pytest
from django.core import serializers
from django.db import OperationalError
from django.db.models import QuerySet
from django.utils import timezone

from table.models import BrowserKey, Player, codes
from table.store import keys
from tests import rigs
from tests.friends.rigs import nearly_over
from tests.friends.tables import Table
from tests.friends.test_devices import link_from, spend
from tests.visitors import ClientVisitor

pytestmark = pytest.mark.storage
UNKNOWN = "abcdefghijklmnopqrstuvwxyz012345"


def key_cookies(visitor):
    cookies = visitor.client.cookies.values()
    return {cookie.key: cookie.value for cookie in cookies if cookie.key != "csrftoken"}


def clock_is_out(patch, years):
    now = timezone.now()
    patch.setattr(timezone, "now", lambda: now + timedelta(days=365 * years))


def test_a_key_lasts_400_days_and_is_renewed_once_a_day(visitor):
    visitor.start()
    (name,) = key_cookies(visitor)
    assert visitor.client.cookies[name]["max-age"] == 400 * 24 * 3600
    assert visitor.client.cookies[name]["httponly"]
    assert name not in visitor.client.get("/play/").cookies
    BrowserKey.objects.update(visited=date(2000, 1, 1))
    assert name in visitor.client.get("/play/").cookies
    assert BrowserKey.objects.get().visited == timezone.localdate()


@pytest.mark.parametrize("cookie", ["released", "new"])
def test_a_key_outlasts_a_server_that_lacks_it_and_a_game_begun_meanwhile(visitor, cookie):
    if cookie == "released":
        visitor.client.cookies["sessionid"] = rigs.key_to(rigs.seat_player())
    else:
        visitor.start()
    held, session = key_cookies(visitor), BrowserKey.objects.get()
    turn = str(rigs.current().turn_id)
    BrowserKey.objects.all().delete()
    assert "keeps its key" in visitor.get("/play/").text("#table")
    assert visitor.start().phase == "bid"
    assert held.items() <= key_cookies(visitor).items()
    session.save()  # the backup is restored
    assert visitor.get("/play/").hidden("/play/move/")["turn"] == turn


def test_another_django_site_on_the_same_address_neither_loses_nor_takes_a_key(visitor):
    visitor.become(rigs.seat_player(**rigs.SCENES["discard"]))
    visitor.client.cookies["sessionid"] = UNKNOWN  # the other site's, set over the released one
    assert visitor.get("/play/").phase == "discard"
    visitor.get("/privacy/")
    visitor.submit("/privacy/delete/")
    assert [key for key in key_cookies(visitor).values() if key] == [UNKNOWN]


@pytest.mark.parametrize("years", [-30, 30])
def test_a_wrong_clock_cuts_nobody_off(visitor, monkeypatch, years):
    visitor.start()
    with monkeypatch.context() as patch:
        clock_is_out(patch, years)
        assert visitor.get("/play/").phase == "bid"
    assert visitor.get("/play/").phase == "bid"


def test_a_renewal_that_cannot_be_written_does_not_hide_the_game(visitor, monkeypatch):
    def full(*args, **fields):
        raise OperationalError("database or disk is full")

    visitor.start()
    clock_is_out(monkeypatch, 1)
    monkeypatch.setattr(QuerySet, "update", full)
    assert visitor.get("/play/").phase == "bid"


@pytest.mark.parametrize("value", [UNKNOWN, "short", "\\000"])
def test_a_key_that_the_browser_proposes_is_never_adopted(visitor, value):
    visitor.start()
    (name,) = key_cookies(visitor)
    visitor.client.cookies.load(f'{name}="{value}"; sessionid="{value}"')
    visitor.start()
    assert Player.objects.count() == 2
    assert not keys.known([codes.digest(value)]).exists()


def test_deleting_says_nothing_was_deleted_where_the_key_is_unknown(visitor):
    visitor.start()
    form = visitor.get("/privacy/").hidden("/privacy/delete/")
    held = key_cookies(visitor)
    BrowserKey.objects.all().delete()
    assert "are deleted" not in visitor.post("/privacy/delete/", form).text("main")
    assert key_cookies(visitor) == held


def test_a_key_is_stored_only_as_its_digest(visitor):
    visitor.start()
    (key,) = key_cookies(visitor).values()
    assert key not in serializers.serialize(
        "json", [*BrowserKey.objects.all(), *Player.objects.all()]
    )
    visitor.client.cookies.clear()
    visitor.client.cookies["sessionid"] = BrowserKey.objects.get().digest[:32]
    assert not visitor.get("/play/").all("[data-phase]")


def holding_both(one, other):
    both = ClientVisitor()
    both.client.cookies.load(key_cookies(one) | key_cookies(other))
    return both


def test_two_known_keys_are_merged_and_each_then_finds_everything(visitor):
    older, newer = visitor, ClientVisitor()
    older.start(level="expert")
    newer.start(level="beginner")
    both = holding_both(older, newer)
    assert len(both.get("/history/").all(".game")) == 2
    assert Player.objects.get().level == "expert"
    for person in (older, newer):
        assert len(person.get("/history/").all(".game")) == 2


def test_two_keys_in_one_browser_count_as_one_browser(visitor):
    visitor.start()
    (other := ClientVisitor()).start()
    both = holding_both(visitor, other)
    spend(link_from(both), third := ClientVisitor())
    assert third.get("/devices/").text("#browsers").startswith("2 browsers")


def test_two_keys_to_seats_in_one_game_are_both_kept_alive_and_merged_once_it_is_over(db):
    table = Table("W").start()
    both = holding_both(table["S"], table["W"])
    BrowserKey.objects.update(visited=date(2000, 1, 1))
    assert both.get("/play/").text(".seat.at-W b") == "Owl"
    assert set(BrowserKey.objects.values_list("visited", flat=True)) == {timezone.localdate()}
    assert Player.objects.count() == 2
    nearly_over(table).play_until("game-over", random.Random(1))
    assert len(both.get("/history/").all(".game")) == 2
    assert Player.objects.count() == 1


def test_a_merge_that_cannot_be_written_does_not_hide_the_game(visitor, monkeypatch):
    def full(*args, **fields):
        raise OperationalError("database or disk is full")

    visitor.start()
    (other := ClientVisitor()).start()
    monkeypatch.setattr(QuerySet, "update", full)
    assert holding_both(visitor, other).get("/play/").phase == "bid"
