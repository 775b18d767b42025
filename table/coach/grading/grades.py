"""What a choice cost, judged only on what the seat could know."""

import statistics
from collections.abc import Sequence

from table.bots import estimates, habits, weights
from table.coach.measuring.measurement import measure
from table.engine import Action, Rules, Score, Seat, SeatView, Side

SLIP, MISTAKE, BLUNDER = 0.1, 0.25, 0.5
HALVING = 0.1


def loss(view: SeatView, action: Action) -> float:
    """How many points it is worth less than the best option. A good choice costs nothing."""
    shortfall = measure(view).shortfall(action) if is_real_choice(view) else 0
    return shortfall if shortfall >= SLIP else 0.0


def label(points_lost: float) -> str:
    steps = (("blunder", BLUNDER), ("mistake", MISTAKE), ("slip", SLIP))
    return next((name for name, least in steps if points_lost >= least), "good")


def accuracy(losses: Sequence[float]) -> int:
    """From 0 to 100. It halves with each `HALVING` of the mean loss."""
    if not any(losses):
        return 100
    return min(99, round(100 * 0.5 ** (statistics.fmean(losses) / HALVING)))


def are_hard_to_find(choices: Sequence[tuple[SeatView, Action]]) -> list[bool]:
    """For each good choice: would a sound club player's rules of thumb have slipped there?"""
    return [measure(view).gap(action, habits.usual(view)) >= SLIP for view, action in choices]


def may_be_hard_to_find(view: SeatView, action: Action) -> bool:
    """The networks' quick guess at that, which spares most choices a measurement."""
    values = estimates.estimate(view).values
    return values[action] - values[habits.usual(view)] >= SLIP / 2


def is_real_choice(view: SeatView) -> bool:
    """Not a forced card, a choice among equal cards, or a play after the points are settled."""
    return not view.board.settled and view.has_a_choice


def chance_of_game(score: Score, dealer: Seat, rules: Rules) -> float:
    """North-South's chance before a deal, were all four players experts."""
    ours, theirs = (max(0, score.needs(side)) for side in Side)
    stakes = weights.for_rules(rules).stakes
    return float(stakes.before_deal[ours, theirs, int(dealer.side is Side.NS)])


def point_value(view: SeatView) -> float:
    """How much of the game's chance one point of loss stands for in this hand."""
    chances = weights.for_rules(view.board.rules).stakes.chance[estimates.situation(view)]
    return float(chances[5] - chances[3]) / 2
