"""A player at a real browser. The page's clock is the test's, so no test waits on a replay."""

from pathlib import Path

from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

SIZES = [(320, 568), (390, 844), (844, 390), (768, 1024), (1440, 900)]
ENABLED = "button[name=action]:not([aria-disabled])"
GUARD_MS = 500
PATIENCE_MS = 60_000  # only so that a page that hangs ends the test, since no test is timed
expect.set_options(timeout=PATIENCE_MS / 2)
CONTRAST = Path(__file__).with_name("contrast.js").read_text()
FAULTS = Path(__file__).with_name("faults.js").read_text()


def new_context(chromium, url, size, motion=False, **options):
    """Motion is much of a page's work, so a test has it only if it asks."""
    return chromium.new_context(
        viewport={"width": size[0], "height": size[1]},
        base_url=url,
        reduced_motion="no-preference" if motion else "reduce",
        **{"service_workers": "block", "locale": "en-GB", **options},
    )


class Seat:
    def __init__(self, context, scripts):
        self.page, self.errors, self.scripts = context.new_page(), [], scripts
        self.page.set_default_timeout(PATIENCE_MS)
        self.page.on("pageerror", self.errors.append)
        self.page.on("console", lambda line: line.type == "error" and self.errors.append(line.text))
        if scripts:
            self.page.clock.install(time=0)

    def stop_clock(self):
        self.page.clock.pause_at(3600)

    @property
    def phase(self):
        return self.page.get_attribute("#table", "data-phase")

    def swap(self, act):
        """Do something that fetches a new table, and wait for that table."""
        self.page.evaluate("document.querySelector('#table').dataset.old = 1")
        act()
        self.page.wait_for_selector("#table:not([data-old])")

    def press(self, selector):
        self.settle()
        self.swap(self.page.locator(selector).first.click)

    def wait(self, milliseconds=120_000):
        if self.scripts:
            self.page.clock.run_for(milliseconds)

    def end_animations(self):
        self.page.evaluate("document.getAnimations().forEach((one) => one.finish())")

    def settle(self):
        """Wait until a tap can no longer be a stray one."""
        self.wait(GUARD_MS)
        self.end_animations()

    def open(self, *sheets):
        for name in sheets:
            self.page.locator(f"[popovertarget={name}] >> visible=true").first.click()
            self.settle()

    def middle(self, selector):
        box = self.page.locator(f"{selector} >> visible=true").first.bounding_box()
        return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2

    def enlarge_text(self, pixels):
        """As the browser's own font setting does."""
        browser = self.page.context.new_cdp_session(self.page)
        browser.send("Page.setFontSizes", {"fontSizes": {"standard": pixels}})

    def move(self, selector=ENABLED):
        self.press(selector)
        self.wait()

    def read_notes(self):
        while self.page.locator(".next", has_text="Next").count():
            self.press(".next")

    def finish_hand(self, check=lambda: None):
        while not self.phase.endswith("-over"):
            self.read_notes()
            self.move(".suggested" if self.page.locator(".suggested").count() else ENABLED)
            check()

    def sees(self, selector, text):
        expect(self.page.locator(f"{selector} >> visible=true")).to_contain_text(text)

    def check_layout(self, may_scroll=False):
        self.end_animations()
        faults = self.page.evaluate(FAULTS, {"mayScroll": may_scroll})
        assert not faults, f"{self.page.url} at {self.page.viewport_size}: {faults}"

    def check_every_size(self, may_scroll=False):
        """The layout is all CSS, so one page can be tried at each. It is left at the smallest."""
        for width, height in reversed(SIZES):
            self.page.set_viewport_size({"width": width, "height": height})
            self.check_layout(may_scroll)

    def check_access(self):
        self.check_contrast()
        # Only the colours differ in the dark.
        of_colour = {"runOnly": ["color-contrast", "link-in-text-block"]}
        for scheme, rules in (("light", {}), ("dark", of_colour)):
            self.page.emulate_media(color_scheme=scheme)
            results = Axe().run(self.page, options={"resultTypes": ["violations"], **rules})
            assert not results.violations_count, results.generate_report()

    def check_contrast(self):
        self.end_animations()
        for scheme in ("light", "dark"):
            self.page.emulate_media(color_scheme=scheme)
            assert self.page.evaluate(CONTRAST) == [], f"{scheme}: {self.page.url}"
