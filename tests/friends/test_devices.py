"""A link brings a visitor's games to another browser."""

import random
from datetime import timedelta
from urllib.parse import urlsplit

import pytest
from django.core import serializers
from django.db.models import F

from table.models import Guest, Player, Transfer
from table.store import clean_up
from table.web.common import rates
from tests import rigs
from tests.friends.rigs import nearly_over, stored
from tests.friends.tables import Table
from tests.visitors import ClientVisitor
from tests.web.test_repeats import twin

pytestmark = [pytest.mark.storage, pytest.mark.django_db]


def link_from(person):
    person.get("/devices/")
    return urlsplit(person.submit("/devices/new/").attribute("a#transfer", "href")).path


def spend(link, person):
    person.get(link)
    return person.submit(link)


def playing(scene, **changes):
    (person := ClientVisitor()).become(rigs.seat_player(**rigs.SCENES[scene] | changes))
    return person


def reviews(person):
    return {link.attributes["href"] for link in person.get("/history/").all(".game a")}


def test_both_browsers_keep_working_on_one_game(visitor):
    phone = playing("discard")
    assert "Your games are here" in spend(link_from(phone), visitor).text()
    visitor.get("/play/")
    turn = visitor.move("discard 9C").hidden("/play/move/")["turn"]
    assert phone.get("/play/").hidden("/play/move/")["turn"] == turn
    assert phone.step(random.Random(1)).status == 200


def test_games_on_the_second_browser_are_merged_in_and_its_other_keys_follow(visitor):
    phone, desk = playing("discard", score=(1, 0)), playing("following", score=(0, 2))
    spend(link_from(desk), visitor)
    expected = reviews(phone) | reviews(desk)
    spend(link_from(phone), desk)
    for person in (phone, desk, visitor):
        assert reviews(person) == expected
        assert len(person.page.all("[name=game]")) == 2
        assert person.get("/play/").phase == "discard"
    assert Player.objects.count() == 1


def test_a_seat_with_friends_comes_along_from_either_browser():
    phone, table = playing("discard"), Table("N").start()
    spend(link_from(phone), table["N"])
    phone.get("/")
    assert phone.submit("/friends/return/").text(".seat.at-N b span") == "Fox"


def test_the_link_is_stored_only_as_a_digest_and_no_get_spends_it(visitor):
    link = link_from(playing("discard"))
    assert link.rpartition("/")[2] not in serializers.serialize("json", Transfer.objects.all())
    assert [visitor.get(link).status for _ in range(2)] == [200, 200]
    assert not visitor.get("/play/").all("[data-phase]")


@pytest.mark.parametrize("fault", ["spent", "expired", "mistyped"])
def test_a_link_that_is_no_good_says_so_and_changes_nothing(fault):
    link, late = link_from(playing("discard")), playing("following")
    form = late.get(link).hidden(link)
    if fault == "spent":
        spend(link, ClientVisitor())
    elif fault == "expired":
        Transfer.objects.update(expires=F("expires") - timedelta(minutes=10))
    else:
        link = link[:-1]
    before = stored()
    for page in (late.get(link), late.post(link, form)):
        assert (page.status, page.text("h1")) == (404, "That link does not work")
    assert stored() == before


def test_a_link_is_good_for_its_ten_minutes_and_is_then_cleared_away(visitor):
    link = link_from(playing("discard"))
    Transfer.objects.update(expires=F("expires") - timedelta(minutes=9))
    assert visitor.get(f"{link.upper().replace('/DEVICES/LINK', '/devices/link')}.").status == 200
    Transfer.objects.update(expires=F("expires") - timedelta(minutes=1))
    clean_up.prune()
    assert not Transfer.objects.exists()


def test_a_link_opened_where_it_was_made_is_not_spent(visitor):
    link = link_from(phone := playing("discard"))
    form = phone.get("/devices/").hidden("/devices/new/")
    assert "has those games already" in phone.post(link, form).text("#cause")
    assert spend(link, visitor).status == 200


def test_a_browser_with_nothing_to_bring_makes_no_link(visitor):
    assert not visitor.get("/devices/").all("form[action='/devices/new/']")
    token = visitor.get("/").hidden("/play/new/")
    assert (visitor.post("/devices/new/", token).status, Player.objects.count()) == (409, 0)


@pytest.mark.parametrize("started", [False, True])
def test_two_at_one_unfinished_table_are_refused_with_the_cause_and_keep_the_link(started):
    table = Table("W").start() if started else Table("W")
    link, before = link_from(table["S"]), stored()
    page = spend(link, table["W"])
    assert (page.status, stored()) == (409, before)
    assert "different seats at one friends’ table" in page.text("#cause")
    assert ("Finish that game" in page.text("#cause")) == started
    assert spend(link, table.leave("W")).status == 200


def test_two_who_have_finished_a_game_together_keep_both_sides_of_it():
    table = nearly_over(Table("W").start()).play_until("game-over", random.Random(1))
    grades = {
        link: person.get(link).text("[data-grade]")
        for person in table.people.values()
        for link in reviews(person)
    }
    spend(link_from(table["S"]), table["W"])
    assert Guest.objects.get().seat == "S"
    assert {
        link: table["W"].get(link).text("[data-grade]") for link in reviews(table["W"])
    } == grades
    assert "1 of 2" in table["W"].get("/history/").text(".figures")


