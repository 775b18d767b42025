"""“The rest are mine”, alone and among friends."""

import pytest

from table.models import Choice, Hand
from tests import rigs
from tests.friends.rigs import stack
from tests.friends.tables import Table, poll

pytestmark = pytest.mark.storage
CLAIM = "/play/claim/"
TOP_TRUMPS = "JH JD AH KH QH"
# East deals, so South leads once the upcard has been ordered.
SURE = {"S": TOP_TRUMPS, "actions": "order"}


def test_a_claim_plays_the_hand_out_as_ordinary_plays_and_shows_the_cards(visitor):
    page = visitor.become(rigs.seat_player(**SURE))
    assert page.text("button[name=claim]") == "The rest are mine"
    page = visitor.submit(CLAIM, htmx=True)
    assert (page.status, page.phase, page.score) == (200, "hand-over", (2, 0))
    assert len(page.all(".claimed .card")) == 5
    assert "The rest are mine." in page.text("[data-kind=claim]")
    assert len(rigs.current().replay()[-1].board.tricks) == 5
    assert not page.all("[name=claim]")


def test_a_claim_works_with_scripts_off(visitor):
    visitor.become(rigs.seat_player(**SURE))
    page = visitor.submit(CLAIM)
    assert (page.phase, page.text(".recap")) == ("hand-over", "You claimed the rest.")


def test_nobody_is_graded_on_the_cards_after_a_claim(visitor):
    visitor.become(rigs.seat_player(**SURE))
    review = visitor.submit(CLAIM).attribute("a#review", "href")
    assert visitor.get(review).status == 200
    assert [choice.step for choice in Choice.objects.all()] == [0]
    assert not visitor.get(f"{review}?step=5").all("#why")


@pytest.mark.parametrize("scene", ["first round", "discard", "following", "thrown in"])
def test_a_claim_that_is_not_on_offer_is_refused(visitor, scene):
    page = visitor.become(rigs.seat_player(**rigs.SCENES[scene]))
    before = rigs.current().actions
    assert not page.all("[name=claim]")
    page = visitor.post(CLAIM, page.hidden("/play/move/"), htmx=True)
    assert (page.status, rigs.current().actions) == (422, before)
    assert page.text("#cause")


def test_a_claim_that_arrives_twice_is_made_once(visitor):
    form = visitor.become(rigs.seat_player(**SURE)).hidden(CLAIM)
    visitor.post(CLAIM, form, htmx=True)
    visitor.move("deal")
    page = visitor.post(CLAIM, form, htmx=True)
    assert (page.status, page.score, Hand.objects.count()) == (409, (2, 0), 2)
    assert "You claimed the rest." in page.text("#cause")


def test_a_friend_is_shown_the_claim_and_cannot_make_it_for_another(db, monkeypatch):
    stack(monkeypatch, S=TOP_TRUMPS, dealer="E")
    table = Table("W", name="Ann").start()
    table["S"].move("order")
    table.look()
    assert not table["W"].page.all("[name=claim]")
    refused = table["W"].post(CLAIM, table["W"].page.hidden("/play/move/"), htmx=True)
    assert (refused.status, refused.text("#cause")) == (422, "It is not your turn.")
    assert table["S"].submit(CLAIM, htmx=True).phase == "hand-over"
    seen = poll(table["W"])
    assert (seen.score, seen.text(".claimed > span")) == ((0, 2), "Ann has the rest.")
    table["W"].get(seen.attribute("a#review", "href"))
    assert not Choice.objects.filter(review__sitting__seat="W").exists()
