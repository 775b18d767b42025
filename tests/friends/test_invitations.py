"""Opening a table, and taking a seat by its link."""

import random
import re

import pytest
import segno

from table.models import Face, Guest, Party, Player
from table.web.common import links, rates
from tests import rigs
from tests.friends.rigs import nearly_over, stored, wait
from tests.friends.tables import Table, poll
from tests.servers import ROOT, Server
from tests.visitors import ClientVisitor, WebVisitor

pytestmark = [pytest.mark.storage, pytest.mark.django_db]


def seats_on_offer(page):
    return [button.attributes["value"] for button in page.all("button[name=seat]")]


def test_the_landing_page_offers_friends_after_play(visitor):
    controls = [node.text().strip() for node in visitor.get("/").all(".hero :is(a, button)")]
    assert controls[:2] == ["Play", "I know how to play"]
    assert controls[2:] == ["Play with friends", "Run a Euchre night", "The daily five"]


def test_only_the_host_can_start_and_nobody_can_move_before_that():
    table = Table("N").look()
    assert [(one.page.phase, one.page.enabled) for one in table.people.values()] == [
        ("lobby", ["start"]),
        ("lobby", []),
    ]
    before = stored()
    assert "It is for Fox to start" in table["N"].move("start").text("#cause")
    assert [table["S"].move(action).status for action in ("pass", "deal")] == [422, 422]
    assert stored() == before


def test_a_second_tap_on_start_deals_nothing_more():
    host = Table("N")["S"]
    lobby = host.get("/play/")
    host.move("start")
    before, host.page = stored(), lobby
    assert (host.move("start").status, stored()) == (409, before)


def test_a_host_who_has_gone_holds_nobody_up():
    table = Table("N")
    wait(60, seat="S")
    assert table["N"].get("/play/").enabled == ["start"]
    assert table["N"].move("start").status == 200


def test_a_guest_sees_who_sits_where_and_the_rules_and_no_get_takes_a_seat(visitor):
    table = Table("W", target=10, hints="on", face="bear")
    before = stored()
    page = visitor.get(table.link)
    assert page.text(".chair.at-S, .chair.at-W") == "Bear Fox"
    assert page.text("[name=seat] small") == "Bear’s partner Fox’s partner"
    assert (seats_on_offer(page), stored()) == (["N", "E"], before)
    assert "Games to 10. Hints are allowed." in page.text()


def test_a_computer_partner_is_an_expert_and_other_computers_are_as_chosen():
    Table("N", level="beginner").start()
    Table("W", level="beginner").start()
    beside, against = (party.hand.levels for party in Party.objects.order_by("pk"))
    assert (beside["W"], beside["E"]) == ("beginner", "beginner")
    assert (against["N"], against["E"]) == ("expert", "expert")


def test_no_two_at_a_table_have_the_same_face_and_the_chosen_one_is_remembered():
    table = Table(face="cat")
    assert not ClientVisitor().get(table.link).all("[name=face][value=cat]")
    table.join("N", face="cat")
    table.join("W")
    assert [guest.face for guest in Guest.objects.order_by("pk")] == ["cat", "fox", "owl"]
    assert table["N"].get("/friends/").attribute("[name=face][checked]", "value") == "cat"


def test_each_of_the_dozen_faces_is_drawn():
    drawn = re.findall('<g id="([a-z]+)"', (ROOT / "table/static/table/faces.svg").read_text())
    assert len(Face) == 12
    assert set(Face.values) <= set(drawn)


@pytest.mark.parametrize(
    ("chairs", "fields", "status", "cause"),
    [
        ("N", {"seat": "N"}, 409, "Owl has taken that seat"),
        ("N", {"seat": "S"}, 409, "Fox has taken that seat"),
        ("WNE", {"seat": "N"}, 409, "This table is full"),
        ("", {"seat": "X"}, 422, "no such seat"),
        ("", {}, 422, "no such seat"),
        ("", {"seat": "N", "face": "<b>wolf"}, 422, "no such face"),
    ],
)
def test_a_refused_join_says_why_and_stores_nothing(visitor, chairs, fields, status, cause):
    table = Table()
    visitor.get(table.link)
    for chair in chairs:
        table.join(chair)
    before = stored()
    page = visitor.submit(table.link, **fields)
    assert (page.status, stored()) == (status, before)
    assert cause in page.text("#cause")
    assert not [name for name in visitor.client.cookies if name.startswith("euchre_")]


