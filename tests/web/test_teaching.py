"""The guide, and what a review shows beyond its grades."""

import json
import random

import pytest

from euchresite.commands.advise import answer
from table.coach import principles
from table.coach.grading import grades
from table.engine import ORDER, Seat
from table.formats.position import write_position
from table.models import Choice
from table.web.common import advice
from table.web.common.analysis import analysis_of
from table.words import signed
from tests import rigs
from tests.efforts import forget
from tests.rigs import current
from tests.visitors import ClientVisitor

SURE_MARCH = {"dealer": "S", "S": "JH JD AH KH QH", "actions": "pass,pass,pass", "target": 10}
DONATION = {"dealer": "W", "upcard": "JH", "N": "9C TC QS 9S TD", "score": (9, 6), "target": 10}


def review_after(visitor, action, hinted=False, **scene):
    visitor.become(rigs.seat_player(**scene))
    if hinted:
        visitor.get("/play/hint/")
    visitor.move(action)
    return visitor.finish_hand(random.Random(1)).attribute("a#review", "href")


def test_the_guide_pictures_every_principle_under_its_name(visitor):
    page = visitor.get("/guide/")
    for name, principle in principles.BY_NAME.items():
        assert principle.paragraph in page.text(f"#{name}")
        assert len(page.all(f"#{name} .hand .card")) == len(principle.example.view.held)


def test_a_hint_links_to_its_principle_and_lights_only_its_own_bid(visitor):
    visitor.become(rigs.seat_player(S=rigs.WEAK))
    page = visitor.get("/play/hint/")
    assert page.attribute(".bids.advised .suggested", "value") == "pass"
    assert page.all("a[href='/guide/#count-tricks']")


@pytest.mark.parametrize(
    ("action", "tag"), [("order alone", "Hinted"), ("pass", "Against the hint")]
)
def test_only_a_choice_that_followed_its_hint_is_tagged_hinted(visitor, action, tag):
    page = visitor.get(review_after(visitor, action, hinted=True, **SURE_MARCH))
    assert page.all("[data-grade]")[0].css_first(".tag").text() == tag


def test_a_good_choice_has_no_better_one_and_costs_nothing(visitor):
    grades_seen = set()
    for seed in range(3):
        address = review_after(visitor, "pass", seed=seed, target=10)
        page = visitor.get(address)
        for choice in page.all("[data-grade]"):
            grades_seen.add(grade := choice.attributes["data-grade"])
            assert ("Better" in choice.text()) == ("costs" in choice.text()) == (grade != "good")
    assert len(grades_seen) > 1


def test_an_earlier_coachs_grade_stands_and_its_options_say_that_the_numbers_differ(visitor):
    address = review_after(visitor, "pass", **SURE_MARCH)
    ledger = visitor.get(address).text(".ledger + .figures")
    assert not visitor.get(f"{address}move/3/").all(".earlier")
    Choice.objects.filter(step=3).update(loss=0.13)
    page = visitor.get(address)
    assert page.all("[data-grade]")[0].attributes["data-grade"] == "slip"
    assert page.text(".ledger + .figures") != ledger
    options = visitor.get(f"{address}move/3/", htmx=True)
    assert "graded this “slip”, at a cost of 0.13" in options.text(".earlier")
    assert "Better: pick it up and go alone" in options.text(".study")


def test_an_earlier_coachs_advice_is_given_no_reason_that_today_would_be_false(visitor):
    address = review_after(visitor, "order alone", **SURE_MARCH)
    visitor.get(address)
    Choice.objects.filter(step=3).update(loss=0.3, best="pass")
    assert "an earlier coach's view" in visitor.get(address).text("[data-grade=mistake]")


def test_the_review_options_the_analyser_and_advise_show_the_same_numbers(visitor):
    address = review_after(visitor, "order", dealer="S", S=rigs.WEAK, actions="pass,pass,pass")
    view = current().replay()[3].to_act
    advised = answer(json.dumps(write_position(view)), "expert", explain=False, coach=True)
    expected = sorted(
        [signed(worth, 2), f"{advised['euchre_chances'][bid]:.0%}" if bid != "pass" else "–"]
        for bid, worth in advised["values"].items()
    )
    gap = advised["values"][advised["action"]] - advised["values"]["order"]
    assert f"costs {gap:.2f} points" in visitor.get(address).all("[data-grade]")[0].text()
    for path in (f"{address}move/3/", analysis_of(view), analysis_of(view.after(ORDER))):
        forget()
        rows = visitor.get(path).all("tbody")[-1].css("tr")
        assert sorted([cell.text() for cell in row.css("td")] for row in rows) == expected
    assert visitor.page.text("tbody tr:has(.tag) th") == "Pick it up Yours"
    assert visitor.page.attribute("[data-grade]", "data-grade") == grades.label(gap)


