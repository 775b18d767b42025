"""Names and links, the organiser's powers, and what deleting leaves."""

import re
from datetime import timedelta
from urllib.parse import urlsplit

import pytest
from django.utils import timezone

from table.models import Entrant, Game, Guest, Party, Player, Sitting
from table.models import Night as Stored
from tests.nights.parties import Night, send
from tests.visitors import ClientVisitor

pytestmark = [pytest.mark.django_db, pytest.mark.storage]


def routes(night, module=""):
    """The address of each of a night's routes whose view is in that module."""
    from table.web.nights.urls import of_a_night  # only once the site's converters are known

    paths = (str(one.pattern) for one in of_a_night if one.callback.__module__.endswith(module))
    paths = (path.replace("<int:entrant_id>", str(Entrant.objects.first().pk)) for path in paths)
    return [night.address + re.sub("<.*?>", "1", path) for path in paths]


def token_of(person):
    return {
        "csrfmiddlewaretoken": person.get("/nights/").hidden("/nights/new/")["csrfmiddlewaretoken"]
    }


def add_me(night, name, person=None):
    (person := person or ClientVisitor()).get(night.link)
    return send(person, "#add-me", name=name)


def delete_history(person):
    person.get("/privacy/")
    assert "deleted" in person.submit("/privacy/delete/").text(".notice")


def test_a_stranger_can_open_nothing_and_a_player_can_change_nothing():
    night, stranger = Night(), ClientVisitor()
    night.next_round()
    ann = night.claim("Ann")
    stranger.start()
    before = list(Stored.objects.values()), list(Entrant.objects.values())
    for path in routes(night):
        tries = stranger.get(path), stranger.post(path, token_of(stranger))
        assert {page.status for page in tries} - {405} == {404}
    for_organisers = routes(night, "organising")
    assert len(for_organisers) == 12
    for path in for_organisers:
        assert ann.post(path, token_of(ann) | {"change": "remove"}).status == 403
    assert (list(Stored.objects.values()), list(Entrant.objects.values())) == before


def test_people_add_themselves_by_link_or_by_code():
    night, guest = Night(0), ClientVisitor()
    assert guest.get(
        f"/join/?code={night.page().text('#night-code').lower().replace(' ', '-')}"
    ).all("#add-me")
    assert not guest.client.cookies.keys() - {"csrftoken"}
    form = guest.page.hidden(night.link) | {"name": "  Zoë "}
    for _ in range(2):
        assert "You are Zoë" in guest.post(night.link, form).text("#own")
    assert night.page().text(".listed") == "Zoë has joined"
    assert add_me(night, "").status == add_me(night, "W" * 21).status == 422


def test_a_name_is_claimed_once_until_the_organiser_releases_it():
    night, other = Night(4), ClientVisitor()
    form = other.get(night.link).hidden(night.link) | {
        "entrant": Entrant.objects.get(name="Ann").pk
    }
    first = night.claim("Ann")
    assert "Someone has claimed the name Ann" in other.post(night.link, form).text("#cause")
    assert add_me(night, "ANN").status == 409
    assert Player.objects.count() == 2
    night.change("Ann", "release")
    assert night.page(first).status == 404
    assert "You are Ann" in add_me(night, "ann", other).text("#own")
    assert Entrant.objects.count() == 4


def test_removing_a_player_and_replacing_the_link_keeps_them_out_and_the_others_in():
    night = Night(5)
    ann, bob = night.claim("Ann"), night.claim("Bob")
    old = [
        night.link,
        night.page().attribute("#television", "href"),
        f"/join/?code={night.page().text('#night-code')}",
    ]
    night.change("Ann", "remove")
    night.in_settings("link")
    assert {ann.get(path.replace(" ", "")).status for path in (*old, night.address)} == {404}
    assert night.page(bob).status == 200
    assert "Ann" not in night.points()


def test_one_who_is_removed_after_playing_stays_in_the_standings():
    night = Night(5)
    night.play_round((9, 4))
    night.change(name := night.tables(1)[0][0], "remove")
    assert night.points()[name] == 9
    assert name not in night.tables(2)[0]


def hand_over(night):
    return urlsplit(night.in_settings("hand-over").attribute("#organiser-link", "href")).path


def test_the_organisers_power_is_handed_over_by_a_link_that_works_once():
    night, second, third = Night(4), ClientVisitor(), ClientVisitor()
    cancelled, link = hand_over(night), hand_over(night)
    assert second.get(cancelled).status == 404
    form = third.get(link).hidden(link)
    second.get(link)
    assert second.submit(link).all("#next-round")
    assert third.post(link, form).status == 404
    assert link.rpartition("/")[2] not in str(list(Stored.objects.values()))
    night.in_settings("alone")
    assert night.page(second).status == 404


def test_that_link_lasts_an_hour():
    link = hand_over(Night(4))
    Stored.objects.update(handover_at=timezone.now() - timedelta(minutes=61))
    assert ClientVisitor().get(link).status == 404


@pytest.mark.parametrize("cards", ["real", "screen"])
def test_a_players_deletion_leaves_the_standings_whole(cards):
    night = Night(4, cards=cards, hands=2, rounds=2).claim_all()
    night.next_round()
    night.score(1, 4, 1) if cards == "real" else night.finish_with_computers(1)
    before = night.points()
    night.page()
    night.organiser.post(f"{night.address}again/", token_of(night.organiser))
    delete_history(night["Ann"])
    before["A player"] = before.pop("Ann")
    assert night.points() == before
    assert not Entrant.objects.filter(name="Ann").exists()
    assert not Sitting.objects.filter(name="Ann").exists()
    for name in ("Bob", "Cy", "Di"):
        delete_history(night[name])
    assert sorted(float(row["points"]) for row in night.csv("standings")) == sorted(before.values())
    assert not Game.objects.exists()


def test_deleting_a_night_deletes_its_names_and_leaves_its_games_in_history():
    night = Night(9, cards="screen", hands=1)
    phones = [night.claim(table[0]) for table in night.tables(1)[:2] if table[0] != "Computer"]
    night.next_round()
    for table in (1, 3):
        night.finish_with_computers(table)
    assert "deleted" in night.in_settings("delete").text(".notice")
    assert not any(model.objects.exists() for model in (Stored, Entrant, Guest))
    assert set(Sitting.objects.values_list("name", flat=True)) == {""}
    assert not Party.objects.exclude(games__sittings__player__isnull=False).exists()
    assert "Euchre night" in phones[0].get("/history/").text(".game")
    for phone in phones:
        assert [phone.get(path).status for path in ("/", "/play/", "/friends/", night.address)] == [
            200,
            200,
            200,
            404,
        ]


def test_a_night_goes_with_its_last_organiser():
    night, second = Night(4), ClientVisitor()
    second.get(link := hand_over(night))
    second.submit(link)
    delete_history(night.organiser)
    assert night.page(second).all("#next-round")
    delete_history(second)
    assert not Entrant.objects.exists()


def bring(maker, other):
    maker.get("/devices/")
    link = urlsplit(maker.submit("/devices/new/").attribute("a#transfer", "href")).path
    other.get(link)
    return other.submit(link)


def test_a_device_link_brings_a_name_and_an_organisers_power_but_never_two_names():
    night = Night(4)
    ann, bob = night.claim("Ann"), night.claim("Bob")
    assert "different names at one Euchre night" in bring(ann, bob).text("#cause")
    bring(ann, night.organiser)
    for person in (ann, night.organiser):
        assert night.page(person).all("#next-round")
        assert "You are Ann" in person.page.text("#own")
