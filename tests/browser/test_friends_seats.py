"""Friends coming to a table, being away from it, and leaving it."""

from playwright.sync_api import expect

from tests.browser.friends import ON_TURN, chair_of, mover_and_other
from tests.browser.seat import ENABLED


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
    friends.until(host, lambda: host.page.inner_text(".seat.at-N b span") == "North")
    guest.page.goto(friends.link)
    guest.settle()
    guest.page.click("[name=seat][value=N]")
    friends.until(host, lambda: host.page.inner_text(".seat.at-N b span") == "Owl")


def test_an_open_page_that_nobody_attends_can_be_lent_to_a_computer(friends):
    slow, other = mover_and_other(friends.start("N"))
    friends.sql("UPDATE table_party SET overdue_at = datetime('now')")
    friends.shows(other, "#absence button")
    other.sees("#absence", "has not moved for a minute")
    other.settle()
    other.page.click("#absence button")
    friends.shows(slow, "text=A computer is playing for you.")


def test_the_host_removes_a_stranger_whose_page_then_says_so(friends):
    host, stranger = friends.open(), friends.join("W")
    host.settle()
    host.open("friends")
    friends.shows(host, "[aria-label='Remove Owl']")
    host.settle()
    host.page.get_by_role("link", name="Remove Owl").click()
    host.page.wait_for_url("**/remove/*")
    host.settle()
    host.page.get_by_role("button", name="Yes").click()
    assert host.page.get_attribute("a#invite", "href") != friends.link
    friends.shows(stranger, "text=Your seat has gone")


def test_another_page_says_when_friends_are_waiting_and_leads_back(friends):
    host, guest = friends.open(), friends.join("N")
    guest.page.goto("/rules/")
    expect(guest.page.get_by_text("Friends are waiting")).to_have_count(0)
    host.move("[value=start]")
    friends.until(guest, guest.page.get_by_text("Friends are waiting").count, 10_000)
    guest.check_every_size(may_scroll=True)
    guest.settle()
    guest.page.get_by_text("Friends are waiting").click()
    guest.sees(".seat.at-N b", "Fox")
