from datetime import date
from urllib.parse import urlencode

import pytest

from table.coach.grading import grades
from table.models import Choice, Game, Hand, Review
from table.store import reviews
from tests import rigs
from tests.web.test_play import scene


@pytest.fixture
def twelve_games(visitor):
    """Two a day, from 1 March."""
    rigs.seat_player()  # someone else's, so that a game's number is not its key
    player = None
    for number in range(12):
        player = rigs.seat_player(**rigs.SCENES["thrown in"], player=player)
        Game.objects.filter(pk=player.current.game_id).update(day=date(2026, 3, 1 + number // 2))
    visitor.become(player)
    return player


def found(visitor, query):
    return visitor.get(f"/history/?{query}").text(".game .ordinal")


def test_games_are_found_by_number_and_by_date(visitor, twelve_games):
    assert found(visitor, "page=2") == "Game 2: Game 1:"
    for typed in (
        "2",
        "+2+",
        "02",
        "%232",
        "Game+2",
        "game+%232",
        "No.+2",
        "\N{FULLWIDTH DIGIT TWO}",
    ):
        assert found(visitor, f"number={typed}&date=") == "Game 2:"
    for typed in ("2026-03-02", "2+Mar+2026", "+2+march+2026"):
        assert found(visitor, f"number=&date={typed}") == "Game 4: Game 3:"
    for query in ("number=13", "date=2026-04-01", "number=1&date=2026-03-02"):
        assert not found(visitor, query)
        assert "No games found" in visitor.page.text(".found")
    for query, cause in (("number=two", "whole number"), ("date=2026-02-30", "not a date")):
        page = visitor.get(f"/history/?{query}")
        assert page.status == 422
        assert cause in page.text(".notice")


def test_a_hand_with_no_choice_in_it_has_no_accuracy(visitor):
    visitor.become(rigs.seat_player(**rigs.SCENES["sat out"]))
    page = visitor.get("/history/progress/")
    assert "had a choice to make" in page.text("#progress")
    assert not page.all(".chart")


def test_progress_has_each_games_accuracy_and_the_three_costliest_principles(visitor, twelve_games):
    faults = {
        "assist": [0.2, 0.2, 0.2],
        "donate": [0.9],
        "call-next": [0.7],
        "wait": [0.5],
        "": [2.0],
    }
    graded = [
        Review.objects.create(hand=sitting.game.hands.get(), sitting=sitting, coach_version=3)
        for sitting in twelve_games.sittings.order_by("pk")
    ]
    for review, (name, losses) in zip(graded, faults.items(), strict=False):
        for step, loss in enumerate([*losses, 0, 0, 0]):
            numbers = {"loss": loss, "point_value": 0.1}
            review.choices.create(step=step, bidding=True, best="pass", principle=name, **numbers)
    page = visitor.get("/history/progress/")
    costliest = page.all("[data-principle]")
    names = [one.attributes["data-principle"] for one in costliest]
    assert names == ["donate", "call-next", "assist"]
    assert [link.attributes["href"] for link in costliest[1].css("a")] == [
        "/learn/next/#passage-2",
        "/practice/principle/call-next/?role=bidder",
        "/guide/#call-next",
    ]
    first = page.all(".chart a")[0].attributes
    assert first["aria-label"] == "Game 1, not finished: accuracy 50"
    assert first["href"] == f"/review/game/{twelve_games.sittings.earliest('pk').game_id}/"


def test_a_real_blunder_is_put_down_to_its_principle(visitor, blundered):
    page = visitor.get("/history/progress/")
    assert page.all("[data-principle]")[0].attributes["data-principle"] == "count-tricks"
    accuracy = grades.accuracy([choice.loss for choice in Choice.objects.all()])
    assert page.attribute(".chart a", "aria-label") == f"Game 1, not finished: accuracy {accuracy}"
    review = visitor.get(page.attribute(".chart a", "href"))
    assert review.attribute("[data-accuracy]", "data-accuracy") == str(accuracy)


def test_history_counts_results_and_grades_old_hands_in_rounds(visitor, monkeypatch):
    monkeypatch.setattr(reviews, "SECONDS_PER_ROUND", 600)  # however slow this machine is
    scene(visitor, "game over", score=(9, 4))
    page = visitor.get("/history/")
    assert page.text(".figures dd").startswith("1 of 1 14 0 of 0")
    assert len(page.all(".game .lines a")) == 14
    for waiting in (8, 2):
        page = visitor.get(page.attribute("[hx-trigger=load]", "hx-get"), htmx=True)
        assert f"{waiting} hands to go" in page.text()
        assert not page.all(".chart")  # a part of the game must not pass for the whole
    page = visitor.get("/history/progress/")
    assert not page.all("[hx-trigger]")
    assert len(page.all(".chart a")) == len(page.all("tbody tr")) == 1


def test_both_euchre_totals_count_the_whole_side(visitor):
    player = rigs.seat_player(**rigs.SCENES["sat out"], score=(2, 1))
    for hand, (maker, points) in zip(
        Hand.objects.all(), [("S", -2), ("N", -2), ("E", 2), ("W", 2)], strict=True
    ):
        Hand.objects.filter(pk=hand.pk).update(maker=maker, points=points)
    visitor.become(player)
    figures = visitor.get("/history/").all(".figures div")
    assert [one.css_first("dd").text(strip=True) for one in figures if "euchred" in one.text()] == [
        "2",
        "2",
    ]


@pytest.mark.parametrize(
    "typed",
    [
        *("Dec 30, 2026", "December 30th 2026", "30 Dec. 2026", "Wednesday, 30 December 2026"),
        *("2026/12/30", "2026.12.30", " 2026-12-30 ", "20261230", "30/12/2026", "12/30/26"),
    ],
)
def test_a_date_is_found_however_it_is_written(visitor, typed):
    visitor.start()
    Game.objects.update(day="2026-12-30")
    page = visitor.get("/history/?" + urlencode({"date": typed}))
    assert (page.status, len(page.all(".game"))) == (200, 1)


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        ("01/02/2026", "could be 2 January or 1 February"),
        ("Dec 2026", "needs its day"),
        ("30 Dec", "needs its day"),
        *(
            (text, "not a date")
            for text in ("2026-02-30", "soon", "9" * 50, "1e999", "\0", "1 " * 999)
        ),
    ],
    ids=lambda text: text[:12].encode().hex(),
)
def test_a_date_that_could_mislead_is_refused_with_the_cause(visitor, typed, cause):
    visitor.start()
    page = visitor.get("/history/?" + urlencode({"date": typed}))
    assert (page.status, cause in page.text(".notice")) == (422, True)


def test_the_search_shows_only_when_history_is_long(visitor, twelve_games):
    assert visitor.get("/history/").all("[role=search]")
    visitor.become(rigs.seat_player())
    assert not visitor.get("/history/").all("[role=search]")
