"""No scrolling, overlap, console error or axe violation, at every size."""

import pytest
from playwright.sync_api import expect

from table.models import Player
from tests import rigs
from tests.browser.seat import SIZES
from tests.servers import ROOT


def test_the_lesson_and_a_further_hand(sit):
    seat = sit()
    page, audited = seat.page, set()

    def check():
        seat.check_every_size()
        while page.locator(".next", has_text="Next").count():
            seat.press(".next")
            seat.check_every_size()
        if (state := (seat.phase, page.locator("[data-lesson]").count())) not in audited:
            audited.add(state)
            seat.check_access()

    page.get_by_role("button", name="Play", exact=True).click()
    page.wait_for_selector("#table[data-lesson]")
    check()
    seat.finish_hand(check)
    seat.move("[value=deal]")
    check()
    seat.finish_hand(check)
    assert {phase for phase, _ in audited} >= {"bid", "discard", "play", "hand-over"}


def test_every_scene_with_its_hint_and_its_tip(sit):
    for name in rigs.SCENES:
        seat, player = sit(name), Player.objects.latest("pk")
        player.tips_seen = {"alone": str(rigs.current().turn_id)}
        player.save()
        seat.page.reload()
        seat.check_every_size()
        if not seat.phase.endswith("-over"):
            seat.press("a.help")
            seat.check_every_size()
        seat.page.close()


def test_a_summary_with_a_tip_and_a_word_from_north(sit):
    donation = {"dealer": "W", "upcard": "JH", "N": "9C TC QS 9S TD", "S": "9D KD QC AS KS"}
    seat = sit("first round", changes=donation | {"actions": "", "score": (9, 6), "target": 10})
    seat.finish_hand(lambda: None)
    seat.sees(".surprise", "North ordered")
    seat.check_every_size()


def test_every_sheet(sit):
    seat = sit("sat out")
    for path in (
        ["trumps"],
        ["last-trick"],
        ["all-hands"],
        ["record"],
        ["menu"],
        ["menu", "settings"],
        ["menu", "new-game"],
    ):
        seat.open(*path)
        seat.check_every_size()
        seat.check_access()
        seat.page.keyboard.press("Escape")
        seat.settle()


@pytest.mark.parametrize(
    ("size", "text"),
    [((320, 460), 16), ((390, 720), 24), ((390, 720), 32), ((844, 390), 24), ((844, 390), 32)],
    ids=str,
)
def test_a_crowded_table_scrolls_before_it_hides_anything(sit, size, text):
    seat = sit(size=size)
    seat.enlarge_text(text)
    seat.page.get_by_role("button", name="Play", exact=True).click()
    seat.page.wait_for_selector("#table")
    assert seat.page.evaluate("getComputedStyle(document.body).fontSize") == f"{text}px"
    seat.check_layout(may_scroll=True)
    seat.finish_hand(lambda: seat.check_layout(may_scroll=True))
    for path in ("all-hands", "trumps", "last-trick", "record", "menu", "menu settings"):
        seat.open(*path.split())
        seat.check_layout(may_scroll=True)
        seat.page.keyboard.press("Escape")
        seat.settle()
    for name in ("second round", "stuck", "against a loner", "game over"):
        seat = sit(name, size)
        seat.enlarge_text(text)
        seat.check_layout(may_scroll=True)
        seat.page.close()


def test_a_table_that_scrolls_shows_the_felt_in_a_replay_and_the_hand_on_a_turn(sit):
    seat = sit(size=(390, 720))
    seat.enlarge_text(32)
    seat.page.get_by_role("button", name="Play", exact=True).click()
    hand = seat.page.locator(".south")
    expect(hand).to_be_in_viewport(ratio=0.95)
    seat.move("[value=order]")
    seat.read_notes()
    seat.stop_clock()
    seat.press(".suggested")
    expect(seat.page.locator(".felt")).to_be_in_viewport(ratio=0.95)
    seat.wait()
    expect(hand).to_be_in_viewport(ratio=0.95)


@pytest.mark.parametrize("scene", ["first round", "following"])
def test_every_passing_state_can_be_read(sit, scene):
    seat, held = sit(scene), []
    seat.press("a.help")
    seat.settle()
    for _ in range(6):
        seat.page.keyboard.press("Tab")
        seat.check_contrast()
    seat.page.hover(".suggested")
    seat.check_contrast()
    seat.page.route("**/move/", lambda route: held.append(route))
    seat.page.keyboard.press("Tab")
    seat.page.locator(".suggested").press("Enter")
    seat.check_contrast()
    held.pop().abort()
    seat.sees("#trouble", "connection was lost")
    seat.errors.clear()  # the browser and htmx log the failure
    seat.check_contrast()


