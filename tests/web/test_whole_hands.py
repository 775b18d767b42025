"""A hand with all four seats' cards, shared or typed in; and a player's deals beside chance."""

import random
from urllib.parse import urlencode

import pytest

from table.engine import Seat
from table.models import Hand, Player
from tests import rigs
from tests.formats.test_records import TYPED
from tests.visitors import ClientVisitor


def typed(visitor, **fields):
    return visitor.get(f"/analyse/hand/?{urlencode(TYPED | fields)}")


def tap(visitor, action):
    known = {
        one.attributes["name"]: one.attributes["value"] or ""
        for one in visitor.page.all(".advice [type=hidden]")
    }
    return visitor.get(f"/analyse/hand/?{urlencode(known | {'action': action})}")


def follow(visitor, selector):
    return visitor.get(visitor.page.attribute(selector, "href").partition("#")[0])


def shown(page):
    return [len(seat.css(".cards .card[role=img]")) for seat in page.all(".open-seat")]


@pytest.mark.parametrize("name", ["following", "was passed a card", "to call blind", "at low"])
def test_a_stranger_opens_a_shared_hand_and_steps_through_it_and_nothing_is_stored(visitor, name):
    visitor.become(rigs.seat_player(**(rigs.SCENES | rigs.HOUSE_SCENES)[name] | {"chair": "N"}))
    Player.objects.update(name="Ann")
    review = visitor.get(visitor.finish_hand(random.Random(1)).attribute("#review", "href"))
    stranger, address = ClientVisitor(), review.attribute("#share", "href")
    page = stranger.get(f"{address}).")
    assert len(page.all("#the-play .so-far li")) == 5
    assert "Ann" not in address + page.html
    for _ in rigs.current().words:
        page = follow(stranger, "#forward")
    assert (page.status, page.attribute("#forward", "aria-disabled")) == (200, "true")
    assert Player.objects.count() == 1


def test_from_one_seat_only_its_own_cards_and_advice_show(visitor):
    assert shown(typed(visitor)) == [5, 5, 5, 5]
    page = typed(visitor, seat="W", actions="order,discard 9D", step=2)
    assert (shown(page), page.text("#said")) == ([0, 5, 0, 0], "East discarded.")
    assert not page.all("[data-hint]")
    assert typed(visitor, seat="S").all("[data-hint]")


def test_any_move_can_be_changed_and_the_hand_played_on(visitor):
    line = "order,discard 9D,play JH,play 9C"
    typed(visitor, actions=line)
    assert "Trick 1" in tap(visitor, "order").text("#the-play")
    typed(visitor, actions=line)
    page = tap(visitor, "order alone")
    assert (page.all("#the-play .so-far"), page.text(".advice h2")) == ([], "The coach to East")
    assert tap(visitor, "play AD").status == 422
    assert "South made hearts trump, went alone and took" in tap(visitor, "experts").text(
        "#the-play"
    )


def test_hindsight_is_off_until_it_is_asked_for_and_changes_no_advice(visitor):
    fair = typed(visitor)
    assert not fair.all(".hindsight")
    page = follow(visitor, "#hindsight")
    assert page.text("[data-hint]") == fair.text("[data-hint]")
    assert sorted(one.text().strip() for one in page.all("td.hindsight")) == ["+1", "+1", "–"]
    assert "no measure of a choice" in page.text()


def test_a_fault_in_typed_hands_is_named_and_nothing_typed_is_lost(visitor):
    page = typed(visitor, west="9C JC QC KC JH")
    assert (page.status, "twice" in page.text(".notice")) == (422, True)
    assert page.attribute("[name=west]", "value") == "9C JC QC KC JH"


class TestAreTheDealsRigged:
    def test_with_few_hands_it_says_how_many_more_and_the_lesson_is_not_one(self, visitor):
        assert "Play 20 more hands" in visitor.get("/history/deals/").text()
        visitor.start()
        visitor.finish_hand(random.Random(1))
        assert "Play 20 more hands" in visitor.get("/history/deals/").text()

    def test_it_counts_the_players_own_seat_and_flags_a_stacked_deck(self, visitor):
        player = rigs.seat_player(score=(9, 9), target=10, chair="W")
        visitor.become(rigs.seat_player(score=(3, 0), player=player, chair="W"))
        hands = [
            hand.replay(Seat.WEST)[0].deal.dealt(Seat.SOUTH) for hand in Hand.objects.finished()
        ]
        page = visitor.get("/history/deals/")
        assert page.attribute("#deals", "data-hands") == "21"
        jacks = sum(card.rank == "J" for held in hands for card in held)
        assert page.all("#deals tbody td")[0].text() == str(jacks)
        assert "outside the usual range" in page.text("#verdict")