def test_an_ended_table_and_a_mistyped_link_say_so(visitor):
    table = Table().start()
    form = visitor.get(table.link).hidden(table.link) | {"seat": "N"}
    table.leave("S")
    before, wrong = stored(), table.link[:-2]
    pages = [visitor.get(table.link), visitor.post(table.link, form)]
    pages += [visitor.get(wrong), visitor.post(wrong, form), visitor.get("/join/%00é")]
    assert [page.status for page in pages] == [410, 409, 404, 404, 404]
    assert [page.text("h1") for page in pages[1:3]] == ["This table has ended", "No such table"]
    assert stored() == before


@pytest.mark.parametrize("typed", ["{}/", "{}.", "{})", "{}%20", "{}?fbclid=1", "%20{}%0A"])
def test_a_link_opens_with_what_messages_and_typing_add_to_it(visitor, typed):
    code = Table().link.removeprefix("/join/")
    for spelling in (code, code.upper()):
        assert seats_on_offer(visitor.get(f"/join/{typed.format(spelling)}")) == ["W", "N", "E"]


def test_a_seat_and_a_face_may_come_in_any_case():
    Table().join(" n ", face="Frog ")
    assert Guest.objects.filter(seat="N", face="frog").exists()


def test_a_form_sent_twice_opens_one_table_and_takes_one_seat():
    def twice(path, page_with_form, **fields):
        form = (person := ClientVisitor()).get(page_with_form).hidden(path) | fields
        token = person.client.cookies["csrftoken"].value
        person.post(path, form)
        person.client.cookies.clear()  # the first reply, with its cookie, was lost
        person.client.cookies["csrftoken"] = token
        return person.post(path, form)

    link = twice("/friends/new/", "/friends/").attribute("a#invite", "href")
    path = link.removeprefix("http://testserver")
    assert twice(path, path, seat="N").phase == "lobby"
    assert [model.objects.count() for model in (Party, Guest, Player)] == [1, 2, 2]


def test_nobody_holds_two_seats_but_a_guest_may_change_before_the_start():
    table = Table()
    form = (guest := ClientVisitor()).get(table.link).hidden(table.link)
    guest.post(table.link, form | {"seat": "W"})
    assert guest.post(table.link, form | {"seat": "N"}).status == 409
    guest.get("/play/")
    assert guest.submit("/friends/seat/", to="S").status == 409
    assert guest.submit("/friends/seat/", to="N").text("#chairs .at-N b") == "Fox"
    table.start()
    assert "seats are settled" in guest.submit("/friends/seat/", to="E").text("#cause")


def test_one_who_joins_a_game_under_way_sees_no_card_until_the_next_deal():
    table, rng = Table().start(), random.Random(1)
    page = table.join("N")
    assert (page.phase, page.all(".card"), page.enabled) == ("waiting", [], [])
    assert table["N"].get("/play/position/").status == 404
    table["N"].page = page
    assert "next deal" in table["N"].move("pass").text("#cause")
    review = table.play_until("hand-over", rng)["S"].page.attribute("#review", "href")
    assert table["N"].send("GET", review, None, {}).status == 404
    assert len(table["N"].move("deal").all(".south .hand")[-1].css(".card")) >= 5


def test_the_invitation_leads_to_the_present_game():
    table, rng = Table("N").start(), random.Random(2)
    nearly_over(table).play_until("game-over", rng)["S"].submit("/friends/again/")
    page = table["N"].get(table.link)
    assert (page.score, page.phase == "game-over") == ((0, 0), False)
    table["N"].start()
    assert "Back to your seat" in table["N"].get(table.link).text("main button")
    assert table["N"].submit("/friends/return/").all("[data-poll]")


