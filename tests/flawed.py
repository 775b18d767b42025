"""Players of known strength: the three levels, a random one, and experts with one fault each."""

import random

from table.bots import LEVELS, beginner, expert
from table.bots.estimates import estimate
from table.engine import PASS, Phase

BIAS = 0.6  # in points: how far a timid or a rash bidder misjudges a pass
CARELESS = 0.3  # of its cards


def _dice(view):
    """The same turn gets the same roll, so that runs can be repeated."""
    return random.Random(str([view.dealt, view.board.upcard, view.actions]))


def at_random(view):
    return _dice(view).choice(view.legal())


def _misjudging_a_pass(bias):
    def choose(view):
        if view.board.phase is not Phase.BID:
            return expert.choose(view)
        values = estimate(view).values
        return max(values, key=lambda bid: values[bid] + bias * (bid == PASS))

    return choose


def never_alone(view):
    return expert.choose(view)._replace(alone=False)


def careless(view):
    slips = view.board.phase is Phase.PLAY and _dice(view).random() < CARELESS
    return at_random(view) if slips else expert.choose(view)


def poor_defender(view):
    defending = view.board.phase is Phase.PLAY and view.board.maker.side is not view.seat.side
    return beginner.choose(view) if defending else expert.choose(view)


PLAYERS = {
    "random": at_random,
    **LEVELS,
    "timid": _misjudging_a_pass(BIAS),
    "rash": _misjudging_a_pass(-BIAS),
    "never alone": never_alone,
    "careless": careless,
    "poor defender": poor_defender,
}
