"""What a page says stays true through a bad connection, a second tab and Back."""

from datetime import UTC, datetime
from zoneinfo import ZoneInfo

import pytest
from django.db.models import Value
from django.db.models.functions import Concat
from playwright.sync_api import expect

from table.models import Feedback, Game, Hand, Player, Review
from tests.browser.test_feel import actions


def lose_the_reply(seat, address):
    def deliver(route):
        route.fetch()
        route.abort()

    seat.page.route(address, deliver, times=1)


def try_again(seat, words):
    seat.sees("#trouble p", words)
    seat.settle()
    seat.page.get_by_role("button", name="Try again").click()
    expect(seat.page.locator("#trouble")).to_be_hidden()


def choose(page, label):
    with page.expect_response(lambda reply: reply.request.method == "POST"):
        page.locator("#settings").get_by_label(label).click()


@pytest.mark.parametrize(
    ("fault", "words"), [("lost", "connection was lost"), ("error", "server had trouble")]
)
def test_trouble_is_reported_and_the_move_can_be_tried_again(sit, fault, words):
    seat = sit("discard")
    seat.page.route(
        "**/move/",
        lambda route: route.abort() if fault == "lost" else route.fulfill(status=502),
        times=1,
    )
    seat.page.click("[value='discard 9C']")
    seat.sees("#trouble", words)
    expect(seat.page.locator(".hand button")).to_have_count(6)
    seat.errors.clear()  # the browser and htmx log the failure
    seat.move("text=Try again")
    assert "discard 9C" in actions()
    expect(seat.page.locator("#trouble")).to_be_hidden()


def test_a_move_whose_reply_was_lost_is_shown_when_it_is_tried_again(sit):
    seat = sit("discard", (320, 568))
    lose_the_reply(seat, "**/move/")
    seat.page.click("[value='discard 9C']")
    try_again(seat, "may or may not have arrived")
    expect(seat.page.locator(".replaying")).to_have_count(1)
    seat.wait()
    seat.sees("#cause", "That move had already arrived. You discarded the nine of clubs.")
    seat.check_layout()
    seat.errors.clear()


def test_new_game_tried_again_starts_one_and_the_next_starts_another(sit):
    seat = sit("discard")
    seat.move()
    lose_the_reply(seat, "**/new/")
    seat.open("menu", "new-game")
    seat.page.click("#new-game .primary")
    seat.swap(lambda: try_again(seat, "connection was lost"))
    assert Game.objects.count() == 2
    seat.open("menu", "new-game")
    seat.move("#new-game .primary")
    assert Game.objects.count() == 3
    seat.errors.clear()


def test_a_hint_asked_for_in_a_tab_that_is_behind_its_game_is_refused(sit):
    seat = sit("first round")
    Hand.objects.update(actions=Concat("actions", Value(",order alone")))
    seat.press("a.help")
    seat.sees("#cause", "The table has changed")
    assert not Review.objects.exists()
    seat.errors.clear()


def test_resume_stays_put_while_the_chart_loads(sit):
    seat, held = sit("thrown in"), []
    seat.page.route("**/progress/", lambda route: held.append(route))
    with seat.page.expect_request("**/progress/"):
        seat.page.goto("/history/")
    resume = seat.page.get_by_role("button", name="Resume")
    place = resume.bounding_box()
    held.pop().continue_()
    seat.page.wait_for_selector(".chart")
    assert resume.bounding_box() == place
    resume.click()
    assert seat.phase == "hand-over"


def test_settings_apply_at_once(sit):
    seat = sit("following")
    seat.open("menu", "settings")
    choose(seat.page, "Four-colour cards")
    expect(seat.page.locator("#table.four-colour")).to_have_count(1)
    colours = seat.page.locator(".hand .card").evaluate_all(
        "(all) => all.map((one) => getComputedStyle(one).color)"
    )
    assert len(set(colours)) == 3  # South holds no printed heart
    seat.page.get_by_role("button", name="Done").click()
    expect(seat.page.locator(".sheet >> visible=true")).to_have_count(0)


