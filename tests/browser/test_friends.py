"""Friends at one table, in separate profiles, against the `euchre` command."""

import re
import sys
import time

import pytest
from playwright.sync_api import expect

from tests.browser.friends import ON_TURN, Friends
from tests.browser.seat import ENABLED, SIZES
from tests.servers import Server

OFFLINE = (
    "ERR_INTERNET_DISCONNECTED",
    "ERR_CONNECTION_",
    "ERR_EMPTY_RESPONSE",
    "status of 4",
    "htmx:",
)
HIDE = """(hidden) => {
  Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
  document.dispatchEvent(new Event("visibilitychange"));
}"""
UNDER_TALK = """() => {
  const shown = (all) => [...document.querySelectorAll(all)].filter((one) => one.checkVisibility());
  const meet = (a, b) =>
    a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
  const box = (one) => one.getBoundingClientRect();
  return shown(".card, .corner, .seat > *, .tool, #prompt")
    .filter((part) => shown(".talk span").some((talk) => meet(box(talk), box(part))))
    .map((part) => part.outerHTML);
}"""
SEEDED = """
import random
from euchresite import cli, wsgi
from table.store import games
games.shuffler = random.Random(8)  # deals that make for short games
cli.main()
"""


@pytest.fixture
def server(data_folder):
    with Server(data_folder, command=(sys.executable, "-c", SEEDED)) as running:
        yield running


@pytest.fixture
def friends(chromium, server):
    before = set(chromium.contexts)
    yield (friends := Friends(chromium, server))
    for context in set(chromium.contexts) - before:
        context.close()
    errors = [str(error) for seat in friends.seats.values() for error in seat.errors]
    assert [error for error in errors if not any(kind in error for kind in OFFLINE)] == []
    assert "Traceback" not in server.log.read_text()


def mover_and_other(friends):
    """Plays on until a person is on turn, and returns that person and one who is not."""
    friends.play_until(lambda: friends.on_turn().phase in ON_TURN)
    mover = friends.on_turn()
    return mover, next(seat for seat in friends.seats.values() if seat is not mover)


def chair_of(friends, seat):
    return next(chair for chair, one in friends.seats.items() if one is seat)


@pytest.mark.parametrize("chairs", ["N", "W", "NE", "WNE"])
def test_a_whole_game_through_a_reload_a_sleep_and_a_restart(friends, chairs):
    host = friends.start(chairs).seats["S"]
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
    friends.play_until(lambda: host.phase == "game-over")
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


def test_a_game_alone_makes_no_polls(friends):
    seat, asked = friends.browser(), []
    seat.page.goto("/")
    seat.page.get_by_role("button", name="Play", exact=True).click()
    seat.page.wait_for_selector("#table")
    seat.page.on(
        "request", lambda request: request.resource_type == "fetch" and asked.append(request)
    )
    seat.move()
    seat.page.evaluate(HIDE, False)
    seat.wait()
    assert asked == []
    expect(seat.page.get_by_role("button", name="Friends")).to_be_hidden()


def test_the_link_is_copied_or_shared_and_the_lobby_fills_by_itself(friends):
    host = friends.open(permissions=["clipboard-read", "clipboard-write"])
    host.page.add_init_script("navigator.share = async ({ url }) => (window.shared = url)")
    host.page.reload()
    host.settle()
    for name in ("Copy", "Share"):
        host.page.get_by_role("button", name=name).click()
    host.sees("[data-copy]", "Copied")
    assert (
        host.page.evaluate("async () => [await navigator.clipboard.readText(), shared]")
        == [friends.link] * 2
    )
    guest = friends.join("W")
    friends.shows(host, "#chairs .at-W .portrait")
    guest.settle()
    guest.page.click("[name=to][value=N]")
    friends.shows(host, "#chairs .at-N .portrait")


