"""The course, the drills and the daily five, at a real browser."""

import itertools
import random
from datetime import UTC, datetime
from types import SimpleNamespace
from urllib.parse import parse_qs
from zoneinfo import ZoneInfo

import pytest
from playwright.sync_api import expect

from table.coach import course
from table.coach.drills import catalogue
from table.models import Game
from table.web.daily.kind import DailyFive
from table.web.practice import views
from tests import rigs
from tests.browser.seat import ENABLED
from tests.visitors import ClientVisitor


def test_back_and_reload_work_in_every_drill(sit, monkeypatch):
    seeds = itertools.count()
    monkeypatch.setattr(views, "secrets", SimpleNamespace(randbelow=lambda _: next(seeds)))
    visitor = ClientVisitor()
    visitor.become(rigs.seat_player(dealer="S", S="JH JD AH KH QH", actions="pass,pass,pass"))
    visitor.move("pass")
    visitor.finish_hand(random.Random(1))
    page = sit(java_script_enabled=False).page
    page.set_default_timeout(60_000)
    key = visitor.client.cookies["sessionid"].value
    page.context.add_cookies([{"name": "sessionid", "value": key, "url": page.url}])
    for drill in [*catalogue.BY_NAME, "lead", "mistakes"]:
        page.goto(f"/practice/{drill}/")
        question = page.inner_html(".position")
        page.reload()
        assert page.inner_html(".position") == question
        page.locator("main button:not([aria-disabled])").first.press("Enter")
        answer = page.text_content("#answer")
        page.reload()
        assert page.text_content("#answer") == answer
        page.goto("/healthz")
        page.go_back()
        assert page.text_content("#answer") == answer
        page.go_back()
        assert page.inner_html(".position") == question
        page.locator("main button:not([aria-disabled])").first.press("Enter")
        expect(page.locator("#answer [data-answered]")).to_have_text("1", timeout=60_000)


def test_a_second_answer_is_ignored_while_the_first_is_on_its_way(sit):
    seat, sent = sit(), []
    seat.page.goto("/practice/discard/?seed=1")

    seat.page.route("**/practice/discard/", lambda route: sent.append(route))
    first, second, *_ = seat.page.locator(ENABLED).all()
    chosen = first.get_attribute("value")
    for card in (first, second, first):
        card.press("Enter")
    sent[0].continue_()
    seat.page.wait_for_selector("#answer")
    assert [parse_qs(route.request.post_data)["action"] for route in sent] == [[chosen]]


def test_a_position_is_played_by_keys_and_keeps_its_place_through_a_reload(sit):
    seat = sit()
    page = seat.page
    page.goto("/learn/bowers/1/")
    seat.swap(lambda: page.keyboard.press("4"))
    seat.sees(".guide", "Not quite")
    seat.check_access()
    seat.swap(lambda: page.keyboard.press("3"))
    seat.wait()
    expect(page.locator("a.onward")).to_be_focused()
    page.reload()
    seat.sees(".guide", "Yes! Play the ace of clubs")
    page.keyboard.press("n")
    page.wait_for_url("**/bowers/2/")
    page.go_back()
    seat.sees(".guide", "Yes!")


def test_the_longest_answers_fit_the_table_at_every_size(sit):
    """Of each kind of turn, since the buttons take different room."""
    seat, longest = sit(), {}
    for lesson in course.LESSONS:
        for place, exercise in enumerate(lesson.exercises, 1):
            board = exercise.example.view.board
            for move in exercise.example.view.legal():
                kind = (
                    board.phase,
                    board.naming_trump and board.turned_down,
                    exercise.is_right(move),
                )
                path = f"/learn/{lesson.name}/{place}/?action={move}"
                found = len(exercise.reason(move).text), path
                longest[kind] = max(longest.get(kind, found), found)
    dealer_and_maker = "/learn/alone/4/"  # whose tags reach down towards a pile
    for path in [dealer_and_maker, *(path for _, path in longest.values())]:
        seat.page.goto(path)
        seat.check_every_size()


@pytest.mark.parametrize("scripts", [True, False], ids=["scripts on", "scripts off"])
def test_the_day_is_the_browsers_own_and_with_scripts_off_utcs(sit, scripts):
    now = datetime.now(UTC)
    zone = "Pacific/Kiritimati" if now.hour >= 11 else "Etc/GMT+12"  # where it is another day
    day = now.astimezone(ZoneInfo(zone)).date() if scripts else now.date()
    seat = sit(timezone_id=zone, java_script_enabled=scripts)
    page = seat.page
    if scripts:
        page.clock.set_fixed_time(now)
    page.get_by_role("link", name="The daily five").press("Enter")
    seat.sees("#day h2", f"Today, {day.day} ")
    page.get_by_role("button", name="Play the five").press("Enter")
    page.wait_for_selector("#table")
    assert Game.objects.get().deals_of == day


def test_the_daily_five_fits_from_its_first_turn_to_its_result(sit, monkeypatch):
    monkeypatch.setattr(DailyFive, "hand_limit", 2)
    seat = sit("discard", permissions=["clipboard-read", "clipboard-write"])
    page = seat.page
    page.set_default_timeout(60_000)
    page.goto("/daily/?day=2020-01-01")
    page.get_by_role("button", name="Play as practice").press("Enter")
    page.wait_for_selector("#table")
    seat.wait()
    seat.check_every_size()
    seat.finish_hand()
    seat.check_every_size()
    seat.move("[value=deal]")
    seat.finish_hand()
    seat.check_every_size()
    Game.objects.filter(kind="daily").update(scored=True)
    page.get_by_role("link", name="Your result").press("Enter")
    page.get_by_role("button", name="Copy").press("Enter")
    seat.sees("[data-copy]", "Copied")
    assert page.evaluate("navigator.clipboard.readText()") == page.inner_text("#to-copy")
    seat.check_layout()
    seat.check_access()
