"""No scrolling, overlap, console error or axe violation, at every size."""

import pytest

from table.models import Player
from tests import rigs
from tests.browser.seat import SIZES

each_size = pytest.mark.parametrize("size", SIZES, ids=lambda size: f"{size[0]}x{size[1]}")


@each_size
def test_the_lesson_and_a_further_hand(sit, size):
    seat = sit(size=size)
    page, audited = seat.page, set()

    def check():
        seat.check_layout()
        while page.locator(".next", has_text="Next").count():
            seat.press(".next")
            seat.check_layout()
        if (state := (seat.phase, page.locator("[data-lesson]").count())) not in audited:
            audited.add(state)
            seat.check_access()

    page.get_by_role("button", name="Play").click()
    page.wait_for_selector("#table[data-lesson]")
    check()
    seat.finish_hand(check)
    seat.move("[value=deal]")
    check()
    seat.finish_hand(check)
    assert {phase for phase, _ in audited} >= {"bid", "discard", "play", "hand-over"}


@each_size
def test_every_scene_with_its_hint_and_its_tip(sit, size):
    for name in rigs.SCENES:
        seat, player = sit(name, size), Player.objects.latest("pk")
        player.tips_seen = {"alone": player.hand.turn}
        player.save()
        seat.page.reload()
        seat.check_layout()
        if not seat.phase.endswith("-over"):
            seat.press("a.help")
            seat.check_layout()
        seat.page.close()


@each_size
def test_every_pop_over(sit, size):
    seat = sit("sat out", size)
    for path in (
        ["trumps"],
        ["last-trick"],
        ["all-hands"],
        ["menu"],
        ["menu", "settings"],
        ["menu", "new-game"],
    ):
        for name in path:
            seat.page.locator(f"[popovertarget={name}] >> visible=true").first.click()
        seat.check_layout()
        if size == SIZES[0]:
            seat.check_access()
        for _ in path:
            seat.page.keyboard.press("Escape")


@pytest.mark.parametrize("size", [SIZES[0], SIZES[2]], ids=["upright", "on its side"])
def test_every_beat_of_a_replay(sit, size):
    seat = sit("north may go alone", size)
    seat.stop_clock()
    seat.press("[value=pass]")
    while seat.page.locator(".replaying").count():
        if not seat.page.locator(".swept >> visible=true").count():
            seat.check_layout()
        seat.wait(800)


def test_every_other_page_on_a_small_phone(sit):
    seat = sit("game over", SIZES[0], {"score": (9, 1)})
    seat.check_access()
    links = [
        seat.page.get_attribute(f"a:text('Review {what}')", "href") for what in ("hand", "game")
    ]
    paths = "/ /rules/ /feedback/ /privacy/ /play/new/ /history/ /practice/ /practice/mistakes/"
    paths += " /practice/judge/?seed=3 /practice/judge/?seed=3&action=pass"
    paths += " /practice/lead/?seed=1&answer=One"
    for path in [*links, *paths.split()]:
        seat.page.goto(path)
        seat.page.wait_for_selector("[hx-trigger=load]", state="detached")
        seat.page.evaluate("document.querySelectorAll('details').forEach((one) => one.open = true)")
        seat.check_layout()
        seat.check_access()