def test_a_choice_opens_to_show_every_option(visitor):
    page = visitor.get(review_after(visitor, "pass", **SURE_MARCH))
    options = page.all("[data-grade]")[0].css("a")[-1].attributes["href"]
    rows = [row.text(separator=" ").split() for row in visitor.get(options).all("tbody tr")]
    assert [row[-1] for row in rows] == ["0%", "0%", "–"]
    assert "alone" in rows[0]
    assert "Yours" in rows[-1]
    assert not visitor.get(options, htmx=True).all("h1")


def test_every_computer_move_has_its_reason_in_its_own_words(visitor):
    address = review_after(visitor, "pass", level="expert", seed=1)
    for step, hand in enumerate(current().replay()[:-1], 1):
        asking = visitor.get(f"{address}?step={step}", htmx=True).all("#why")
        assert bool(asking) == (hand.board.turn is not Seat.SOUTH)
        if asking:
            assert asking[0].text() == f"Why did {hand.board.turn.word} do that?"
            said = visitor.get(asking[0].attributes["href"]).all(".study p")[0].text()
            assert said.startswith(f"{hand.board.turn.word}: “")
            assert "South" not in visitor.page.text(".study")
    assert visitor.get(f"{address}move/{step}/").status == 404


def test_no_move_of_a_live_hand_can_be_asked_about(visitor):
    visitor.become(rigs.seat_player(**rigs.SCENES["following"]))
    assert visitor.get(f"/review/hand/{current().pk}/move/1/").status == 404


def test_the_replay_steps_by_trick(visitor):
    page, said = visitor.get(review_after(visitor, "order", **SURE_MARCH)), []
    while not page.all("#trick-forward[aria-disabled]"):
        said.append(address := page.attribute("#trick-forward", "hx-get"))
        page = visitor.get(address, htmx=True)
    boards = [current().replay()[int(address.split("=")[1])].board for address in said]
    assert [len(board.plays) for board in boards] == [0, 4, 8, 12, 16, 20]
    assert page.attribute("#trick-back", "hx-get") == said[-2]


def test_the_summary_says_why_north_donated(visitor):
    visitor.become(rigs.seat_player(**DONATION))
    visitor.finish_hand(random.Random(1))
    said = visitor.surprise()
    assert said.startswith("North ordered")
    assert "go alone for the game" in said
    assert visitor.get("/play/").text(".surprise") == said


def test_the_last_card_of_a_hand_does_not_wait_for_that_reason(visitor, monkeypatch):
    monkeypatch.setattr(advice, "surprise", lambda *hand: pytest.fail("the coach was asked"))
    visitor.become(rigs.seat_player(**DONATION))
    assert visitor.finish_hand(random.Random(1)).all(".surprise[hx-get]")


def test_that_reason_stays_text_and_is_only_for_those_who_finished_the_hand(visitor, monkeypatch):
    monkeypatch.setattr(advice, "surprise", lambda *hand: "<b>Al</b> led")
    visitor.become(rigs.seat_player(**DONATION))
    address = f"/review/hand/{current().pk}/surprise/"
    assert visitor.send("GET", address, None, {}).status == 404
    visitor.finish_hand(random.Random(1))
    assert visitor.surprise() == "<b>Al</b> led"
    assert ClientVisitor().get(address).status == 404


def test_an_opponent_gives_its_own_levels_cause(visitor):
    scene = {"dealer": "S", "upcard": "9H", "W": "JD AH KH 9C TS"}
    visitor.become(rigs.seat_player(level="beginner", **scene))
    address = visitor.finish_hand(random.Random(1)).attribute("a#review", "href")
    assert "overlooked the left bower" in visitor.get(f"{address}move/0/").text(".study")
