"""Firefox, and WebKit, which every iPhone runs."""

import pytest
from selenium.webdriver.common.actions.action_builder import ActionBuilder

from table.models import Hand, Player
from tests.browser import drivers
from tests.browser.seat import FAULTS


@pytest.fixture
def webkit(live_server):
    with drivers.webkit() as driven:
        driven.browser.get(live_server.url)
        driven.ready("button.large").click()
        driven.ready("#table")
        yield driven


def test_a_hand_in_firefox(live_server):
    with drivers.firefox() as firefox:
        firefox.browser.get(live_server.url)
        firefox.ready("button.large").click()
        firefox.ready("#table")
        firefox.finish_hand()
        assert "to us" in firefox.ready(".result #prompt").text


def test_the_lesson_and_a_further_hand_in_webkit(webkit):
    assert webkit.browser.execute_script(f"return (\n{FAULTS})({{}})") == []
    webkit.finish_hand()
    assert "to us" in webkit.ready(".result #prompt").text
    webkit.move("[value=deal]")
    webkit.finish_hand()
    assert webkit.browser.execute_script(f"return (\n{FAULTS})({{}})") == []
    assert Hand.objects.filter(points__isnull=False).count() == 2


def test_the_sheets_in_webkit(webkit):
    webkit.move("[value=order]")
    before, card = Hand.objects.get().actions, webkit.ready("[value='discard 9D']").rect
    for sheet in ("trumps", "menu"):
        webkit.ready(f"[popovertarget={sheet}]").click()
        webkit.ready(f"#{sheet} h2")
        taps = ActionBuilder(webkit.browser, duration=0)
        taps.pointer_action.move_to_location(card["x"] + 20, card["y"] + 20).click().click()
        taps.perform()
        webkit.ready("#table")
        assert not webkit.has("dialog[open], :popover-open")
    webkit.ready("[popovertarget=menu]").click()
    webkit.ready("[popovertarget=settings]").click()
    webkit.ready("[name=four_colour]").click()
    webkit.ready("#table.four-colour")
    assert Player.objects.get().four_colour
    assert Hand.objects.get().actions == before


def test_back_in_webkit_shows_the_hand_as_it_now_stands(webkit, live_server):
    webkit.browser.get(f"{live_server.url}/rules/")
    webkit.ready("a[href='/play/']").click()
    webkit.move("[value=order]")
    webkit.browser.back()
    webkit.ready("figure")
    webkit.browser.back()
    assert webkit.ready("#table[data-phase=discard]")
