"""Dates follow the browser's locale, and nothing else does."""

import pytest

from table.models import Game
from tests.visitors import ClientVisitor


@pytest.mark.parametrize(
    ("accepted", "written", "first_day"),
    [
        ("en-US,en;q=0.9", "Dec. 30, 2026", "Su"),
        ("en-GB,en;q=0.9", "30 Dec 2026", "Mo"),
        ("de-DE", "30. Dezember 2026", "Mo"),
        ("", "30 Dec 2026", "Mo"),
        ("../x;q=no", "30 Dec 2026", "Mo"),
    ],
)
def test_a_date_and_the_week_are_the_locales(db, accepted, written, first_day):
    visitor = ClientVisitor(HTTP_ACCEPT_LANGUAGE=accepted)
    visitor.start()
    Game.objects.update(day="2026-12-30")
    assert visitor.get("/history/").text(".game .aside").endswith(written)
    assert visitor.get("/daily/?day=2020-01-01").text(".calendar th").startswith(first_day)


def test_numbers_and_errors_stay_in_english(db):
    visitor = ClientVisitor(HTTP_ACCEPT_LANGUAGE="de")
    visitor.start(lesson=0)
    page = visitor.move(visitor.page.enabled[0])
    assert not page.all("[data-pause*=',']")
    assert page.all("[data-pause*='.']")
    assert visitor.get("/").attribute("html", "lang") == "en"
