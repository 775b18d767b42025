"""The ways in for someone who knows the game, and the settings that save taps."""

import pytest

from table.coach.newcomers import first_hand
from table.models import Player
from tests import rigs

QUICK = {"data-play-forced-cards", "data-deal-next-hand"}


def save(visitor, **fields):
    visitor.get("/play/")
    return visitor.submit("/play/settings/", **fields)


def is_quick(page):
    table = page.all("#table")[0].attributes
    return table["data-pace"] == "fast" and set(table) >= QUICK


def forced_on(page):
    return [button.attributes["value"] for button in page.all("[data-forced]")]


def test_someone_who_knows_the_game_gets_a_shuffled_hand_and_no_tips(visitor):
    assert visitor.get("/").text("button[name=lesson][value='0']") == "I know how to play"
    page = visitor.submit("/play/new/", lesson="0")
    assert not page.all("[data-lesson], .guide")
    assert rigs.current().cards != first_hand.DEAL.text
    assert not Player.objects.get().tips
    assert not visitor.get("/").all("[name=lesson]")


def test_play_still_opens_the_lesson(visitor):
    visitor.get("/")
    assert visitor.submit("/play/new/").all("[data-lesson]")


def test_declining_a_lesson_that_was_not_coming_leaves_the_tips_on(visitor):
    visitor.become(rigs.seat_player(**rigs.SCENES["game over"]))
    visitor.submit("/play/new/", lesson="0")
    assert Player.objects.get().tips


def test_quick_game_can_be_chosen_before_the_first_deal(visitor):
    visitor.get("/")
    assert is_quick(visitor.submit("/play/new/", lesson="0", quick_game="on"))


def test_quick_game_sets_and_unsets_all_its_parts(visitor):
    visitor.become(rigs.seat_player())
    assert is_quick(save(visitor, only="quick_game", quick_game="on"))
    assert visitor.page.all("[name=quick_game][checked]")
    table = save(visitor, only="quick_game").all("#table")[0].attributes
    assert (table["data-pace"], QUICK & set(table)) == ("normal", set())


def test_changing_one_part_keeps_the_others_and_unticks_quick_game(visitor):
    visitor.become(rigs.seat_player())
    save(visitor, only="quick_game", quick_game="on")
    page = save(visitor, only="pace", pace="slow")
    assert set(page.all("#table")[0].attributes) >= QUICK
    assert not page.all("[name=quick_game][checked]")


def test_a_replay_that_south_sits_out_is_quicker(visitor):
    def pauses(scene, move):
        visitor.become(rigs.seat_player(**rigs.SCENES[scene]))
        cards = visitor.move(move).all(".beats [data-kind=card]")
        assert visitor.page.text(".skip") == "Skip"
        return max(float(card.attributes["data-pause"]) for card in cards)

    assert pauses("north may go alone", "pass") == pauses("first round", "order") / 2


FOLLOWING_WEST = {"dealer": "S", "W": "TS", "N": "JS", "E": "9S", "upcard": "9H"}


@pytest.mark.parametrize(
    ("held", "forced"),
    [
        ("KS JH 9D TD 9C", ["play KS"]),
        ("KS QS 9D TD 9C", ["play QS"]),
        ("AS QS 9D TD 9C", []),  # the king may lie between them
    ],
)
def test_in_last_seat_the_lowest_of_equal_cards_is_the_forced_one(visitor, held, forced):
    actions = "order,discard 9C,play TS,play JS,play 9S"
    page = visitor.become(rigs.seat_player(**FOLLOWING_WEST, S=held, actions=actions))
    assert forced_on(page) == forced


@pytest.mark.parametrize(("led", "forced"), [("9S", "play KS"), ("AS", "play QS")])
def test_before_a_partner_the_highest_is_forced_if_it_takes_the_lead(visitor, led, forced):
    dealt = {"dealer": "N", "S": "KS QS 9D TD 9C", "E": led, "N": "TC", "upcard": "9H"}
    page = visitor.become(rigs.seat_player(**dealt, actions=f"order,discard TC,play {led}"))
    assert forced_on(page) == [forced]


def test_no_discard_is_forced(visitor):
    page = visitor.become(rigs.seat_player(dealer="S", S="JH JD AH KH QH", actions="order"))
    assert (page.phase, forced_on(page)) == ("discard", [])
