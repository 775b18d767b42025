import os
import sys

import pytest
from playwright.sync_api import sync_playwright

from tests import rigs
from tests.browser.chromium import launch
from tests.browser.friends import Friends
from tests.browser.seat import Seat, new_context
from tests.servers import Server

SCENES = rigs.SCENES | rigs.HOUSE_SCENES
OFFLINE = (
    "ERR_INTERNET_DISCONNECTED",
    "ERR_CONNECTION_",
    "ERR_SOCKET_NOT_CONNECTED",
    "ERR_EMPTY_RESPONSE",
    "ERR_INCOMPLETE_CHUNKED_ENCODING",
    "status of 4",
    "htmx:afterRequest",
    "htmx:sendError",
)
# Whoever makes hearts trump, North and South take every trick, so games are short.
STACKED = """
from tests.quick_euchre import cli
from euchresite import wsgi
from table.store import games
from tests.friends.rigs import Stacked, hands
games.shuffler = Stacked(hands.deal(S="JH JD AH KH QH", N="9C TC 9S TS TH", dealer="N"))
cli.main()
"""


@pytest.fixture(scope="package")
def chromium():
    # Playwright keeps an event loop running, which Django would take for async code.
    os.environ["DJANGO_ALLOW_ASYNC_UNSAFE"] = "1"
    with sync_playwright() as playwright:
        yield launch(playwright)
    del os.environ["DJANGO_ALLOW_ASYNC_UNSAFE"]


@pytest.fixture
def sit(chromium, live_server):
    """Open a browser at the landing page, or at the table in one of the rigs' scenes."""
    seats = []

    def sit(scene=None, size=(390, 844), changes=None, **options):
        context = new_context(chromium, live_server.url, size, **options)
        seats.append(seat := Seat(context, scripts=options.get("java_script_enabled", True)))
        if scene:
            key = rigs.key_to(rigs.seat_player(**SCENES[scene] | (changes or {})))
            context.add_cookies([{"name": "sessionid", "value": key, "url": live_server.url}])
        seat.page.goto("/play/" if scene else "/")
        return seat

    yield sit
    for seat in seats:
        seat.page.context.close()
    assert [error for seat in seats for error in seat.errors] == []


@pytest.fixture
def friends(chromium, data_folder):
    before = set(chromium.contexts)
    with Server(data_folder, command=(sys.executable, "-c", STACKED)) as server:
        yield (friends := Friends(chromium, server))
        for context in set(chromium.contexts) - before:
            context.close()
    errors = [str(error) for seat in friends.seats.values() for error in seat.errors]
    assert [error for error in errors if not any(kind in error for kind in OFFLINE)] == []
    assert "Traceback" not in server.log.read_text()
