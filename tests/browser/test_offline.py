"""The pages that work with no connection, and the one that prints."""

import re

import pytest
from playwright.sync_api import expect


def test_with_the_server_gone_our_page_offers_the_rules_and_never_an_old_table(friends):
    seat = friends.browser(service_workers="allow")
    page = seat.page
    page.goto("/")
    seat.settle()
    page.get_by_role("button", name="I know how to play").click()
    page.wait_for_selector("#table")
    page.evaluate("navigator.serviceWorker.ready.then(() => true)")
    friends.server.kill()
    page.goto("/play/")
    expect(page.locator("h1")).to_have_text("No connection")
    for link, heading in (("The rules", "rules"), ("The crib sheet", "crib sheet")):
        seat.settle()
        page.get_by_role("link", name=link).click()
        expect(page.locator("h1")).to_contain_text(heading, ignore_case=True)
        assert page.evaluate("getComputedStyle(document.body).margin") == "0px"  # it has its styles
        page.goto("/history/")
    friends.server.start()
    page.goto("/play/")
    expect(page.locator("#table")).to_be_visible()
    kept = page.evaluate(
        "caches.keys().then(([name]) => caches.open(name)).then((cache) => cache.keys())"
        ".then((all) => all.map(({ url }) => new URL(url).pathname))"
    )
    pages = {path for path in kept if not re.fullmatch(r"/static/.+\.[0-9a-f]{12}\.\w+", path)}
    assert pages == {"/offline/", "/rules/", "/crib/"}


@pytest.mark.parametrize("paper", ["A4", "Letter"])
def test_the_crib_sheet_prints_on_one_page(sit, paper):
    page = sit().page
    page.goto("/crib/")
    assert len(re.findall(rb"/Type\s*/Page\b", page.pdf(format=paper))) == 1