def test_changing_the_pace_keeps_the_options_chosen_for_the_game(sit):
    seat = sit()
    seat.page.goto("/play/")
    for label in ("10 points", "Expert"):
        seat.page.locator("#table > form").get_by_label(label).check()
    seat.move("#table .primary")
    seat.open("menu", "settings")
    expect(seat.page.locator("#settings").get_by_label("Expert")).to_be_checked()
    choose(seat.page, "Fast")
    assert Player.objects.values_list("target", "level", "pace").get() == (10, "expert", "fast")


def test_settings_chosen_before_any_game_show_in_the_form_that_starts_one(sit):
    seat = sit()
    seat.page.goto("/play/")
    seat.open("menu", "settings")
    choose(seat.page, "Expert")
    expect(seat.page.locator("#table > form").get_by_label("Expert")).to_be_checked()


def test_an_older_tab_shows_a_newer_ones_settings_and_undoes_none(sit):
    seat = sit("following")
    newer = seat.page.context.new_page()
    newer.goto("/play/")
    newer.get_by_role("button", name="Menu").click()
    newer.get_by_role("button", name="Settings").click()
    choose(newer, "Expert")
    seat.open("menu", "settings")
    expect(seat.page.locator("#settings").get_by_label("Expert")).to_be_checked()
    choose(newer, "Slow")
    choose(seat.page, "Tips")
    assert Player.objects.values_list("level", "pace", "tips").get() == ("expert", "slow", False)


def test_a_setting_that_was_not_saved_springs_back_until_it_is_tried_again(sit):
    seat = sit("following")
    seat.open("menu", "settings")
    seat.page.context.set_offline(True)
    tips = seat.page.locator("[name=tips]")
    tips.click()
    seat.sees("#trouble", "connection was lost")
    expect(tips).to_be_checked()
    seat.page.context.set_offline(False)
    try_again(seat, "back online")
    expect(tips).not_to_be_checked()
    assert not Player.objects.get().tips
    seat.errors.clear()


def test_with_scripts_off_a_choice_is_marked_until_it_is_saved(sit):
    seat = sit("following", java_script_enabled=False)
    seat.open("menu", "settings")
    expect(seat.page.get_by_text("Not saved yet")).to_be_hidden()
    seat.page.get_by_label("Fast").check()
    expect(seat.page.get_by_text("Not saved yet")).to_be_visible()
    seat.press("button:text('Save')")
    assert Player.objects.get().pace == "fast"


@pytest.mark.parametrize("fault", ["server down", "reply lost", "cookies blocked"])
def test_feedback_that_fails_stays_in_its_box_and_is_stored_once(sit, fault):
    seat = sit()
    page = seat.page
    page.goto("/feedback/")
    page.fill("#message", "North plays well.")
    if fault == "server down":
        page.route("**/feedback/", lambda route: route.abort(), times=1)
    elif fault == "reply lost":
        lose_the_reply(seat, "**/feedback/")
    else:
        page.context.clear_cookies()
    page.get_by_role("button", name="Send").click()
    expect(page.locator("#trouble")).to_be_visible()
    expect(page.locator("#message")).to_have_value("North plays well.")
    try_again(seat, "Allow cookies" if fault == "cookies blocked" else "connection was lost")
    seat.sees(".notice", "Thank you")
    assert Feedback.objects.get().text == "North plays well."
    seat.errors.clear()


def test_words_added_after_a_failure_go_with_the_second_try(sit):
    seat = sit()
    seat.page.goto("/feedback/")
    seat.page.fill("#message", "North plays well")
    seat.page.route("**/feedback/", lambda route: route.abort(), times=1)
    seat.page.get_by_role("button", name="Send").click()
    seat.sees("#trouble", "connection was lost")
    seat.page.fill("#message", "North plays well, mostly.")
    try_again(seat, "connection was lost")
    seat.sees(".notice", "Thank you")
    assert Feedback.objects.get().text == "North plays well, mostly."
    seat.errors.clear()