def test_merging_never_opens_a_second_hand_of_one_deal():
    table = Table("WN").start()
    west = table.leave("W")
    spend(link_from(table["N"]), west)
    table.join("W", table.leave("N"))
    assert (table["W"].page.phase, table["W"].page.all(".card")) == ("waiting", [])


def test_deleting_on_one_device_deletes_for_both_and_kills_unused_links(visitor):
    spend(link_from(phone := playing("discard")), visitor)
    unused = link_from(phone)
    visitor.get("/privacy/")
    visitor.submit("/privacy/delete/")
    assert (phone.get("/history/").all(".game"), phone.get(unused).status) == ([], 404)


def test_links_are_limited(monkeypatch):
    monkeypatch.setitem(rates.LIMITS, "device links", rates.RateLimitItemPerHour(1))
    link_from(phone := playing("discard"))
    phone.get("/devices/")
    assert (phone.submit("/devices/new/").status, Transfer.objects.count()) == (429, 1)


def test_a_new_link_cancels_the_older_one(visitor):
    phone = playing("discard")
    older, newer = link_from(phone), link_from(phone)
    assert [visitor.get(link).status for link in (older, newer)] == [404, 200]


def test_a_merge_does_not_let_the_other_browsers_open_link_reach_these_games(visitor):
    phone, desk = playing("discard"), playing("following")
    desks_link = link_from(desk)
    spend(link_from(phone), desk)
    assert visitor.get(desks_link).status == 404


def test_a_link_made_under_a_clock_that_was_ahead_does_not_last(visitor):
    link = link_from(playing("discard"))
    Transfer.objects.update(expires=F("expires") + timedelta(days=730))
    assert visitor.get(link).status == 404


def test_the_other_browsers_are_counted_and_can_be_signed_out(visitor):
    phone, sign_out = playing("discard"), "form[action='/devices/sign-out/']"
    assert not phone.get("/devices/").all(sign_out)
    spend(first := link_from(phone), visitor)
    form = visitor.get("/privacy/").hidden("/privacy/delete/")
    open_link = link_from(visitor)
    page = phone.get("/devices/")
    assert page.text("#browsers").startswith("2 browsers have a key")
    assert "A link is open" in page.text("#browsers")

    page = phone.submit("/devices/sign-out/")
    assert (page.text("#browsers")[:14], page.all(sign_out)) == ("Only 1 browser", [])
    assert [visitor.post(link, form).status for link in (first, open_link)] == [404, 404]
    assert not visitor.get("/play/").all("[data-phase]")
    for path in ("/privacy/delete/", "/devices/sign-out/"):
        visitor.post(path, form)
    assert phone.get("/play/").phase == "discard"


def test_a_browser_that_was_signed_out_cannot_return_by_its_first_form(visitor):
    visitor.get("/")
    late = twin(visitor)
    visitor.submit("/play/new/")
    spend(link_from(visitor), other := ClientVisitor())
    other.submit("/devices/sign-out/")
    late.submit("/play/new/")
    assert Player.objects.count() == 2


@pytest.mark.parametrize("has_games", [False, True])
def test_a_repeat_from_the_same_browser_succeeds_whether_or_not_the_first_reply_came(has_games):
    link = link_from(phone := playing("discard"))
    desk = playing("following") if has_games else ClientVisitor()
    form = desk.get(link).hidden(link)
    twin(desk).post(link, form)
    for _ in range(2):
        assert "Your games are here" in desk.post(link, form).text("main")
    assert desk.get("/play/").phase == "discard"
    assert phone.get("/devices/").text("#browsers").startswith("2 browsers")


@pytest.mark.parametrize(
    "pasted",
    [
        "http://euchre.example.org/devices/link/{}",
        " My Euchre games https://euchre.example.org/devices/link/{}.\n",
        "<http://192.0.2.7:8000/devices/link/{}> see you",
        "{}",
    ],
)
@pytest.mark.parametrize("case", [str.lower, str.upper])
def test_a_link_can_be_pasted(visitor, pasted, case):
    link = link_from(playing("discard"))
    visitor.get("/devices/")
    page = visitor.submit("/devices/paste/", link=case(pasted.format(link.rpartition("/")[2])))
    assert page.text("h1") == "Bring your games here?"
    assert "Your games are here" in visitor.submit(link).text("main")


@pytest.mark.parametrize("pasted", ["hello", "http://euchre.example.org/join/" + "a" * 24, " "])
def test_pasting_something_else_says_so_and_keeps_it_in_the_box(visitor, pasted):
    visitor.get("/devices/")
    page = visitor.submit("/devices/paste/", link=pasted)
    assert (page.status, page.attribute("[name=link]", "value")) == (422, pasted)
    assert "link" in page.text("#cause")


def test_the_hosts_seat_is_the_one_that_a_merge_keeps():
    table = nearly_over(Table("WN").start()).play_until("game-over", random.Random(1))
    spend(link_from(table["N"]), table["S"])
    assert list(Guest.objects.order_by("pk").values_list("seat", flat=True)) == ["S", "W"]


def test_a_tip_seen_in_either_browser_stays_seen_after_a_merge():
    phone, desk = playing("discard"), playing("discard")
    for player, tip in zip(Player.objects.order_by("pk"), ("march", "euchre"), strict=True):
        Player.objects.filter(pk=player.pk).update(tips_seen={tip: "1.1"})
    spend(link_from(phone), desk)
    assert set(Player.objects.get().tips_seen) == {"march", "euchre"}