def test_focus_shows_on_the_suggested_bid(sit):
    seat = sit("first round")
    seat.press("a.help")
    bid = seat.page.locator(".suggested")
    outline = "(bid) => getComputedStyle(bid).outline"
    resting = bid.evaluate(outline)
    seat.page.keyboard.press("Tab")
    bid.focus()
    assert bid.evaluate(outline) != resting


def test_the_landing_pages_fan_turns_each_card_whole(sit):
    turned = (
        sit()
        .page.locator(".fan .card *")
        .evaluate_all("(parts) => parts.map((part) => getComputedStyle(part).rotate)")
    )
    assert set(turned) == {"none"}


def test_the_style_sheets_have_the_prefixes_that_ios_needs():
    styles = "".join(path.read_text() for path in (ROOT / "table/static").rglob("*.css"))
    for name in ("user-select", "text-size-adjust"):
        assert styles.count(f"-webkit-{name}:") == styles.count(f" {name}:") > 0


@pytest.mark.parametrize("size", [SIZES[0], SIZES[2]], ids=["upright", "on its side"])
def test_every_beat_of_a_replay(sit, size):
    seat = sit("north may go alone", size, motion=True)
    seat.stop_clock()
    seat.press("[value=pass]")
    while seat.page.locator(".replaying").count():
        if not seat.page.locator(".swept >> visible=true").count():
            seat.check_layout()
            seat.check_contrast()
        seat.wait(800)


@pytest.mark.parametrize(("size", "text"), [(SIZES[0], 16), (SIZES[1], 32)], ids=str)
def test_every_other_page_on_a_phone(sit, size, text):
    left = rigs.seat_player(**rigs.SCENES["discard"])
    seat = sit("game over", size, {"score": (9, 1), "player": left})
    seat.page.set_default_timeout(60_000)  # a game's review grades every hand
    seat.enlarge_text(text)
    seat.check_access()
    links = [
        seat.page.get_attribute(f"a:text('Review {what}')", "href") for what in ("hand", "game")
    ]
    paths = "/ /rules/ /feedback/ /privacy/ /play/new/ /history/ /practice/ /practice/mistakes/"
    paths += " /practice/judge/?seed=3 /practice/judge/?seed=3&action=pass"
    paths += " /practice/principle/wait/?seed=1&action=pass"
    paths += " /practice/lead/?seed=1&answer=One"
    paths += " /daily/ /learn/ /learn/bowers/ /learn/saturday/ /crib/ /offline/ /join/"
    paths += " /practice/defence/?seed=1"
    cards = "dealer=E&hand=JH&hand=JD&hand=9H&hand=AS&hand=TC"
    paths += f" /guide/ /analyse/ /analyse/?{cards} /analyse/?{cards}&upcard=QH"
    for path in [*links, f"{links[0]}move/1/", *paths.split()]:
        seat.page.goto(path)
        seat.page.wait_for_selector("[hx-trigger=load]", state="detached")
        seat.page.evaluate("document.querySelectorAll('details').forEach((one) => one.open = true)")
        seat.check_layout()
        if size == SIZES[0]:
            seat.check_access()


@pytest.mark.parametrize("scripts", [True, False], ids=["scripts on", "scripts off"])
def test_the_score_sheet_is_a_tap_away_on_a_phone_and_in_view_with_room(sit, scripts):
    seat = sit("following", changes={"score": (9, 9), "target": 10}, java_script_enabled=scripts)
    latest = seat.page.locator("#scoresheet li").last
    expect(latest).to_be_hidden()
    for width, height in SIZES[-2:]:
        seat.page.set_viewport_size({"width": width, "height": height})
        expect(latest).to_be_in_viewport(ratio=0.9)
    if scripts:
        seat.check_access()
    seat.page.set_viewport_size({"width": 390, "height": 844})
    seat.open("record")
    expect(latest).to_be_visible()


@pytest.mark.parametrize("size", [SIZES[0], SIZES[1], SIZES[-1]], ids=str)
def test_a_review_keeps_the_hands_in_view_beside_the_verdict_and_the_answer_to_why(sit, size):
    seat = sit("first round", size)
    seat.finish_hand()
    seat.page.goto(seat.page.get_attribute("#review", "href") + "?step=1")
    hands, verdict = seat.page.locator(".open"), seat.page.locator(".graded").first
    beside = verdict.bounding_box()["x"] > hands.bounding_box()["x"] + 100
    assert beside == (size == SIZES[-1])
    seat.settle()
    seat.page.click("#why")
    answer = seat.page.locator(".asking .study p").first
    answer.wait_for()
    seat.settle()
    for part in (hands, seat.page.locator("#forward"), answer):
        expect(part).to_be_in_viewport(ratio=0.95)
    seat.check_layout()