def test_a_reload_after_allowing_cookies_gives_a_form_that_works(sit):
    seat = sit()
    seat.page.context.clear_cookies()
    seat.page.get_by_role("button", name="Play", exact=True).click()
    seat.sees("main", "Allow cookies")
    seat.page.wait_for_load_state()
    seat.page.reload()
    seat.page.get_by_role("button", name="Start a new game").click()
    assert seat.phase == "bid"
    seat.errors.clear()


def test_a_game_is_dated_by_the_browsers_calendar(sit):
    now = datetime.now(UTC)
    zone = "Pacific/Kiritimati" if now.hour >= 11 else "Etc/GMT+12"  # where it is another day
    seat = sit(timezone_id=zone)
    seat.page.clock.set_fixed_time(now)
    seat.page.get_by_role("button", name="Play", exact=True).click()
    seat.page.wait_for_selector("#table")
    assert Game.objects.get().day == now.astimezone(ZoneInfo(zone)).date() != now.date()


def test_a_replay_keeps_its_place_through_a_reload(sit):
    seat = sit("sat out")
    seat.page.goto(seat.page.get_attribute("#review", "href"))
    seat.page.locator("#trick-forward").press("Enter")
    seat.page.wait_for_url("**?step=*")
    said = seat.page.inner_text("#said")
    assert "dealt" not in said
    seat.page.reload()
    assert seat.page.inner_text("#said") == said


def test_a_cancelled_choice_does_not_stay_in_the_new_game_sheet(sit):
    seat = sit("following")
    expert = seat.page.locator("#new-game").get_by_label("Expert")
    seat.open("menu", "new-game")
    expert.check()
    seat.page.get_by_role("button", name="Keep playing").click()
    seat.settle()
    seat.open("menu", "new-game")
    expect(expert).not_to_be_checked()


def test_new_game_in_an_older_tab_keeps_the_level_and_rules_saved_since(sit):
    seat = sit("following")
    seat.open("menu", "new-game")
    Player.objects.update(level="expert", house_rules=["stick_the_dealer"])
    seat.page.locator("#new-game").get_by_label("10 points").check()
    seat.move("#new-game .primary")
    saved = Player.objects.values_list("target", "level", "house_rules").get()
    assert saved == (10, "expert", ["stick_the_dealer"])


def test_the_thanks_for_one_message_do_not_stand_beside_the_refusal_of_the_next(sit):
    seat = sit()
    page = seat.page
    page.goto("/feedback/")
    page.fill("#message", "North plays well.")
    page.get_by_role("button", name="Send").click()
    seat.sees(".notice", "Thank you")
    page.fill("#message", "x" * 4001)
    expect(page.get_by_text("Thank you")).to_have_count(0)
    refusal = page.locator("#message").evaluate("(box) => box.validationMessage")
    assert refusal == "That is 1 character too long."


def test_the_sound_switch_works_with_storage_blocked(sit):
    seat = sit("following")
    seat.page.add_init_script(
        """Object.defineProperty(window, "localStorage", {
          get() { throw new DOMException("Access is denied.", "SecurityError"); },
        })"""
    )
    seat.page.reload()
    seat.settle()
    seat.page.click("#sound")
    expect(seat.page.locator("#sound")).to_have_attribute("aria-pressed", "true")


def test_two_tabs_play_two_games_and_each_keeps_its_own_through_a_reload(sit):
    seat = sit("discard")
    other = seat.page.context.new_page()
    other.goto("/friends/")
    other.get_by_role("button", name="Open a table").press("Enter")
    other.wait_for_selector("#table[data-phase=lobby]")
    seat.page.reload()
    seat.page.wait_for_selector("#table[data-phase=discard]")
    seat.page.wait_for_url("**/play/")
    seat.move("[value='discard 9C']")
    assert "discard 9C" in actions()
    other.reload()
    other.wait_for_selector("#table[data-phase=lobby]")
    other.goto("/rules/")
    other.goto("/play/")
    other.wait_for_selector("#table[data-phase=play]")
