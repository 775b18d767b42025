"""A night with real cards, from its form to its podium."""

from urllib.parse import urlsplit

import pytest

from table.models import Entrant, Player, ScoreEntry
from table.models import Night as Stored
from tests.nights.parties import NAMES, Night, send
from tests.visitors import ClientVisitor

pytestmark = [pytest.mark.django_db, pytest.mark.storage]


def test_the_landing_page_leads_to_the_form_and_the_list_is_shown_as_read(visitor):
    assert visitor.get("/").all("a[href='/nights/']")
    night = Night(names="Players:\n1. Ann\n\n2. Bob, Cy\tDi\nann", title=" Friday\n club ")
    page = night.page()
    assert page.text("h1") == "Friday club"
    assert page.text(".listed") == "Ann Bob Cy Di ann (2)"
    assert "More than one player is called Ann" in page.text("#list")
    assert "5 players at 1 table, with one sitting out in turn" in page.text("#next-step")
    assert "about 1 hour 20 minutes" in page.text("#next-step")


@pytest.mark.parametrize(
    ("fields", "cause"),
    [
        ({"rounds": ""}, "from 1 to 50 rounds"),
        ({"rounds": "51"}, "from 1 to 50 rounds"),
        ({"rounds": "two"}, "from 1 to 50 rounds"),
        ({"hands": "0"}, "from 1 to 24 hands"),
        ({"format": "swiss"}, "rotate, ladder or pairs"),
        ({"cards": "wet"}, "real or screen"),
        ({"cards": "real", "duplicate": 1}, "on screens"),
        ({"duplicate": 1, "misdeal": "on"}, "cannot have misdeals"),
        ({"title": "x" * 61}, "up to 60 characters"),
        ({"house_rules": 1, "no_such_rule": "on"}, "no_such_rule"),
        ({"names": "Ann\n" + "W" * 21}, "W" * 21),
        (
            {"names": "\n".join(f"P{at}" for at in range(201))},
            "up to 200 players, and that list has 201",
        ),
    ],
)
def test_a_wrong_field_is_refused_with_its_cause_and_the_list_is_kept(visitor, fields, cause):
    visitor.get("/nights/")
    fields = {"names": "Ann\nBob", "rounds": 3} | fields
    page = visitor.submit("/nights/new/", **fields)
    assert (page.status, cause in page.text("#cause")) == (422, True)
    assert page.text("textarea") == " ".join(fields["names"].split())
    assert not Stored.objects.exists()
    assert not Player.objects.exists()


def test_a_second_copy_of_the_form_finds_the_night_and_a_changed_one_makes_another(visitor):
    form = visitor.get("/nights/").hidden("/nights/new/") | {"names": "Ann", "rounds": 3}
    for _ in range(2):
        visitor.post("/nights/new/", form)
    assert Stored.objects.count() == 1
    visitor.post("/nights/new/", form | {"rounds": 4})
    assert len(visitor.get("/nights/").all(".nights a")) == 2


def test_too_many_new_nights_are_refused_and_the_list_is_kept(visitor):
    for _ in range(62):
        visitor.get("/nights/")
        page = visitor.submit("/nights/new/", names="Ann", rounds=1)
    assert (page.status, page.text("textarea")) == (429, "Ann")
    assert "60 new nights per minute" in page.text("#cause")


def test_a_rotating_plan_is_known_whole_and_is_the_one_that_is_played():
    night = Night(9, rounds=4)
    before = night.csv("plan")
    assert list(before[0]) == ["round", "table", "south", "west", "north", "east"]
    assert [row["table"] for row in before] == ["1", "2", ""] * 4
    night.play_round((9, 4), (6, 6))
    night.play_round((9, 4), (6, 6))
    assert night.csv("plan") == before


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


def test_a_second_tap_starts_no_second_round():
    night = Night(4)
    form = night.page().hidden(f"{night.address}next/") | {"anyway": 1}
    for _ in range(2):
        page = night.organiser.post(f"{night.address}next/", form)
    assert "Round 1 of 3" in page.text("#next-step")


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


def test_a_late_arrival_and_a_leaver_change_only_the_rounds_to_come():
    night = Night(9, rounds=4)
    night.play_round((9, 4), (6, 7))
    first, leaver = night.tables(1), night.tables(1)[0][0]
    night.add("Zed")
    night.change(leaver, "leave")
    assert night.tables(1) == first
    for row in night.csv("plan")[3:]:
        assert leaver not in row.values()
    assert "Zed" in [name for table in night.tables(2) for name in table]
    assert night.points()[leaver] == 9
    night.change(leaver, "return")
    assert sum(leaver in row.values() for row in night.csv("plan")) == 4


def test_a_second_copy_of_the_form_adds_nobody_twice_and_the_list_stops_at_200():
    night = Night(4)
    form = night.page().hidden(f"{night.address}add/") | {"names": "Zed, Ann"}
    for _ in range(2):
        night.organiser.post(f"{night.address}add/", form)
    assert Entrant.objects.count() == 6
    page = night.add(names := "\n".join(f"P{at}" for at in range(195)))
    assert (page.status, page.text("#cause")) == (
        409,
        "A night can have up to 200 players, and that makes 201.",
    )
    assert page.text("textarea").split() == names.split()


def test_a_ladder_waits_for_every_score_and_moves_the_winners_up():
    night = Night(format="ladder")
    night.play_round((9, 4))
    assert night.next_round(anyway=1).status == 409
    night.score(2, 3, 8)
    (top, foot) = night.tables(1)
    assert not night.tables(2)
    night.next_round()
    assert set(night.tables(2)[0]) == {*top[::2], *foot[1::2]}


