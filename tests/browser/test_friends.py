"""Whole games among friends, in separate profiles, against the `euchre` command."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.friends import mover_and_other


@pytest.mark.parametrize("chairs", ["N", "W", "NE", "WNE"])
def test_a_whole_game_through_a_reload_a_sleep_and_a_restart(friends, chairs):
    host = friends.start(chairs, motion=chairs == "N").seats["S"]
    friends.step()
    friends.on_turn().page.reload()
    friends.step()

    mover, sleeper = mover_and_other(friends)
    sleeper.page.context.set_offline(True)
    friends.shows(sleeper, "#reconnecting:not(:empty)")
    mover.move()
    sleeper.page.context.set_offline(False)
    friends.catch_up()
    expect(sleeper.page.locator("#reconnecting")).to_be_empty()

    friends.server.kill()
    friends.shows(host, "#reconnecting:not(:empty)")
    friends.server.start()
    friends.play_until(lambda: host.phase == "game-over", bid="alone")
    for chair, seat in friends.seats.items():
        expect(seat.page.locator("#trouble")).to_be_hidden()
        same_side = ("You win" in seat.page.inner_text("#prompt")) == (
            "You win" in host.page.inner_text("#prompt")
        )
        assert same_side is (chair in "NS")

    host.settle()
    host.open("friends")
    host.page.get_by_role("button", name="Good game!").click()
    friends.shows(friends.seats[chairs[0]], ".talk span")
    friends.seats[chairs[0]].press(".finale .primary")
    friends.catch_up()
    host.open("friends")
    expect(host.page.locator("#people")).to_contain_text(re.compile("us (1, them 0|0, them 1)"))
