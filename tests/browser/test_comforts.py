"""Keys, sound, the second tap and the last card."""

from playwright.sync_api import expect

from table.models import Player
from tests.browser.test_feel import actions
from tests.browser.test_taps import nothing_was_sent

DESKTOP = (1440, 900)
LISTEN = """
window.heard = [];
const sources = { tone: OscillatorNode, card: AudioBufferSourceNode };
for (const [kind, { prototype }] of Object.entries(sources)) {
  const { start } = prototype;
  prototype.start = function (at) { heard.push(kind); start.call(this, at); };
}
"""


def press(seat, key):
    seat.swap(lambda: seat.page.keyboard.press(key))
    seat.wait()


def preferring(seat, **settings):
    Player.objects.update(**settings)
    seat.page.reload()
    return seat


def test_keys_hint_order_and_discard(sit):
    seat = sit("first round", DESKTOP, {"dealer": "S", "actions": "pass," * 3})
    press(seat, "h")
    expect(seat.page.locator("[data-hint]")).to_be_visible()
    press(seat, "O")
    last = seat.page.locator(".hand button").nth(5).get_attribute("value")
    press(seat, "6")
    assert actions().startswith(f"pass,pass,pass,order,{last}")


def test_keys_pass_and_go_alone(sit):
    for key, bid in (("p", "pass"), ("a", "order alone")):
        press(sit("first round", DESKTOP), key)
        assert actions().split(",")[1] == bid


def test_a_number_stays_with_its_card_and_a_dimmed_one_says_why(sit):
    seat = sit("following", DESKTOP)
    nothing_was_sent(seat, lambda: seat.page.keyboard.press("2"))
    seat.sees("#cause", "Hearts were led")
    press(seat, "1")
    keys = seat.page.locator(".hand button").evaluate_all(
        "(all) => all.map((card) => card.getAttribute('aria-keyshortcuts'))"
    )
    assert ("play JD" in actions(), keys) == (True, ["2", "3", "4", "5"])


def test_in_the_second_round_a_key_steps_through_the_suits(sit):
    seat = sit("second round", DESKTOP)
    nothing_was_sent(seat, lambda: [seat.page.keyboard.press("o") for _ in range(2)])
    press(seat, "Enter")
    assert actions().split(",")[5] == "call D"


def test_keys_do_nothing_under_a_sheet_or_with_a_modifier(sit):
    seat = sit("first round", DESKTOP)
    nothing_was_sent(seat, lambda: seat.page.keyboard.press("Alt+p"))
    seat.open("menu")
    nothing_was_sent(seat, lambda: seat.page.keyboard.press("p"))


def test_a_card_lifts_under_the_pointer(sit):
    seat = sit("following", DESKTOP)
    card = seat.page.locator("[value='play JD'] .card")
    resting = card.bounding_box()["y"]
    card.hover()
    assert card.bounding_box()["y"] < resting - 8


def test_there_is_no_sound_until_it_is_switched_on_and_the_switch_is_remembered(sit):
    seat = sit("following")
    page = seat.page
    page.add_init_script(LISTEN)
    page.reload()
    seat.move()
    assert page.evaluate("heard") == []
    page.click("#sound")
    page.reload()
    expect(page.locator("#sound")).to_have_attribute("aria-pressed", "true")
    seat.move()
    heard = page.evaluate("heard")
    assert (set(heard[:-1]), heard[-1]) == ({"card"}, "tone")
    page.click("#sound")
    seat.move()
    assert (page.evaluate("heard"), page.evaluate("localStorage.length")) == (heard, 0)


def test_a_card_can_be_made_to_wait_for_a_second_tap(sit):
    seat = preferring(sit("discard", has_touch=True), confirm_cards=True)
    page = seat.page
    for card in ("9C", "AS"):
        nothing_was_sent(seat, lambda card=card: page.tap(f"[value='discard {card}']"))
    expect(page.locator(".raised")).to_have_attribute("value", "discard AS")
    seat.sees("#prompt", "Tap it again to discard it.")
    page.tap(".felt")
    seat.sees("#prompt", "Choose a card to discard.")
    nothing_was_sent(seat, lambda: page.tap("[value='discard AS']"))
    seat.swap(lambda: page.tap("[value='discard AS']"))
    assert "discard AS" in actions()


def test_only_the_last_card_plays_itself_and_only_if_asked(sit):
    seat = preferring(sit("following"), play_last_card=True)
    nothing_was_sent(seat, seat.wait)  # though the jack of diamonds is forced
    Player.objects.update(play_last_card=False)
    for _ in range(4):
        seat.move()
    nothing_was_sent(seat, seat.wait)
    seat.open("menu", "settings")
    seat.page.get_by_text("Automatic play, and more").click()
    seat.settle()
    for label in ("Tap twice to play a card", "Play my last card for me"):
        seat.page.get_by_label(label).check()
    seat.page.wait_for_selector("[data-confirm-cards][data-play-last-card]")
    seat.page.keyboard.press("Escape")
    seat.page.wait_for_selector("[data-phase=hand-over]")
