"""Only "delete my history" drops a browser's key, and nothing replaces it."""

import re
from datetime import timedelta

import pytest
from django.contrib.sessions.models import Session
from django.db import OperationalError
from django.db.models import QuerySet
from django.utils import timezone

from table.models import Player
from tests import rigs

pytestmark = pytest.mark.storage
UNKNOWN = "abcdefghijklmnopqrstuvwxyz012345"


def key_cookies(visitor):
    cookies = visitor.client.cookies.values()
    return {cookie.key: cookie.value for cookie in cookies if cookie.key != "csrftoken"}


def clock_is_out(patch, years):
    now = timezone.now()
    patch.setattr(timezone, "now", lambda: now + timedelta(days=365 * years))


def test_a_session_lasts_400_days_and_is_renewed_once_a_day(visitor):
    visitor.start()
    (name,) = key_cookies(visitor)
    assert visitor.client.cookies[name]["max-age"] == 400 * 24 * 3600
    assert visitor.client.cookies[name]["httponly"]
    first = Session.objects.get()
    assert name not in visitor.client.get("/play/").cookies
    assert Session.objects.get().expire_date == first.expire_date
    Session.objects.update(session_data=re.sub(r"\d{4}-", "2000-", first.session_data))
    assert name in visitor.client.get("/play/").cookies
    assert Session.objects.get().expire_date > first.expire_date


@pytest.mark.parametrize("cookie", ["released", "new"])
def test_a_key_outlasts_a_server_that_lacks_it_and_a_game_begun_meanwhile(visitor, cookie):
    if cookie == "released":
        visitor.client.cookies["sessionid"] = rigs.session_key(rigs.seat_player())
    else:
        visitor.start()
    held, session = key_cookies(visitor), Session.objects.get()
    turn = rigs.current().turn
    Session.objects.all().delete()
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
    assert Session.objects.get().expire_date > timezone.now()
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
    assert not Session.objects.filter(pk__in=[UNKNOWN, "short"]).exists()


def test_deleting_says_nothing_was_deleted_where_the_key_is_unknown(visitor):
    visitor.start()
    form = visitor.get("/privacy/").hidden("/privacy/delete/")
    held = key_cookies(visitor)
    Session.objects.all().delete()
    assert "are deleted" not in visitor.post("/privacy/delete/", form).text("main")
    assert key_cookies(visitor) == held
