"""The names that people type."""

import json
import random

import pytest

from table.models import Player, Sitting
from tests.friends.rigs import stack, stored
from tests.friends.tables import Table
from tests.visitors import ClientVisitor

pytestmark = [pytest.mark.django_db, pytest.mark.storage]
MARKUP = "<b>\"A\" & 'B'</b>\\1"
ARABIC = "ليلى"


def names_at(person):
    return sorted(json.loads(person.get("/play/").attribute("#table", "data-people")).values())


def rename(person, **fields):
    person.get("/friends/you/")
    return person.submit("/friends/you/", **fields)


@pytest.mark.parametrize(
    ("typed", "shown"),
    [
        ("  Mary \t Ann\n", "Mary Ann"),
        ("Zoe\u0308", "Zoë"),
        ("李小龙", "李小龙"),
        ("🃏" * 20, "🃏" * 20),
        ("A\0n\u202en", "Ann"),
        (ARABIC, f"\u2068{ARABIC}\u2069"),
        (MARKUP, MARKUP),
        ("", "Fox"),
        (" \u200b ", "Fox"),
        ("north", "north (Fox)"),
        ("You", "You (Fox)"),
    ],
    ids=ascii,
)
def test_a_name_is_shown_as_it_was_meant(typed, shown):
    assert names_at(Table(name=typed)["S"]) == [shown]


def test_two_people_with_one_name_are_told_apart_by_their_faces():
    table = Table(name="Pat")
    table.join("N", name="pat", face="owl")
    assert names_at(table["S"]) == ["Pat (Fox)", "pat (Owl)"]


def test_an_overlong_name_is_refused_with_the_limit_and_stays_in_its_box():
    table, long = Table(), "x" * 21
    before, stranger = stored(), ClientVisitor()
    stranger.get("/friends/")
    for page in (
        stranger.submit("/friends/new/", name=long),
        table.join("N", name=long),
        rename(table["S"], name=long),
    ):
        assert (page.status, page.attribute("[name=name]", "value")) == (422, long)
        assert page.text("#cause") == "A name can have up to 20 characters, and that has 21."
    assert stored() == before


def test_a_name_stays_text_at_the_table_and_in_the_coach_and_reviews(monkeypatch):
    stack(monkeypatch, N="JH JD AH KH QH", dealer="W")
    table = Table(hints="on")
    table.join("N", name=MARKUP)
    pages = [table["S"].get("/play/"), ClientVisitor().get(table.link)]
    table.start()
    pages.append(table["S"].page)
    table["N"].move("order")
    table.look()
    while table.mover is not table["S"]:
        table.step(random.Random(1))
    pages.append(table["S"].get("/play/hint/"))
    review = table.play_until("-over", random.Random(1))["S"].page.attribute("a#review", "href")
    pages += [table["S"].page, table["S"].get(review), table["S"].get("/history/")]
    for page in pages:
        assert MARKUP in page.text()
        assert MARKUP not in page.html
    assert "North" not in pages[-2].text("main")


def test_north_is_marked_as_the_partner(visitor):
    assert visitor.start().text(".seat b small") == "Partner"


def test_a_name_is_remembered_and_can_be_changed_or_taken_back():
    table = Table("N", name="Ann").start()
    assert table["S"].get("/friends/").attribute("[name=name]", "value") == "Ann"
    rename(table["S"], name="Annie", face="pig")
    assert "Annie" in names_at(table["N"])
    rename(table["S"], name="")
    assert "Pig" in names_at(table["N"])
    assert not Sitting.objects.exclude(name="").exists()


def test_a_face_that_another_has_cannot_be_taken():
    table = Table()
    table.join("N", face="owl")
    assert rename(table["S"], face="owl").status == 409


def test_a_name_goes_with_its_owners_history_and_never_with_feedback():
    table = Table("N", name="Wilhelmina").start().play_until("-over", random.Random(1))
    assert not table["S"].get("/feedback/").all("[value*=Wilhelmina]")
    assert "Wilhelmina" in table["N"].get("/history/").text()
    table["S"].get("/privacy/")
    table["S"].submit("/privacy/delete/")
    assert "Wilhelmina" not in table["N"].get("/history/").html + table["N"].get("/play/").html
    assert not any(model.objects.exclude(name="").exists() for model in (Player, Sitting))
