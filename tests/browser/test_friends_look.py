"""A friends' table and its pages fit and can be read, at every size."""

from tests.browser.friends import chair_of, mover_and_other
from tests.browser.seat import SIZES

UNDER_TALK = """() => {
  const shown = (all) => [...document.querySelectorAll(all)].filter((one) => one.checkVisibility());
  const meet = (a, b) =>
    a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
  const box = (one) => one.getBoundingClientRect();
  return shown(".card, .corner, .seat > *, .tool, #prompt")
    .filter((part) => shown(".talk span").some((talk) => meet(box(talk), box(part))))
    .map((part) => part.outerHTML);
}"""


def test_talk_hides_no_card_and_no_trump(friends):
    host = friends.start("WNE").seats["S"]
    friends.play_until(lambda: host.page.locator(".play >> visible=true").count() == 3)
    friends.sql("UPDATE table_guest SET said = 'back-soon'")
    for width, height in [*SIZES, (568, 320)]:
        host.page.set_viewport_size({"width": width, "height": height})
        friends.sql("UPDATE table_guest SET said_at = datetime('now', '+4 seconds')")
        friends.shows(host, ".talk span")
        assert host.page.evaluate(UNDER_TALK) == [], (width, height)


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
    for _ in range(9):  # the bidding and two tricks; the rest look the same
        friends.step()
        host.check_every_size()
    friends.play_until(lambda: host.phase.endswith("-over"))
    host.check_every_size()
    host.page.goto("/devices/")
    host.settle()
    host.page.get_by_role("button", name="Make a link").click()
    stranger.page.goto(host.page.get_attribute("a#transfer", "href"))
    check(host)
    check(stranger)


def test_the_end_of_a_game_and_the_choice_of_the_next_fit(friends):
    host, guest = friends.start("N").seats.values()
    friends.sql("UPDATE table_hand SET score_ns = 4, score_ew = 4")
    friends.play_until(lambda: host.phase == "game-over")
    host.check_every_size()
    host.settle()
    host.open("next-game")
    host.check_every_size(may_scroll=True)
    host.check_access()
    host.page.get_by_role("button", name="Partner a computer").click()
    friends.shows(guest, "#coming:text('with a computer as your partner')")


def test_any_name_fits_a_small_phone_with_large_text(friends):
    names = ["W" * 20, "🃏" * 20, "عبد الرحمن بن خلدون", '<i>"O\'Neil"</i> & Co']
    host = friends.open()
    for chair in "WNE":
        friends.join(chair)
    for chair, name in zip("WNES", names, strict=True):
        guest = friends.seats[chair]
        guest.page.goto("/friends/you/")
        guest.settle()
        guest.page.get_by_label("Your name").fill(name)
        guest.page.get_by_role("button", name="Save").click()
        guest.page.wait_for_selector("#table")
    host.page.set_viewport_size({"width": 320, "height": 568})
    host.enlarge_text(24)
    host.page.reload()
    host.check_layout(may_scroll=True)
    host.move("[value=start]")
    friends.catch_up()
    while not host.phase.endswith("-over"):
        friends.step()
        host.check_layout(may_scroll=True)
    review = host.page.get_attribute("#review", "href")
    for address in (review, friends.link, "/history/", "/friends/", "/"):
        host.page.goto(address)
        host.page.evaluate("document.querySelectorAll('details').forEach((one) => one.open = true)")
        host.check_layout(may_scroll=True)