def partners(night, round_number):
    return {frozenset(table[side::2]) for table in night.tables(round_number) for side in (0, 1)}


def test_fixed_pairs_keep_together_and_one_who_is_left_alone_gets_the_next_to_come():
    night = Night(names="Ann & Bob\nCy & Di\nEd & Flo\nGus", format="pairs")
    assert "Gus has no partner" in night.next_round().text("#cause")
    night.add("Hal")
    night.change("Ann", "partner", partner=Entrant.objects.get(name="Cy").pk)
    night.play_round((9, 4), (6, 7))
    couples = {frozenset(pair.split()) for pair in ("Ann Cy", "Bob Di", "Ed Flo", "Gus Hal")}
    assert partners(night, 1) == partners(night, 3) == couples
    night.change("Hal", "leave")
    assert "Gus" in [row["south"] for row in night.csv("plan") if not row["table"]]
    night.add("Zed")
    assert frozenset({"Gus", "Zed"}) in partners(night, 2)


def test_the_end_has_a_podium_and_a_csv_and_the_night_can_be_had_again():
    night = Night(5, rounds=2, title="Friday", canadian_loner="on")
    night.play_round((10, 3))
    night.next_round()
    marcher = night.tables(2)[0][1]
    page = night.score(1, 5, 8, lone_W=2)
    rows = night.csv("standings")
    assert list(rows[0])[:5] == ["place", "name", "points", "rounds_won", "lone_marches"]
    assert [float(row["points"]) for row in rows] == sorted(night.points().values(), reverse=True)
    assert rows[0]["name"] in page.text(".podium .place-1")
    assert f"Most lone marches: {marcher}, with 2." in page.text("#prizes")
    assert not page.all("#next-round")

    form = night.page().hidden(f"{night.address}again/")
    for _ in range(2):
        again = night.organiser.post(f"{night.address}again/", form)
    assert Stored.objects.count() == 2
    assert (again.text("h1"), again.text(".listed")) == ("Friday", " ".join(NAMES[:5]))
    assert "Canadian loner" in again.text("#options")
    assert urlsplit(again.attribute("a#night-link", "href")).path != night.link


def test_the_rounds_can_be_cut_short_or_added_to_but_nothing_else_once_play_has_begun():
    night = Night(4)
    night.play_round((9, 4))
    planned = night.tables(2)
    assert night.in_settings("settings", rounds=2).status == 200
    assert (night.tables(2), night.tables(3)) == (planned, [])
    assert night.in_settings("settings", rounds=1).all(".podium")
    assert night.in_settings("settings", rounds=5).all("#next-round")
    assert len(night.tables(5)) == 1
    assert night.in_settings("settings", rounds=5, format="ladder").status == 409
    night.play_round((9, 4))
    assert night.in_settings("settings", rounds=1).status == 409


@pytest.mark.parametrize(
    ("size", "options", "cause"),
    [
        (3, {}, "four players, and has 3"),
        (0, {"cards": "screen"}, "someone"),
        (4, {"duplicate": 1}, "five"),
    ],
)
def test_a_round_needs_enough_players(size, options, cause):
    page = Night(size, **options).next_round()
    assert (page.status, cause in page.text("#cause")) == (409, True)


def test_names_stay_text_on_every_page_and_in_the_csv():
    night = Night(names="<b id=x>A</b>\n=1+1\n@SUM(A1)\nسلم", title="<i id=x>Night</i>", rounds=1)
    night.play_round((9, 4))
    tv = night.page().attribute("#television", "href")
    own = [night.address + path for path in ("", "plan/", "score-cards/", "round/1/table/1/")]
    for path in (*own, tv, night.link):
        page = night.organiser.get(path)
        assert "<b id=x>A</b>" in page.text()
        assert not page.all("#x")
    assert (
        set(night.points())
        == set(night.tables(1)[0])
        == {"<b id=x>A</b>", "'=1+1", "'@SUM(A1)", "سلم"}
    )


def test_a_page_that_follows_the_night_gets_204_until_it_changes():
    night = Night(4)
    for address, person in (
        (night.address, night.organiser),
        (night.page().attribute("#television", "href"), ClientVisitor()),
    ):
        again = f"{address}?stamp={person.get(address).attribute('[data-follow]', 'data-stamp')}"
        assert person.get(again).status == 204
        night.add("Zed")
        assert person.get(again).status == 200


def test_each_score_card_has_its_players_rounds():
    night = Night(5, rounds=5)
    cards = night.organiser.get(f"{night.address}score-cards/").all(".score-cards section")
    anns = [row.css("td")[1].text() for row in cards[0].css("tbody tr")[:5]]
    assert len(cards) == 5
    assert sorted(anns) == ["Bob", "Cy", "Di", "Ed", "Sit out"]


def test_a_round_that_was_started_too_soon_can_be_taken_back_until_it_scores():
    night = Night(9)
    plan = night.csv("plan")
    night.next_round()
    for _ in range(2):
        assert "Not started yet" in night.take_back(1).text("#next-step")
    assert night.csv("plan") == plan
    night.next_round()
    night.add("Zed")
    night.csv("plan")
    night.take_back(1)
    assert sum("Zed" in row.values() for row in night.csv("plan")) == 3
    night.play_round((9, 4))
    assert night.take_back(1).status == 409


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
