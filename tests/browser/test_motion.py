"""What moves, from where and to where. Flights are held, so that each can be looked at."""

import re
from itertools import groupby

import pytest
from playwright.sync_api import expect

from table.models import Player
from tests.browser.seat import ENABLED
from tests.servers import ROOT

HOLD = """() => {
  const animate = Element.prototype.animate;
  window.moved = new Set();
  Element.prototype.animate = function (...given) {
    const flight = animate.apply(this, given);
    flight.effect.getKeyframes().flatMap(Object.keys).forEach((name) => moved.add(name));
    flight.pause();
    return flight;
  };
}"""
# For each, in the order of setting off: the nearest of `places` at its start, and at its end.
FLIGHTS = """([selector, places]) => {
  const middle = (one) => {
    const { x, y, width, height } = one.getBoundingClientRect();
    return [x + width / 2, y + height / 2];
  };
  const marks = Object.entries(places).map(([name, all]) => [
    name, middle([...document.querySelectorAll(all)].find((one) => one.checkVisibility())),
  ]);
  const nearest = (one) => {
    const [x, y] = middle(one);
    const far = ([, mark]) => Math.hypot(x - mark[0], y - mark[1]);
    return marks.toSorted((a, b) => far(a) - far(b))[0][0];
  };
  return document.getAnimations().filter(({ effect }) => effect.target.matches(selector))
    .map((flight) => {
      const { delay, duration } = flight.effect.getTiming();
      return [delay, delay + duration - 1].map((time) => {
        flight.currentTime = time;
        return nearest(flight.effect.target);
      });
    });
}"""
SEATS = {seat: f".seat.at-{seat} .figure" for seat in "WNE"} | {"S": ".south"}


def watched(sit, scene, **options):
    seat = sit(scene, motion=True, **options)
    seat.stop_clock()
    seat.page.evaluate(HOLD)
    return seat


def flights(seat, selector, **places):
    return [tuple(one) for one in seat.page.evaluate(FLIGHTS, [selector, SEATS | places])]


def run_until(seat, selector):
    while not seat.page.locator(f"{selector} >> visible=true").count():
        assert seat.page.locator(".replaying").count()
        seat.wait(300)


def test_cards_leave_the_dealer_in_twos_and_threes_and_then_the_upcard(sit):
    seat = watched(sit, "thrown in")
    seat.press("[value=deal]")
    dealt = flights(seat, ".ghost", middle=".upcard")
    assert {start for start, _ in dealt} == {"N"}
    packets = [f"{end} {len(list(cards))}" for end, cards in groupby(end for _, end in dealt)]
    assert packets == ["E 3", "S 2", "W 3", "N 2", "E 2", "S 3", "W 2", "N 3", "middle 1"]


def test_the_first_hand_is_dealt_after_play_but_not_again_after_a_reload(chromium, live_server):
    page = chromium.new_page()  # the tests' own clock would hide how a page was reached
    page.add_init_script("addEventListener('beat', ({ detail }) => (window.first ??= detail))")
    page.goto(live_server.url)
    page.get_by_role("button", name="Play", exact=True).click()
    page.wait_for_function("() => window.first === 'deal'")
    page.reload()
    assert page.evaluate("window.first") is None
    expect(page.locator("[value=order]")).to_be_visible()
    page.close()


@pytest.mark.parametrize(("dealer", "passes"), [("N", "pass"), ("S", "pass," * 3)])
def test_an_upcard_that_is_taken_goes_to_the_dealer(sit, dealer, passes):
    seat = watched(sit, "first round", changes={"dealer": dealer, "actions": passes})
    seat.press("[value=order]")
    upcard = ".card[aria-label='queen of diamonds']"
    assert flights(seat, upcard, middle=".spot") == [("middle", dealer)]


def test_a_card_sets_off_at_the_tap_and_comes_back_if_the_move_is_lost(sit):
    seat, held = watched(sit, "following"), []
    seat.page.route("**/move/", lambda route: held.append(route))
    seat.page.click("[value='play JD']")
    places = {"its place": "[value='play JD']", "the trick": ".spot"}
    assert flights(seat, ".ghost", **places) == [("its place", "the trick")]
    held.pop().abort()
    seat.sees("#trouble", "connection was lost")
    seat.errors.clear()  # the browser and htmx log the failure
    expect(seat.page.locator(".ghost")).to_have_count(0)
    expect(seat.page.locator("[value='play JD'] .card")).to_have_css("opacity", "1")


def test_a_trick_goes_to_its_sides_pile_and_the_next_lead_comes_from_its_seat(sit):
    seat = watched(sit, "following")
    seat.press("[value='play JD']")
    run_until(seat, ".swept")
    seat.sees(".pile.them", "Them 0")
    swept = flights(seat, ".play .card", us=".pile.us", them=".pile.them")
    assert [end for _, end in swept] == ["them"] * 4
    run_until(seat, ".play.fresh")
    seat.sees(".pile.them", "Them 1")
    assert flights(seat, ".play .card", trick=".play.fresh") == [("W", "trick")]


def test_the_felts_size_does_not_tell_how_a_hand_will_end(sit):
    seat = watched(sit, "north may go alone", size=(390, 664))
    felt = seat.page.locator(".felt")
    before = felt.bounding_box()
    seat.press("[value=pass]")
    assert felt.bounding_box() == before


def test_a_tap_ends_all_movement(sit):
    seat = watched(sit, "thrown in")
    seat.press("[value=deal]")
    seat.wait(600)
    seat.page.mouse.click(200, 300)
    expect(seat.page.locator(".ghost, .replaying")).to_have_count(0)
    assert flights(seat, ".card") == []


@pytest.mark.parametrize(("pace", "beat"), [("slow", 1300), ("fast", 300)])
def test_the_deal_fits_its_pause_at_any_pace(sit, pace, beat):
    seat = watched(sit, "thrown in")
    Player.objects.update(pace=pace)
    seat.press("[value=deal]")
    end = "(one) => one.effect.getComputedTiming().endTime / one.playbackRate"
    ends = seat.page.evaluate(f"document.getAnimations().map({end})")
    assert max(ends) == pytest.approx(2 * beat)


def test_a_whole_hand_and_a_won_game_move_only_transform_and_opacity_and_take_under_a_minute(sit):
    seat = watched(sit, "thrown in", changes={"score": (4, 4), "S": "JH JD AH KH QH"})
    seat.page.evaluate("""() => {
      window.watching = 0;
      addEventListener("htmx:afterSwap", () => (watching -= Date.now()));
      addEventListener("table-shown", () => (watching += Date.now()));
    }""")
    while seat.phase != "game-over":
        seat.move(f"{ENABLED}:not(.pass)")
    assert 20_000 < seat.page.evaluate("watching") < 45_000  # by the page's own clock
    timing = {"offset", "computedOffset", "easing", "composite"}
    assert set(seat.page.evaluate("[...moved]")) - timing == {"transform", "opacity"}


def test_the_style_sheets_move_only_transform_and_opacity():
    styles = "".join(path.read_text() for path in (ROOT / "table/static").rglob("*.css"))
    frames = " ".join(re.findall(r"@keyframes .*", styles))
    moved = {*re.findall(r"([\w-]+):", frames), *re.findall(r"transition: ([\w-]+)", styles)}
    assert moved - {"none", "--taps"} == {"transform", "opacity"}  # --taps shows nothing
