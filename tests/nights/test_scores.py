"""Entering and correcting the scores of tables with real cards."""

import pytest

from table.models import ScoreEntry
from tests.nights.parties import Night, send

pytestmark = [pytest.mark.django_db, pytest.mark.storage]


def test_a_phone_shows_its_table_and_only_its_own_score_form():
    night = Night()
    south, west, north, east = night.tables(1)[1]
    phone = night.claim(west)
    night.next_round()
    page = night.page(phone)
    assert page.text("#own h2") == f"Round 1: table 2, with {east}"
    assert f"against {south} and {north}" in page.text("#own")
    assert [form.attributes["data-table"] for form in page.all("form.score")] == ["2"]
    assert send(phone, "form.score", table=1, ns=5, ew=5).status == 403
    assert not page.all("#next-round, #night-link, .listed")


def test_entries_that_differ_are_put_to_the_organiser_who_sees_what_they_were():
    night = Night(4).claim_all()
    night.next_round()
    south, west, north, _ = night.tables(1)[0]
    night.score(1, 9, 4, by=night[south], lone_S=1)
    assert f"{south} entered 9–4 (lone marches: {south} 1)" in night.page(night[west]).text(
        "#tables"
    )
    night.score(1, 9, 4, by=night[north])
    assert "differ" not in night.page().text("main")
    night.score(1, 4, 9, by=night[west])
    assert "Entries differ at table 1 in round 1" in night.page().text("#next-step")
    assert night.next_round().status == 409

    night.score(1, 8, 4)
    assert "differ" not in night.page().text("main")
    assert night.points()[north] == 8
    was = night.organiser.get(f"{night.address}round/1/table/1/").all("#entries li")
    assert [one.text().split(" entered ")[1][:3] for one in was] == ["9–4", "9–4", "4–9", "8–4"]

    night.score(1, 4, 9, by=night[west])  # the organiser is told, and their score stands
    assert "Entries differ" in night.page().text("#next-step")
    assert night.points()[north] == 8
    night.score(1, 8, 4)
    assert night.next_round().status == 200


def test_a_player_can_correct_their_own_entry_and_a_second_tap_adds_none():
    night = Night(4)
    night.next_round()
    ann = night.claim("Ann")
    for score in ((4, 9), (9, 4), (9, 4)):
        night.score(1, *score, by=ann)
    assert ScoreEntry.objects.count() == 2
    assert "differ" not in night.page().text("main")
    assert night.points()[night.tables(1)[0][0]] == 9


@pytest.mark.parametrize(
    ("fields", "cause"),
    [
        ({"ns": 20, "ew": 15}, "takes at least 10 hands. A round has 8"),
        ({"ns": 3, "ew": 9, "lone_N": 1}, "A lone march scores 4"),
        ({"ns": 17, "ew": 0, "lone_S": 0, "lone_N": 0}, "with those lone marches"),
        ({"ns": -1, "ew": 9}, "whole number"),
        ({"ns": "", "ew": 9}, "whole number"),
        ({"ns": "4.5", "ew": 9}, "whole number"),
        ({"ns": "9" * 5000, "ew": 9}, "whole number"),
    ],
)
def test_an_impossible_score_is_refused_beside_its_form_and_kept_there(fields, cause):
    night = Night()
    night.next_round()
    page = night.score(2, **fields)
    assert (page.status, cause in page.text("[data-table='2'] #cause")) == (422, True)
    assert page.attribute("[data-table='2'] [name=ew]", "value") == str(fields["ew"])
    assert not ScoreEntry.objects.exists()


def test_only_the_organiser_can_say_that_a_table_stopped_early():
    night = Night(4, stick_the_dealer="on")
    night.next_round()
    assert night.score(1, 3, 2, by=night.claim("Ann"), stopped_early="on").status == 422
    assert night.score(1, 3, 2).all("[name=stopped_early]")
    assert night.score(1, " \uff13 ", "02", stopped_early="on").status == 200


def test_the_next_round_can_start_without_a_score_which_is_entered_later():
    night = Night()
    night.play_round((9, 4))
    refused = night.next_round()
    assert (refused.status, refused.text("#cause")) == (409, "There is no score yet from table 2.")
    assert "Round 1 lacks a score" in send(night.organiser, "[name=anyway]", anyway=1).text(
        "#next-step"
    )
    night.organiser.get(f"{night.address}round/1/table/2/")
    send(night.organiser, "form.score", ns=7, ew=2)
    assert sorted(night.points().values()) == [2, 2, 4, 4, 7, 7, 9, 9]


def test_once_the_night_is_over_a_players_change_of_mind_is_put_to_the_organiser():
    night = Night(4, rounds=1)
    night.next_round()
    ann = night.claim("Ann")
    night.score(1, 6, 7, by=ann)
    before = night.points()
    night.score(1, 14, 1, by=ann)
    assert night.points() == before
    assert "Two entries for a score differ" in night.page().text("#prizes")
    assert night.page().text("#tables p.aside") == "Ann entered 6–7. Ann entered 14–1."
