"""Firefox and WebKit as Debian ships them, which Selenium drives and Playwright cannot."""

import os
import subprocess
from contextlib import contextmanager
from pathlib import Path

from selenium import webdriver
from selenium.common import JavascriptException
from selenium.webdriver.support.wait import WebDriverWait

from tests.servers import ROOT, need

os.environ["SE_AVOID_STATS"] = os.environ["SE_OFFLINE"] = "true"

# Skips any replay, as a key does, and finds a control once it takes a tap.
READY = """
document.querySelector(".replaying")?.click();
const found = [...document.querySelectorAll(arguments[0])].find(
  (one) => one.checkVisibility({ visibilityProperty: true }) && !one.closest("[data-old]"),
);
const busy = document.querySelector(".guarded, .replaying") || document.getAnimations().length;
return document.readyState === "complete" && !busy && found;
"""


class Driven:
    def __init__(self, browser):
        self.browser = browser
        browser.command_executor.client_config.timeout = 60  # or a stuck driver hangs the run

    def until(self, script, *args):
        wait = WebDriverWait(self.browser, 30, 0.05, ignored_exceptions=[JavascriptException])
        return wait.until(lambda browser: browser.execute_script(script, *args))

    def ready(self, selector):
        return self.until(READY, selector)

    def has(self, selector):
        return self.browser.execute_script(
            "return !!document.querySelector(arguments[0])", selector
        )

    def move(self, selector):
        button = self.ready(selector)
        self.browser.execute_script("document.querySelector('#table').dataset.old = 1")
        button.click()
        self.ready("#table")

    def finish_hand(self):
        while not self.has("[data-phase$=over]"):
            while self.has("a.next") and not self.has(".suggested"):
                self.move("a.next")
            self.move(
                ".suggested" if self.has(".suggested") else "[name=action]:not([aria-disabled])"
            )


@contextmanager
def firefox():
    options = webdriver.FirefoxOptions()
    options.binary_location = need("apt-get install firefox-esr", "firefox", "firefox-esr")
    options.add_argument("-headless")
    how = "micromamba create -p .tools/gecko -c conda-forge geckodriver"
    driver = need(how, "geckodriver", extra=[ROOT / ".tools/gecko/bin"])
    with webdriver.Firefox(options, webdriver.FirefoxService(driver)) as browser:
        yield Driven(browser)


@contextmanager
def webkit():
    how = "apt-get install webkit2gtk-driver xvfb"
    driver = need(how, "WebKitWebDriver")
    options = webdriver.WebKitGTKOptions()
    folders = Path("/usr/lib").glob("*/webkit2gtk-*")
    options.binary_location = need(how, "MiniBrowser", extra=folders)
    options.add_argument("--automation")
    with _display(need(how, "Xvfb")) as display:
        env = os.environ | {"DISPLAY": display, "WEBKIT_DISABLE_COMPOSITING_MODE": "1"}
        with webdriver.WebKitGTK(options, webdriver.WebKitGTKService(driver, env=env)) as browser:
            browser.set_window_size(450, 880)
            yield Driven(browser)


@contextmanager
def _display(xvfb):
    command = [xvfb, "-displayfd", "1", "-nolisten", "tcp", "-screen", "0", "1440x1000x24"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as screen:
        try:
            yield f":{screen.stdout.readline().strip()}"
        finally:
            screen.terminate()
