"""What a poll brings to a friend's page, and what it leaves alone."""

import time

from playwright.sync_api import expect

from tests.browser.friends import ON_TURN, chair_of, mover_and_other
from tests.browser.seat import ENABLED

HIDE = """(hidden) => {
  Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
  document.dispatchEvent(new Event("visibilitychange"));
}"""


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


def test_a_hands_end_stays_long_enough_to_read_after_a_friend_has_dealt(friends):
    host, guest = friends.start("N").seats.values()
    friends.play_until(lambda: host.phase == "hand-over")
    guest.page.clock.pause_at(guest.page.evaluate("Date.now()") / 1000 + 1)
    guest.page.reload()
    with guest.page.expect_response(lambda reply: "poll" in reply.url and reply.status == 200):
        host.move("[value=deal]")
        for _ in range(3):
            time.sleep(0.2)
            guest.wait(500)
    guest.wait(1000)
    assert guest.phase == "hand-over"
    guest.end_animations()
    guest.page.click("[value=deal]")
    friends.catch_up()
    expect(guest.page.locator("#cause")).to_have_count(0)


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


def test_a_friend_who_has_joined_the_lobby_is_not_then_said_to_have_left(friends):
    host = friends.open()
    friends.join("N")
    friends.shows(host, "#chairs .at-N .portrait")
    host.wait(600)
    time.sleep(0.2)
    assert "has joined" in host.page.inner_text("#comings")
