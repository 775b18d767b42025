"""What the expert's search gains over its networks alone, and how often it runs.

Where the search changes the choice, both cards are played out on a second, larger sample of
deals, so that the luck of the first sample cannot pass for skill.
"""

import sys

from table.bots import estimates, expert, search
from table.engine import Phase
from table.training.arena import Figure
from tests.benchmarks import Report
from tests.hands import random_steps


def gain(view, chosen):
    unsearched = expert.pick(view, expert.candidates(view, estimates.estimate(view)))
    if unsearched == chosen:
        return 0.0
    deals = search.sample(view, 800, salt=1)
    after, before = search.play_out(view, deals, [chosen, unsearched]) @ deals.weights
    return after - before


def gain_in_hand(seed):
    """For one side: half of what all four seats gain."""
    steps = random_steps(seed, expert.choose)
    turns = zip(steps, steps[-1].actions, strict=False)
    live = [(h.to_act, a) for h, a in turns if h.board.phase is Phase.PLAY and not h.board.settled]
    return sum(gain(view, action) for view, action in live if len(view.legal()) > 1) / 2


if __name__ == "__main__":
    hands = int(sys.argv[1]) if sys.argv[1:] else 3000
    mean, margin = Figure.of(map(gain_in_hand, range(hands)))
    print(f"search gains {mean:+.4f} ± {margin:.4f} points a hand (95%, {hands} hands)")
    with Report() as report:
        report.at_least("the interval's lower end", mean - margin, 0)
