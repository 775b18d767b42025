"""What only the host can do, and what nobody can do to the host."""

import random
from urllib.parse import urlsplit

import pytest

from table.models import Guest
from tests.friends.rigs import dawdle, stand_in, stored, wait
from tests.friends.tables import Table, poll

pytestmark = [pytest.mark.storage, pytest.mark.django_db]


def send(person, path, **fields):
    """With nothing that names the table, as a script might."""
    token = person.get("/feedback/").hidden("/feedback/")["csrfmiddlewaretoken"]
    return person.post(path, {"csrfmiddlewaretoken": token, **fields})


def link(person):
    return urlsplit(person.get("/play/").attribute("a#invite", "href")).path


def test_replacing_the_link_ends_the_old_one_and_keeps_everyone_seated(visitor):
    table = Table("W")
    form = visitor.get(table.link).hidden(table.link) | {"seat": "N"}
    refresh = table["W"].page.attribute("#table", "data-way-back")
    qr = table["W"].page.attribute(".qr", "src")
    assert send(table["S"], "/friends/link/").status == 200
    assert {visitor.get(table.link).status, visitor.post(table.link, form).status} == {404}
    assert visitor.get(qr).status == 404
    table.link = link(table["S"])
    assert poll(table["W"]).attribute("a#invite", "href").endswith(table.link)
    assert table["W"].get(refresh).phase == "lobby"
    assert table.join("N").status == 200


@pytest.mark.parametrize("started", [False, True])
def test_the_host_removes_a_stranger_who_then_has_no_way_back(started):
    table = Table("WN").start() if started else Table("WN").look()
    stranger = table.people.pop("W")
    page = stranger.page
    assert send(table["S"], "/friends/remove/", seat=" w ").status == 200
    assert list(Guest.objects.values_list("seat", flat=True).order_by("pk")) == ["S", "N"]
    assert poll(stranger).status == 410
    told = stranger.get(page.attribute("#table", "data-way-back"))
    assert (told.status, "host removed you" in told.text("main")) == (404, True)
    code = link(table["S"]).rpartition("/")[2]
    for path in ("/", "/play/", "/friends/", "/history/", table.link):
        assert code not in stranger.get(path).html
    if started:
        assert table.look().play_until("hand-over", random.Random(1))


def test_the_seat_is_named_as_the_host_sees_it():
    table = Table("WNE")
    table.leave("S")  # so West is the host, and has North on the left
    send(table["W"], "/friends/remove/", seat="W")
    assert set(Guest.objects.values_list("seat", flat=True)) == {"W", "E"}


def test_removing_asks_first_and_a_second_tap_removes_nobody_else():
    table = Table("W").look()
    before = stored()
    page = table["S"].get(table["S"].page.attribute("a[href^='/friends/remove/']", "href"))
    assert (page.text("h1"), stored()) == ("Remove Owl?", before)
    form = page.hidden("/friends/remove/")
    table["S"].post("/friends/remove/", form)
    table.link = link(table["S"])
    table.join("W")
    assert table["S"].post("/friends/remove/", form).status == 200
    assert Guest.objects.count() == 2


@pytest.mark.parametrize("seat", ["S", "E", "", "left"])
def test_a_seat_with_nobody_to_remove_is_refused_with_the_cause(seat):
    table, before = Table("W"), stored()
    page = send(table["S"], "/friends/remove/", seat=seat)
    assert (page.status, "seat" in page.text("#cause"), stored()) == (422, True, before)


@pytest.mark.parametrize("started", [False, True])
def test_a_guest_has_none_of_the_hosts_powers_even_while_the_host_is_away(started):
    table = Table("W").start() if started else Table("W")
    wait(3600, seat="S")
    page, before = table["W"].get("/play/"), stored()
    assert not page.all("a[href^='/friends/free/'], a[href^='/friends/remove/'], [form=new-link]")
    fields = {"seat": "E", "absent": Guest.objects.get(seat="S").pk}
    for path in ("/friends/link/", "/friends/remove/", "/friends/free/"):
        page = send(table["W"], path, **fields)
        assert (page.status, "host" in page.text("#cause"), stored()) == (409, True, before)


def test_a_guest_may_lend_the_hosts_seat_and_the_host_stays_host():
    table = Table("W").start()
    host = stand_in(table, "S", asker="W")
    assert not table["W"].page.all("a[href^='/friends/free/']")
    assert send(host, "/friends/remove/", seat="W").status == 200


def test_a_host_who_has_left_the_lobby_open_for_five_minutes_holds_nobody_up():
    table = Table("W")
    dawdle(290)
    assert poll(table["W"]).status == 204
    assert table["W"].move("start").status == 422
    dawdle(10)
    assert poll(table["W"]).enabled == ["start"]
    assert table["W"].move("start").status == 200