def test_a_friends_move_is_replayed_once_and_the_title_says_whose_turn_it_is(friends):
    friends.start("WNE")
    mover = friends.on_turn()
    left = friends.seats["SWNES"["SWNE".index(chair_of(friends, mover)) + 1]]
    assert [seat.page.title() for seat in (mover, left)] == [
        "Your turn · Euchre",
        "The table · Euchre",
    ]
    left.page.evaluate("""() => {
      window.heard = [];
      const hear = (line) => heard.push(line.textContent);
      const note = (changes) => changes.forEach((change) => change.addedNodes.forEach(hear));
      new MutationObserver(note).observe(document.getElementById("status"), { childList: true });
    }""")
    left.page.evaluate(HIDE, True)
    mover.move("[value=pass]")
    friends.until(left, lambda: left.page.title() == "Your turn · Euchre", 5000)
    assert left.phase == "waiting"  # the move keeps until it can be watched
    left.page.evaluate(HIDE, False)
    friends.catch_up()
    for _ in range(5):
        left.wait(600)
    assert [said.split()[1] for said in left.page.evaluate("heard")] == ["passed."]
    assert mover.page.title() == "The table · Euchre"


def test_a_poll_closes_no_sheet_and_takes_no_focus(friends):
    friends.start("WNE")
    friends.play_until(lambda: friends.on_turn().phase == "play")
    mover = friends.on_turn()
    reading, setting, tabbing = (seat for seat in friends.seats.values() if seat is not mover)
    for seat, sheets in ((reading, ["trumps"]), (setting, ["menu", "settings"])):
        seat.settle()
        seat.open(*sheets)
    tabbing.page.focus(".contract")
    friends.step()
    expect(reading.page.locator("#trumps:modal")).to_be_visible()
    expect(setting.page.locator("#settings:modal")).to_be_visible()
    expect(tabbing.page.locator(".contract")).to_be_focused()
    reading.page.keyboard.press("Escape")
    expect(reading.page.locator("#prompt")).to_be_focused()


def test_talk_arriving_under_a_finger_drops_no_tap_and_can_be_muted(friends):
    mover, other = mover_and_other(friends.start("N"))
    mover.settle()
    mover.page.mouse.move(*mover.middle(ENABLED))
    mover.page.mouse.down()
    other.settle()
    other.open("friends")
    with mover.page.expect_response(lambda reply: "poll" in reply.url and reply.status == 200):
        other.page.get_by_role("button", name="Hello!").click()
    mover.swap(mover.page.mouse.up)
    mover.sees(".talk.at-N", "Hello!")
    expect(other.page.locator("dialog[open]")).to_have_count(0)
    mover.wait()
    mover.open("friends")
    mover.page.get_by_role("button", name="Mute talk").click()
    friends.shows(mover, "[name=muted][value='0']")
    expect(mover.page.locator(".talk span")).to_have_count(0)


def test_talk_hides_no_card_and_no_trump(friends):
    host = friends.start("WNE").seats["S"]
    friends.play_until(lambda: host.page.locator(".play >> visible=true").count() == 3)
    friends.sql("UPDATE table_guest SET said = 'back-soon'")
    for width, height in [*SIZES, (568, 320)]:
        host.page.set_viewport_size({"width": width, "height": height})
        friends.sql("UPDATE table_guest SET said_at = datetime('now', '+4 seconds')")
        friends.shows(host, ".talk span")
        assert host.page.evaluate(UNDER_TALK) == [], (width, height)


def test_the_table_says_who_has_come_and_gone(friends):
    host = friends.start("").seats["S"]
    guest = friends.join("N")
    friends.shows(host, "#comings:text('Owl has joined the table.')")
    guest.settle()
    guest.page.get_by_role("link", name="Leave the table").click()
    guest.page.wait_for_url("**/leave/*")
    guest.settle()
    guest.page.get_by_text("Yes, leave the table").click()
    friends.shows(host, "#comings:text('Owl has left the table.')")
    host.wait()
    expect(host.page.locator("#comings")).to_be_empty()


def test_back_after_a_taken_seat_leads_to_the_table(friends):
    friends.open()
    late = friends.browser()
    late.page.goto(friends.link)
    friends.join("N")
    for chair in "NW":
        late.settle()
        with late.page.expect_navigation():
            late.page.click(f"[name=seat][value={chair}]")
    late.page.go_back()
    late.sees("#prompt", "You have a seat")


def test_the_others_hand_an_absent_friends_seat_to_a_computer_and_it_is_taken_back(friends):
    sleeper, other = mover_and_other(friends.start("N"))
    sleeper.page.context.set_offline(True)
    sleeper.settle()
    sleeper.page.locator(ENABLED).first.click()
    sleeper.sees("#trouble", "connection was lost")
    friends.send_away(chair_of(friends, sleeper))
    friends.shows(other, "#absence button")
    other.sees(".seat.at-N", "Away")
    stuck = friends.stored_turn()
    other.settle()
    other.page.click("#absence button")
    friends.until(other, lambda: friends.stored_turn() != stuck)
    sleeper.page.context.set_offline(False)
    friends.catch_up()
    expect(sleeper.page.locator("#trouble")).to_be_hidden()
    sleeper.settle()
    sleeper.page.locator("#absence").get_by_role("button", name="Take my seat back").click()
    friends.until(other, lambda: not other.page.inner_text("#presence-N"))
    friends.play_until(lambda: sleeper.phase in ON_TURN)


