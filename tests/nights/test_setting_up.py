"""Setting a night up: its form and its list of players."""

import pytest

from table.models import Entrant, Player
from table.models import Night as Stored
from tests.nights.parties import Night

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
