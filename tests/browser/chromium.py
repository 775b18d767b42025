"""Finding a Chromium for Playwright to drive."""

from pathlib import Path

from tests.servers import need

HOW = "run 'apt-get install chromium-headless-shell' or 'uv run playwright install chromium'"
# The headless shell comes first, as it is much the lightest.
NAMES = (
    "chromium-headless-shell",
    "chromium",
    "chromium-browser",
    "google-chrome",
    "chrome",
    "Google Chrome",
)
ELSEWHERE = (
    "/Applications/Google Chrome.app/Contents/MacOS",
    "C:/Program Files/Google/Chrome/Application",
)
OFFLINE = ["--disable-background-networking", "--disable-component-update", "--disable-quic"]


def launch(playwright):
    own = Path(playwright.chromium.executable_path)
    path = own if own.exists() else need(HOW, *NAMES, extra=ELSEWHERE)
    return playwright.chromium.launch(executable_path=path, args=OFFLINE)
