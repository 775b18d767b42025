"""The headroom that a far longer search finds: over the networks, the table's expert and the hints.

At each real choice in self-play one large sample of deals picks the best action, and another
measures what that pick gains, so that the luck of the first cannot pass for skill.
"""

import sys

from tests.benchmarks import Report  # isort: skip (it keeps numpy to one thread)

from table.bots import efforts, estimates, expert, search
from table.coach.grading import grades
from table.coach.measuring.measurement import measure
from table.training.arena import Figure
from tests.hands import random_steps

DEALS, FIRST_SEED = 2000, 50_000
CHOOSERS = {
    "the networks alone": lambda view: expert.choose(view, efforts.NO_SEARCH),
    "the table's expert": expert.choose,
    "the hints": lambda view: measure(view).best,
}


def values(view, actions, salt):
    deals = search.sample(view, DEALS, salt)
    return dict(zip(actions, search.play_out(view, deals, actions) @ deals.weights, strict=True))


def gains(view):
    """Over each chooser's choice."""
    chosen = [choose(view) for choose in CHOOSERS.values()]
    options = estimates.estimate(view).sensible
    if len(options) > 1:
        first = values(view, options, salt=1000)
        options = [max(first, key=first.get)]
    if len(actions := list(dict.fromkeys([*options, *chosen]))) == 1:
        return [0.0] * len(chosen)
    second = values(view, actions, salt=1001)
    return [second[options[0]] - second[action] for action in chosen]


def gains_in_hand(seed):
    """For one side: half of what all four seats gain."""
    views = [hand.to_act for hand in random_steps(seed, expert.choose)[:-1]]
    found = [gains(view) for view in views if grades.is_real_choice(view)]
    return [sum(column) / 2 for column in zip(*found, strict=True)]


if __name__ == "__main__":
    hands = int(sys.argv[1]) if sys.argv[1:] else 250
    by_hand = [gains_in_hand(FIRST_SEED + n) for n in range(hands)]
    for name, results in zip(CHOOSERS, zip(*by_hand, strict=True), strict=True):
        mean, margin = Figure.of(results)
        print(f"over {name}: {mean:+.4f} ± {margin:.4f} points a hand (95%, {hands} hands)")
    with Report() as report:
        report.at_most("headroom over the hints", mean, 0.015)
