"""Forced cards, the next deal, Skip and the claim."""

from playwright.sync_api import expect

from table.models import Hand, Player
from tests.browser.seat import ENABLED
from tests.browser.test_comforts import DESKTOP, preferring
from tests.browser.test_feel import actions
from tests.browser.test_taps import nothing_was_sent

TOP_TRUMPS = {"dealer": "E", "S": "JH JD AH KH QH", "upcard": "9H", "actions": "order"}
A_CHOICE = TOP_TRUMPS | {"S": "JH JD AH KH TH"}


def test_a_forced_card_plays_itself_and_a_choice_does_not(sit):
    seat = sit("following")
    seat.open("menu", "settings")
    seat.page.get_by_label("Quick game").check()
    seat.page.wait_for_selector("[data-play-forced-cards][data-pace=fast]")
    nothing_was_sent(seat, seat.wait)  # while the sheet is open
    seat.swap(lambda: seat.page.keyboard.press("Escape"))
    assert "play JD" in actions()
    seat = preferring(sit("first round", changes=A_CHOICE), play_forced_cards=True)
    nothing_was_sent(seat, seat.wait)


def test_one_of_several_equal_cards_plays_itself(sit):
    seat = sit("first round", changes=TOP_TRUMPS)
    seat.stop_clock()
    expect(seat.page.locator("[name=claim]")).to_be_visible()
    preferring(seat, play_forced_cards=True)
    expect(seat.page.locator("[name=claim]")).to_be_hidden()
    seat.swap(lambda: seat.wait(500))
    assert "play JH" in actions()


def test_the_next_hand_deals_itself_unless_the_result_is_touched(sit):
    for touched in (True, False):
        seat = sit("north may go alone")
        preferring(seat, deal_next_hand=True, tips=False).stop_clock()
        seat.press("[value=pass]")
        seat.settle()
        seat.page.click(".skip")
        seat.page.wait_for_selector("#table[data-phase=hand-over]:not(.replaying)")
        if touched:
            seat.page.click(".felt")
            nothing_was_sent(seat, seat.wait)
        else:
            seat.swap(seat.wait)
    assert [player.current.game.hands.count() for player in Player.objects.order_by("pk")] == [1, 2]


def test_a_computers_reason_comes_during_the_replay_and_holds_the_result(sit):
    scene = {"dealer": "W", "upcard": "JH", "N": "9C TC QS 9S TD", "S": "9D KD QC AS KS"}
    seat = sit("first round", changes=scene | {"actions": "", "score": (9, 6), "target": 10})
    preferring(seat, deal_next_hand=True, tips=False).stop_clock()
    while not seat.page.locator(".surprise").count():
        seat.wait()
        seat.press(ENABLED)
    seat.page.wait_for_selector(".replaying .surprise:not(:empty)", state="attached")
    nothing_was_sent(seat, seat.wait)
    seat.sees(".surprise", "North ordered")


def test_among_friends_a_forced_card_waits_as_a_person_would(friends):
    friends.start("WNE")
    playable = ".hand button:not([aria-disabled])"
    friends.play_until(lambda: friends.on_turn().page.locator(playable).count() == 1)
    mover = friends.on_turn()
    assert mover.page.locator(".hand button").count() > 1
    friends.sql("UPDATE table_player SET play_forced_cards = 1, pace = 'fast'")
    mover.page.clock.pause_at(100_000)
    mover.page.reload()
    nothing_was_sent(mover, lambda: mover.wait(1400))
    with mover.page.expect_request("**/play/move/"):
        mover.wait(2700)


def test_a_claim_fits_and_shows_the_cards(sit):
    seat = sit("first round", changes=TOP_TRUMPS)
    seat.check_every_size()
    seat.check_access()
    seat.stop_clock()
    seat.press("[name=claim]")
    seat.wait(100)
    expect(seat.page.locator(".claimed .card >> visible=true")).to_have_count(5)
    seat.check_layout()
    seat.wait()
    assert (seat.phase, Hand.objects.get().points) == ("hand-over", 2)


def test_the_cards_played_can_be_hidden_until_the_hand_is_over(sit):
    seat = sit("following", DESKTOP)
    seat.move()
    record = seat.page.locator(".cards-played")
    expect(record).to_be_visible()
    preferring(seat, hide_played_cards=True)
    expect(record).to_be_hidden()
    seat.finish_hand()
    expect(record).to_be_visible()
