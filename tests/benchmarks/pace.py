"""The taps and the animation in a hand, with Quick game and without, counted from the page."""

import random
import re

from tests.benchmarks import Report, serving  # isort: skip (it keeps numpy to one thread)

from table.bots import casual
from table.formats.position import read_position
from tests.servers import ROOT
from tests.visitors import WebVisitor

HANDS = 200
STATIC = ROOT / "table/static/table"


def figure(file, pattern):
    return float(re.search(pattern, (STATIC / file).read_text())[1])


def played_for_south(page):
    return page.all("[data-play-forced-cards] [data-forced]")


def cost_of(visitor):
    """The taps that the page needs, and the seconds that pass before and in place of them."""
    page = visitor.page
    table = page.all("#table")[0].attributes
    beat = figure("table.css", rf'"{table["data-pace"]}"\] {{ --beat: (\d+)ms') / 1000
    beats = sum(float(one.attributes["data-pause"]) for one in page.all(".beats li"))
    if played_for_south(page):
        return 0, beat * (beats + figure("comforts.js", r"BEFORE_A_FORCED_CARD = ([\d.]+)"))
    if page.phase == "hand-over" and "data-deal-next-hand" in table and not visitor.surprise():
        return 0, beat * (beats + figure("comforts.js", r"TO_READ_A_RESULT = ([\d.]+)"))
    return 1, beat * beats


def per_hand(server, **settings):
    """South plays as the casual level does, and claims whenever that would save a tap."""
    visitor, hands, costs = WebVisitor(server.url), 0, []
    visitor.start(lesson=0, target=10, **settings)
    while hands < HANDS:
        page = visitor.page
        costs.append(cost_of(visitor))
        hands += page.phase.endswith("-over")
        if page.phase.endswith("-over"):
            visitor.step(random.Random(hands))
        elif forced := played_for_south(page):
            visitor.move(forced[0].attributes["value"])
        elif page.all("[name=claim]") and len(page.enabled) > 1:
            visitor.submit("/play/claim/", htmx=True)
        else:
            view = read_position(visitor.send("GET", "/play/position/", None, {}).html)
            visitor.move(str(casual.choose(view)))
    return [sum(column) / HANDS for column in zip(*costs, strict=True)]


if __name__ == "__main__":
    with Report() as report, serving() as server:
        print("with no setting: {:.1f} taps and {:.1f} seconds a hand".format(*per_hand(server)))
        taps, seconds = per_hand(server, quick_game="on")
        report.at_most("taps a hand with Quick game", taps, 4)
        report.at_most("seconds of animation and of waiting", seconds, 12)