def test_a_game_alone_waits_untouched_and_the_landing_page_offers_both(visitor):
    alone = visitor.become(rigs.seat_player(**rigs.SCENES["discard"], score=(1, 2)))
    assert not alone.all("[data-poll]")
    Table("N", host=visitor, target=10).start()
    landing = visitor.get("/")
    assert landing.text(".hero button") == "Continue Back to your table with Owl at 0–0"
    resumed = visitor.submit("/play/resume/")
    assert resumed.hidden("/play/move/")["turn"] == alone.hidden("/play/move/")["turn"]
    assert (resumed.all("[data-poll]"), Player.objects.earliest("pk").current.game.target) == (
        [],
        5,
    )
    visitor.get("/history/")
    assert visitor.submit("/play/resume/").all("[data-poll]")


def test_a_friends_tab_plays_on_after_another_tab_has_started_a_game_alone():
    table = Table("WNE").start()
    mover = table.mover
    friends_tab = mover.page
    mover.start()
    mover.page = friends_tab
    assert poll(mover).status == 204
    assert mover.move("pass").phase == "waiting"


def test_a_newcomer_is_offered_the_lesson_and_it_still_opens_the_first_game_alone():
    table = Table("N")
    assert table["N"].page.all(".room a[href='/practice/lesson/']")
    assert not table.start()["N"].page.all("[data-lesson]")
    assert table["N"].start().all("[data-lesson]")


@pytest.mark.parametrize("kind", ["new tables", "tries to join a table"])
def test_tables_and_joins_are_limited(monkeypatch, visitor, kind):
    table = Table()
    path, page = ("/friends/new/", "/friends/") if kind == "new tables" else [table.link] * 2
    visitor.start()
    form = visitor.get(page).hidden(path) | {"seat": "N"}
    monkeypatch.setitem(rates.LIMITS, kind, rates.RateLimitItemPerMinute(1))
    assert visitor.post(path, form).status == 200
    before = stored()
    refused = visitor.post(path, form | {"once": "another"})
    assert (refused.status, stored()) == (429, before)
    assert kind in refused.text()


def test_the_qr_code_holds_the_invitation():
    host = Table()["S"]
    link, picture = host.page.attribute("a#invite", "href"), host.page.attribute(".qr", "src")
    path = re.search(' d="[^"]+"', segno.make_qr(link).svg_inline())[0]
    assert path in host.get(picture).html


@pytest.mark.parametrize(
    ("host", "everywhere", "address", "warned"),
    [
        ("127.0.0.1:8000", False, "http://127.0.0.1:8000/", True),
        ("localhost:8000", True, "http://192.168.1.20:8000/", False),
        ("[::1]:8000", True, "http://192.168.1.20:8000/", False),
        ("0.0.0.0:8000", True, "http://192.168.1.20:8000/", False),
        ("den.local:8000", True, "http://den.local:8000/", False),
    ],
)
def test_the_link_is_one_that_another_phone_can_open_or_the_page_says_how_to_get_one(
    monkeypatch, host, everywhere, address, warned
):
    monkeypatch.setattr(links, "listening_everywhere", everywhere)
    monkeypatch.setattr(links, "home_address", lambda: "192.168.1.20")
    page = Table(host=ClientVisitor(HTTP_HOST=host))["S"].page
    assert page.attribute("a#invite", "href").startswith(address)
    assert ("--host 0.0.0.0" in page.text()) is warned


def test_a_server_that_listens_everywhere_gives_the_address_that_it_printed(new_folder):
    with Server(new_folder(), "--host", "0.0.0.0") as server:
        lobby = Table(visitor=lambda: WebVisitor(server.url))["S"].page
    printed = re.findall(r"http://\S+/", server.greeting)
    assert lobby.attribute("a#invite", "href").startswith(printed[-1])