def test_a_slow_player_keeps_the_seat(friends):
    slow, other = mover_and_other(friends.start("N"))
    chair = chair_of(friends, slow)
    slow.wait(900_000)
    friends.send_away(chair)
    lately = "datetime('now', '-20 seconds')"
    recent = f"SELECT 1 FROM table_guest WHERE seat = '{chair}' AND seen_at > {lately}"
    friends.until(slow, lambda: friends.sql(recent), 5000)
    other.page.reload()
    expect(other.page.locator("#absence button")).to_have_count(0)
    slow.move()


def test_a_hands_end_stays_long_enough_to_read_after_a_friend_has_dealt(friends):
    host, guest = friends.start("N").seats.values()
    friends.play_until(lambda: host.phase == "hand-over")
    guest.page.clock.pause_at(guest.page.evaluate("Date.now()") / 1000 + 1)
    guest.page.reload()
    host.move("[value=deal]")
    with guest.page.expect_response(lambda reply: "poll" in reply.url and reply.status == 200):
        for _ in range(3):
            time.sleep(0.2)
            guest.wait(500)
    guest.wait(1000)
    assert guest.phase == "hand-over"
    guest.end_animations()
    guest.page.click("[value=deal]")
    friends.catch_up()
    expect(guest.page.locator("#cause")).to_have_count(0)


def test_leaving_asks_first_and_the_link_leads_back(friends):
    host, guest = friends.start("N").seats.values()
    for answer in ("Stay", "Yes, leave the table"):
        guest.settle()
        guest.open("friends")
        guest.page.get_by_role("link", name="Leave the table").click()
        guest.page.wait_for_url("**/leave/*")
        guest.settle()
        with guest.page.expect_navigation():
            guest.page.get_by_text(answer, exact=True).click()
    friends.until(host, lambda: host.page.inner_text(".seat.at-N b") == "North")
    guest.page.goto(friends.link)
    guest.settle()
    guest.page.click("[name=seat][value=N]")
    friends.until(host, lambda: host.page.inner_text(".seat.at-N b") == "Owl")


def test_with_scripts_off_a_refresh_link_keeps_up(friends):
    host, guest = friends.open(), friends.join("N", java_script_enabled=False)
    host.move("[value=start]")
    while guest.phase != "hand-over":
        if host.phase in ON_TURN:
            host.move()
        guest.settle()
        with guest.page.expect_navigation():
            guest.page.locator(
                ENABLED if guest.phase in ON_TURN else "a:text('Refresh')"
            ).first.click()
        friends.catch_up(host)


def test_every_state_fits_and_can_be_read(friends):
    def check(seat, may_scroll=False):
        seat.check_every_size(may_scroll)
        seat.check_access()

    host, stranger = friends.open(hints=True), friends.browser()
    for address in ("/friends/", friends.link, "/devices/"):
        stranger.page.goto(address)
        check(stranger)
    for chair in "WN":
        friends.join(chair)
    check(friends.seats["N"], may_scroll=True)
    host.move("[value=start]")
    friends.catch_up()
    check(friends.join("E"), may_scroll=True)
    del friends.seats["E"]
    mover, other = mover_and_other(friends)
    mover.page.context.set_offline(True)
    friends.send_away(chair_of(friends, mover))
    friends.shows(other, "#absence button")
    check(other)
    other.settle()
    other.open("friends")
    check(other, may_scroll=True)
    other.page.keyboard.press("Escape")
    mover.page.context.set_offline(False)
    friends.until(other, lambda: not other.page.locator("#absence button").count())
    while not host.phase.endswith("-over"):
        friends.step()
        host.check_every_size()
    host.page.goto("/devices/")
    host.settle()
    host.page.get_by_role("button", name="Make a link").click()
    stranger.page.goto(host.page.get_attribute("a#transfer", "href"))
    check(host)
    check(stranger)
