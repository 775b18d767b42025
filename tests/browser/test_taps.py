"""Only a tap meant for a control works it."""

import pytest
from playwright.sync_api import expect

from table.models import Game
from tests.browser.test_feel import actions

both_ways = pytest.mark.parametrize("scripts", [True, False], ids=["scripts on", "scripts off"])
OPEN_SHEET = ".sheet >> visible=true"


def nothing_was_sent(seat, act):
    """Does `act`, and fails if that sends a form."""
    sent = []
    seat.page.on("request", lambda request: request.method == "POST" and sent.append(request.url))
    act()
    seat.page.wait_for_timeout(250)
    assert sent == []


def at_second_trick(sit, **options):
    seat = sit("following", has_touch=True, **options)
    seat.move("[value='play JD']")
    seat.settle()
    return seat


@both_ways
@pytest.mark.parametrize("sheet", ["menu", "trumps", "last-trick"])
def test_a_tap_on_the_dark_area_closes_a_sheet_and_plays_nothing(sit, sheet, scripts):
    seat = at_second_trick(sit, java_script_enabled=scripts)
    card = seat.middle(".hand button:not([aria-disabled])")
    for tap in (seat.page.touchscreen.tap, seat.page.mouse.click):
        seat.open(sheet)
        expect(seat.page.locator(OPEN_SHEET)).to_have_count(1)
        nothing_was_sent(seat, lambda tap=tap: (tap(*card), tap(*card)))
        expect(seat.page.locator(OPEN_SHEET)).to_have_count(0)
        seat.settle()
    seat.swap(lambda: seat.page.touchscreen.tap(*card))


@both_ways
@pytest.mark.parametrize("sheets", [["menu"], ["menu", "settings"], ["trumps"]], ids="-".join)
def test_tab_stays_inside_an_open_sheet(sit, sheets, scripts):
    seat = at_second_trick(sit, java_script_enabled=scripts)
    seat.open(*sheets)
    for key in ["Tab"] * 14 + ["Shift+Tab"] * 14:
        seat.page.keyboard.press(key)
        assert seat.page.evaluate(f"document.activeElement.matches('body, #{sheets[-1]} *')")


@pytest.mark.parametrize("how", ["tap", "key"])
def test_a_double_tap_is_one_action_and_a_skipping_tap_plays_nothing(sit, how):
    seat = sit("following", motion=True)
    seat.stop_clock()
    card = seat.middle("[value='play AS']")

    def again():
        if how == "tap":
            seat.page.mouse.click(*card)
        else:
            seat.page.keyboard.press("Enter")

    seat.press("[value='play JD']")
    after_one = actions()
    seat.wait(150)
    again()
    expect(seat.page.locator(".replaying")).to_have_count(1)
    seat.wait(400)
    again()
    expect(seat.page.locator(".replaying")).to_have_count(0)
    again()
    seat.wait()
    seat.press("a.help")
    assert actions() == after_one


@pytest.mark.parametrize("press", ["just after", "held across"])
def test_a_tap_to_skip_that_comes_as_the_replay_ends_makes_no_bid(sit, press):
    seat = sit("thrown in")
    seat.stop_clock()
    seat.press("[value=deal]")
    assert seat.phase == "bid"
    while seat.page.locator(".replaying").count():
        seat.wait(100)
    seat.page.mouse.move(*seat.middle("[value=pass]"))
    seat.wait(250)

    def tap():
        seat.page.mouse.down()
        seat.wait(2000 if press == "held across" else 50)
        seat.page.mouse.up()

    nothing_was_sent(seat, tap)
    seat.move("[value=pass]")


def test_a_thumb_that_drums_to_skip_a_replay_plays_no_card(sit):
    seat = sit("following")
    seat.stop_clock()
    card = seat.middle("[value='play TD']")
    seat.press("[value='play JD']")
    seat.wait(600)

    def drum():
        for _ in range(6):
            seat.page.mouse.click(*card)
            seat.wait(250)

    nothing_was_sent(seat, drum)
    seat.move("[value='play TD']")


def test_the_score_sheet_opens_during_a_replay_and_skips_nothing(sit):
    seat = sit("following")
    seat.stop_clock()
    seat.press("[value='play JD']")
    seat.settle()
    seat.open("record")
    expect(seat.page.locator(".replaying #record:modal")).to_be_visible()


def test_a_double_tap_that_closes_settings_does_not_press_the_bid_beneath(sit):
    seat = sit("first round", (320, 568), has_touch=True)
    seat.stop_clock()
    bid = seat.middle("[value=order]")
    seat.open("menu", "settings")
    seat.page.tap("#settings .primary >> visible=true")
    seat.wait(150)
    nothing_was_sent(seat, lambda: seat.page.touchscreen.tap(*bid))


@both_ways
def test_a_double_tap_on_new_game_in_the_menu_does_not_confirm_it(sit, scripts):
    seat = sit("first round", java_script_enabled=scripts)
    seat.open("menu")
    seat.page.click("#menu [popovertarget=new-game]")
    nothing_was_sent(seat, lambda: seat.page.mouse.click(*seat.middle("#new-game .primary")))
    assert Game.objects.count() == 1


@both_ways
def test_a_double_tap_on_play_makes_no_bid_on_the_page_that_follows(sit, scripts):
    seat = sit(java_script_enabled=scripts)
    seat.page.get_by_role("button", name="Play", exact=True).click()
    seat.page.wait_for_load_state()
    seat.page.evaluate("document.getAnimations().forEach((one) => one.pause())")
    nothing_was_sent(seat, lambda: seat.page.mouse.click(*seat.middle("[value=order]")))


@pytest.mark.parametrize(("scene", "action"), [("first round", "pass"), ("following", "play JD")])
def test_a_tapped_control_answers_before_the_reply_comes(sit, scene, action):
    seat, held = sit(scene, has_touch=True), []
    control = seat.page.locator(f"[value='{action}']")
    seat.page.route("**/move/", lambda route: held.append(route))

    def look():
        return control.evaluate("""(button) => {
            const { transform, boxShadow } = getComputedStyle(button.firstElementChild ?? button);
            return [transform, boxShadow];
        }""")

    resting = look()
    control.tap()
    seat.page.wait_for_timeout(400)  # for the browser's own pressed state to pass
    assert look() != resting
    seat.sees("#prompt", "Sending your move")
    held.pop().abort()
    seat.sees("#trouble", "connection was lost")
    seat.errors.clear()  # the browser and htmx log the failure
    assert look() == resting


def test_a_move_is_not_dropped_while_a_hint_is_on_its_way(sit):
    seat = sit("following")
    seat.page.route("**/hint/*", lambda route: None)
    seat.page.click("a.help")
    seat.move("[value='play JD']")
    assert "play JD" in actions()
    seat.errors.clear()  # htmx logs the hint that it gave up


def test_the_score_opens_its_sheet_during_a_replay(sit):
    seat = sit("north may go alone", motion=True)
    seat.stop_clock()
    seat.press("[value=pass]")
    seat.settle()
    seat.page.mouse.click(*seat.middle("button.score"))
    seat.sees("#in-force", "There is no house rule")
    assert seat.page.locator(".replaying").count() == 1
