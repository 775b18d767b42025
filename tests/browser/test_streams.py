"""A friends' page hears of moves by its stream, and polls when it has none."""

import random
import time

import pytest
from playwright.sync_api import expect

from tests.browser import drivers
from tests.browser.friends import mover_and_other
from tests.friends.tables import ON_TURN, Table
from tests.hosting.services import buffering_proxy
from tests.servers import free_port
from tests.visitors import WebVisitor

# A poll that the stream has prompted has no stamp.
COUNT_POLLS = """
window.polls = { rung: 0, other: 0 };
const usual = fetch;
window.fetch = (address, ...rest) => {
  polls[address.includes("stamp=&") ? "rung" : "other"]++;
  return usual(address, ...rest);
};
"""
SHOWS_TURN = """
document.querySelector(".replaying .skip")?.click();
return document.querySelector("#table:not(.replaying) [name=turn]")?.value === arguments[0];
"""


def polls_of(seat):
    asked = []
    seat.page.on("request", lambda request: "/poll/" in request.url and asked.append(request))
    return asked


def let_pass(seat, seconds):
    """By the page's clock, with real time between for its requests to be answered."""
    for _ in range(seconds):
        seat.wait(1000)
        time.sleep(0.01)


def stop_clock(seat):
    seat.page.clock.pause_at(seat.page.evaluate("Date.now()") / 1000 + 1)


def test_a_waiting_page_seldom_asks_and_hears_of_a_change_with_its_clock_stopped(friends):
    host = friends.open()
    stop_clock(host)
    friends.join("N")
    expect(host.page.locator("#chairs .at-N .portrait")).to_be_visible()
    asked = polls_of(host)
    let_pass(host, 90)
    assert 3 <= len(asked) <= 6


def test_behind_a_proxy_that_buffers_a_page_polls_by_itself(friends, tmp_path):
    with buffering_proxy(tmp_path, port := free_port(), friends.server.port):
        friends.server.url = f"http://127.0.0.1:{port}"
        host = friends.start("N").seats["S"]
        friends.play_until(lambda: host.phase.endswith("-over"))
        asked = polls_of(host)
        let_pass(host, 30)
        assert len(asked) > 10


def test_a_page_that_is_given_no_stream_polls(friends):
    host = friends.open()
    host.page.route("**/events/*", lambda route: route.fulfill(status=204))  # as under gunicorn
    host.page.reload()
    friends.join("N")
    friends.shows(host, "#chairs .at-N .portrait")


def test_a_page_that_is_cut_off_slows_its_tries(friends):
    _, waiting = mover_and_other(friends.start("N"))
    stop_clock(waiting)
    asked = polls_of(waiting)
    waiting.page.context.set_offline(True)
    friends.until(waiting, lambda: len(asked) > 11, 500)
    asked.clear()
    let_pass(waiting, 20)
    assert 0 < len(asked) <= 11


def test_seven_tabs_do_not_freeze_the_site_and_all_keep_up(friends):
    host = friends.open()
    tabs = [host.page, *(host.page.context.new_page() for _ in range(6))]
    for tab in tabs:
        tab.goto("/play/")
    host.page.context.new_page().goto("/rules/")
    friends.join("N")
    for tab in tabs:
        friends.until(host, tab.locator("#chairs .at-N .portrait").count)


@pytest.mark.parametrize("browser", [drivers.firefox, drivers.webkit], ids=["Firefox", "WebKit"])
def test_a_friends_hand_by_the_stream_in(browser, server):
    table, rng = Table(visitor=lambda: WebVisitor(server.url)), random.Random(1)
    with browser() as guest:
        guest.browser.get(server.url + table.link)
        guest.ready("[name=seat][value=N]").click()
        guest.ready("#table")
        guest.browser.execute_script(COUNT_POLLS)
        host = table.start()["S"]
        while not host.get("/play/").phase.endswith("-over"):
            if host.page.phase in ON_TURN:
                host.step(rng)
            else:
                turn = host.page.hidden("/play/move/")["turn"]
                guest.until(SHOWS_TURN, turn)
                guest.move("[name=action]:not([aria-disabled])")
        guest.until(SHOWS_TURN, host.page.hidden("/play/move/")["turn"])
        rung, by_the_clock = guest.browser.execute_script("return [polls.rung, polls.other]")
        assert rung >= 3
        assert by_the_clock < rung
