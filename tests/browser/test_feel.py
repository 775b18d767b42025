from playwright.sync_api import expect

from table.models import Game, Hand
from tests.browser.seat import ENABLED


def actions():
    return Hand.objects.latest("pk").actions


def test_a_whole_game_and_another(sit):
    seat = sit(motion=True)
    seat.page.get_by_role("button", name="Play", exact=True).click()
    while seat.phase != "game-over":
        seat.move()
    expect(seat.page.locator(".finale .lines li")).to_have_count(Hand.objects.count())
    seat.move("text=Play again")
    assert Game.objects.count() == 2


def test_a_hand_by_keyboard_alone(sit):
    seat = sit("first round")
    keys = seat.page.keyboard
    while not seat.phase.endswith("-over"):
        expect(seat.page.locator("#prompt")).to_be_focused()
        for _ in range(6):
            if not seat.page.locator(f"{ENABLED}:focus").count():
                keys.press("Tab")
        seat.swap(lambda: keys.press("Enter"))
        seat.wait()
    keys.press("Tab")
    expect(seat.page.locator("[value=deal]")).to_be_focused()


def test_a_hand_and_its_review_with_scripts_off(sit):
    seat = sit(java_script_enabled=False)
    seat.page.get_by_role("button", name="Play", exact=True).click()
    seat.move("[value=order]")
    seat.move("[value='discard 9D']")
    seat.sees(".recap", "West led")
    seat.settle()
    seat.swap(lambda: seat.page.locator("[aria-disabled]").first.click(force=True))
    seat.sees("#cause", "were led")
    seat.errors.clear()  # the browser logs that refusal's status
    seat.finish_hand()
    seat.page.get_by_label("Menu").first.click()
    expect(seat.page.get_by_role("link", name="Rules")).to_be_visible()
    seat.page.keyboard.press("Escape")
    seat.page.click("#review")
    seat.page.click("#forward")
    seat.sees("#said", "West passed.")


def test_a_replay_shows_things_in_order_and_changes_nothing_early(sit):
    seat = sit("north may go alone")
    seat.stop_clock()
    seat.press("[value=pass]")
    cards, tricks = [], []
    while seat.page.locator(".replaying").count():
        seat.sees(".score", "Us 0")
        expect(seat.page.locator(".result")).to_be_hidden()
        assert seat.page.evaluate("document.getAnimations().length") == 0
        cards.append(seat.page.locator(".play >> visible=true").count())
        tricks += seat.page.locator(".tally span >> visible=true").all_inner_texts()[:1]
        seat.wait(400)
    changes = [now for before, now in zip([None, *cards], cards, strict=False) if now != before]
    assert changes == [0, *[1, 2, 3] * 5, 0]  # the felt is clear for the lone march
    assert list(dict.fromkeys(tricks)) == [f"Us {n}" for n in range(6)]
    seat.sees(".score", "Us 4")
    heard = seat.page.locator("#status p").all_inner_texts()
    assert heard[:3] == [
        "You passed.",
        "West passed.",
        "North ordered up the ten of hearts and went alone.",
    ]
    assert sum(" led the " in line or " played the " in line for line in heard) == 15
    assert heard.count("North took the trick.") == 5
    assert sum("The score is us 4, them 0." in line for line in heard) == 1


def test_the_next_lead_stays_when_a_trick_is_swept(sit):
    seat = sit("following")
    seat.move("[value='play JD']")
    expect(seat.page.locator(".play >> visible=true")).to_have_count(3)
    seat.open("last-trick")
    seat.sees("#last-trick .winner", "West won")


def test_a_dimmed_card_says_why(sit):
    seat = sit("following")
    seat.settle()
    seat.page.locator("[value='play AS']").click(force=True)
    seat.sees("#cause", "Hearts were led, and your jack of diamonds is a heart now.")


def test_full_screen_holds_through_swaps_a_turn_of_the_phone_and_a_new_game(sit):
    seat = sit("following")
    page = seat.page
    page.get_by_label("Full screen").click()
    expect(page.locator("#fullscreen")).to_have_attribute("aria-pressed", "true")
    seat.move()
    turned = {"width": 844, "height": 390, "deviceScaleFactor": 1, "mobile": False}
    page.context.new_cdp_session(page).send("Emulation.setDeviceMetricsOverride", turned)
    expect(page.locator(".hand button")).to_have_count(4)
    page.get_by_role("button", name="Menu").click()
    page.get_by_role("button", name="New game", exact=True).click()
    assert Game.objects.count() == 1
    seat.move("button:text('Start a new game')")
    assert Game.objects.count() == 2
    assert page.evaluate("document.fullscreenElement === document.documentElement")
    manifest = page.request.get(page.get_attribute("link[rel=manifest]", "href"))
    assert manifest.json()["display"] == "fullscreen"
    assert all(
        page.request.get(f"/static/table/{icon['src']}").ok for icon in manifest.json()["icons"]
    )


def test_a_practice_hand_survives_a_reload(sit):
    seat = sit()
    seat.page.goto("/practice/lesson/")
    seat.move("[value=order]")
    seat.page.reload()
    assert seat.phase == "discard"


def test_a_review_steps_by_keyboard(sit):
    seat = sit("sat out")
    seat.page.click("#review")
    seat.page.focus("#forward")
    for said in ("West passed.", "North ordered up"):
        seat.page.keyboard.press("Enter")
        seat.sees("#said", said)
