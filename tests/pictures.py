"""Makes the README's picture and the preview for links, from the running game."""

from base64 import b64encode

from playwright.sync_api import sync_playwright

from tests.benchmarks import serving
from tests.browser.chromium import launch
from tests.browser.seat import ENABLED, Seat, new_context
from tests.servers import ROOT

ONLY_THE_HERO = """
.masthead, .start, .tag { display: none }
.landing main > .hero { height: 100vh; padding-block: 0; border: 0; grid-template-rows: 1fr 0 }
.pitch { align-self: center }
.pitch h1 { font-size: 7rem }
.pitch h1 + p { font-size: 1.9rem }
.fan { --card: 10.3rem; height: 100vh; padding: 0 }
"""
SIDE_BY_SIDE = """
<!DOCTYPE html>
<body style="margin: 0; display: flex; gap: 16px; width: max-content">{}</body>
<style>img {{ height: 640px; border-radius: 14px }}</style>
"""


def visit(chromium, url, width, height, **options):
    context = new_context(chromium, url, (width, height), bypass_csp=True, **options)
    seat = Seat(context, scripts=True)
    seat.page.goto(url)
    return seat


def snap(seat, **options):
    seat.page.mouse.move(0, 0)
    seat.settle()
    return seat.page.screenshot(**options)


def preview(chromium, url):
    seat = visit(chromium, url, 1200, 630)
    seat.page.add_style_tag(content=ONLY_THE_HERO)
    snap(seat, path=ROOT / "table/static/table/preview.jpg", quality=85)


def table(chromium, url):
    """The lesson's hand: its first note on a phone, and its second trick on a desktop."""
    phone = visit(chromium, url, 390, 844, has_touch=True, is_mobile=True)
    desktop = visit(chromium, url, 1440, 900)
    for seat in (phone, desktop):
        seat.page.get_by_role("button", name="Play", exact=True).click()
        seat.page.wait_for_selector("#table")
    for _ in range(3):
        desktop.read_notes()
        desktop.move(".suggested")
    desktop.move("[form=skip]")
    desktop.page.wait_for_selector(ENABLED)
    shots = [b64encode(snap(seat)).decode() for seat in (desktop, phone)]
    page = chromium.new_page()
    images = "".join(f'<img src="data:image/png;base64,{shot}">' for shot in shots)
    page.set_content(SIDE_BY_SIDE.format(images))
    page.locator("body").screenshot(path=ROOT / "docs/table.png", omit_background=True)


if __name__ == "__main__":
    with serving() as server, sync_playwright() as playwright:
        chromium = launch(playwright)
        preview(chromium, server.url)
        table(chromium, server.url)
