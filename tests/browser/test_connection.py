"""A stalled connection, and a Wi-Fi sign-in page that answers in the server's place."""

import pytest
from playwright.sync_api import expect

from table.models import Player
from tests.browser.friends import mover_and_other
from tests.browser.seat import ENABLED
from tests.browser.test_feel import actions
from tests.browser.test_truth import try_again

SIGN_IN = '<main><section id="table"><h1>Sign in to the café</h1></section></main>'


def sign_in_page(seat, address, status=200, times=1):
    def answer(route):
        route.fulfill(status=status, content_type="text/html; charset=utf-8", body=SIGN_IN)

    seat.page.route(address, answer, times=times)


def shows_no_sign_in(seat):
    expect(seat.page.get_by_text("Sign in to the café")).to_have_count(0)


@pytest.mark.parametrize("status", [200, 403, 409, 511])
def test_a_sign_in_page_is_a_lost_connection_at_the_table(sit, status):
    seat = sit("discard")
    sign_in_page(seat, "**/move/", status)
    seat.page.click("[value='discard 9C']")
    seat.sees("#trouble", "connection was lost")
    shows_no_sign_in(seat)
    expect(seat.page.locator(".hand button")).to_have_count(6)
    seat.move("text=Try again")
    assert "discard 9C" in actions()
    seat.errors.clear()


def test_the_word_of_a_lost_connection_changes_when_it_comes_back(sit):
    seat = sit("discard")
    seat.page.context.set_offline(True)
    seat.page.click("[value='discard 9C']")
    seat.sees("#trouble", "connection was lost")
    seat.page.context.set_offline(False)
    seat.sees("#trouble", "You are back online. That may or may not have arrived.")
    seat.move("text=Try again")
    assert "discard 9C" in actions()
    seat.errors.clear()


def test_a_sign_in_page_is_a_lost_connection_to_a_poll(friends):
    mover, other = mover_and_other(friends.start("N"))
    sign_in_page(other, "**/poll/*", times=None)
    friends.until(other, lambda: other.page.inner_text("#reconnecting"))
    shows_no_sign_in(other)
    mover.press(ENABLED)
    other.page.unroute("**/poll/*")
    friends.catch_up()


@pytest.mark.parametrize("address", ["/practice/judge/?seed=1", "/analyse/"])
def test_a_sign_in_page_is_a_lost_connection_in_a_drill_and_the_analyser(sit, address):
    seat = sit()
    seat.page.goto(address)
    before = seat.page.inner_text("main")
    sign_in_page(seat, f"**{address.partition('?')[0]}*")
    seat.settle()
    seat.page.locator("main form button").first.click()
    seat.sees("#trouble", "connection was lost")
    assert seat.page.inner_text("main") == before
    try_again(seat, "connection was lost")
    expect(seat.page.locator("main")).not_to_have_text(before, use_inner_text=True)
    shows_no_sign_in(seat)
    sign_in_page(seat, f"**{address.partition('?')[0]}*")
    seat.page.go_back()
    try_again(seat, "connection was lost")
    expect(seat.page.locator("#answer, #cause")).to_have_count(0)
    assert seat.page.url.endswith(address)
    assert seat.page.evaluate("sessionStorage.getItem('htmx-history-cache')") is None
    seat.errors.clear()


def test_back_in_the_analyser_keeps_the_cards_and_the_dealer(sit):
    seat = sit()
    seat.page.goto("/analyse/")
    seat.settle()
    chosen = ["[name=dealer][value=W]", *(f"[name=hand][value='{rank}H']" for rank in "9TJQK")]
    for box in chosen:
        seat.page.locator(box).evaluate("(box) => box.click()")
    seat.page.locator("main form button").first.click()
    seat.page.wait_for_url("**dealer=W*")
    seat.page.go_back()
    for box in chosen:
        expect(seat.page.locator(f"{box}:checked")).to_have_count(1)


def test_three_settings_changed_on_a_stalled_connection_are_all_saved(sit):
    seat, held = sit("following"), []
    seat.open("menu", "settings")
    seat.page.route("**/settings/", lambda route: held.append(route), times=1)
    for label in ("Fast", "Four-colour cards", "Expert"):
        seat.page.locator("#settings").get_by_label(label).click()
    held.pop().abort()
    with seat.page.expect_response(lambda reply: reply.request.method == "POST"):
        try_again(seat, "connection was lost")
    saved = Player.objects.values_list("pace", "four_colour", "level").get()
    assert saved == ("fast", True, "expert")
    seat.errors.clear()


def test_a_double_tap_on_a_device_link_brings_the_games(friends):
    owner, new = friends.open(), friends.browser()
    owner.page.goto("/devices/")
    owner.settle()
    owner.page.get_by_role("button", name="Make a link").click()
    new.page.goto(link := owner.page.get_attribute("a#transfer", "href"))
    cookies = new.page.context.cookies()

    def lose_the_first_reply(route):
        route.fetch(max_redirects=0)
        new.page.context.clear_cookies()  # fetching has kept the key that the reply held
        new.page.context.add_cookies(cookies)
        route.continue_()

    new.page.route(link, lose_the_first_reply, times=1)
    new.settle()
    new.page.get_by_role("button", name="Bring my games here").click()
    new.sees("main", "Your games are here now")
    new.sees("#browsers", "2 browsers")
