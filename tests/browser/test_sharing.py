"""A challenge between two people, a shared hand, an import and a rating, in a real browser."""

import json

import pytest
from playwright.sync_api import expect

from table.models import Player
from tests import rigs
from tests.browser.seat import SIZES
from tests.recorded import as_seen_from_outside, game


def go(seat, selector):
    seat.settle()
    seat.page.locator(selector).first.click()


def check(seat):
    seat.check_every_size()
    seat.check_access()


def test_two_people_take_a_challenge_and_compare(sit):
    ann = sit("game over", changes={"score": (1, 0), "target": 5})
    go(ann, "a:text('Review game')")
    ann.page.get_by_label("Your name").fill("Ann")
    go(ann, "#challenge .primary")
    link = ann.page.get_attribute("#challenge-link", "href")
    bob = sit(size=SIZES[0])
    bob.page.goto(link)
    check(bob)
    bob.page.get_by_label("Your name").fill("Bob")
    go(bob, "#accept .primary")
    bob.page.wait_for_selector("#table")
    while bob.phase != "game-over":
        bob.move()
    check(bob)
    go(bob, "#compare")
    expect(bob.page.locator("#challenge-result [data-points]")).to_have_count(2)
    expect(bob.page.locator(".compared")).to_have_count(2)
    check(bob)
    ann.page.reload()
    ann.sees("#challenge-result table", "Bob")
    check(ann)


def test_a_stranger_opens_a_shared_hand_changes_a_move_and_goes_back(sit):
    ann = sit("sat out")
    go(ann, "#review")
    stranger = sit(size=SIZES[0])
    page = stranger.page
    page.goto(ann.page.get_attribute("#share", "href"))
    go(stranger, "#forward")
    stranger.sees("#said", "West passed")
    go(stranger, "#hindsight")
    stranger.sees("th.hindsight", "In hindsight")
    check(stranger)
    go(stranger, "[name=action][value=pass]")
    stranger.sees("#said", "North passed")
    page.go_back()
    stranger.sees(".advice h2", "The coach to North")
    page.goto("/analyse/hand/")
    check(stranger)
    page.goto("/history/deals/")
    check(stranger)


@pytest.mark.parametrize("scripts", [True, False], ids=["scripts on", "scripts off"])
def test_an_uploaded_game_is_graded_and_kept(sit, scripts, tmp_path):
    (file := tmp_path / "friday.egn").write_text(json.dumps(as_seen_from_outside(game(4, most=3))))
    seat = sit(size=SIZES[0], java_script_enabled=scripts)
    seat.page.goto("/import/")
    seat.page.set_input_files("[name=file]", file)
    go(seat, "main .primary")
    expect(seat.page.locator("#standings caption")).to_contain_text("3 of 3", timeout=60_000)
    expect(seat.page.locator(".recorded h2")).to_have_count(3)
    go(seat, "summary")
    if scripts:
        check(seat)
    go(seat, "#keep [value=W]")
    seat.sees("h1", "Hand 1")


@pytest.mark.parametrize("loss", [0, 0.05, 0.9], ids=["faultless", "fair", "off the scale"])
def test_the_rating_and_the_club_figures_can_be_read_at_any_size(sit, loss):
    player = Player.objects.create()
    rigs.add_graded_game(player, range(70), lambda view: loss)
    seat = sit("discard", changes={"player": player})
    seat.page.goto("/history/")
    seat.sees("#rating[data-rating]", "give or take")
    check(seat)
    go(seat, "a[href='/history/calls/']")
    seat.sees("#counted", "70 hands")
    check(seat)
