"""What a choice cost, judged only on what the seat could know."""

import math
import statistics
from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from table.bots import efforts, estimates, expert, habits, search, weights
from table.bots.gaps import Gap
from table.engine import Action, Score, Seat, SeatView, Side

SLIP, MISTAKE, BLUNDER = 0.1, 0.25, 0.5
HALVING = 0.1
SUSPECT = 0.04  # a gap under this in the quick pass is seldom a slip
FIRST_SALT = 100  # so that a gap is measured on none of the deals that chose the hint
CLOSE_ENOUGH = 0.02  # a gap's error, in points; a blunder's may be somewhat larger


class Verdict(NamedTuple):
    best: Action
    gap: float  # the best action's value less the chosen one's, in points
    error: float  # of that estimate


def loss(gap: float, error: float) -> float:
    """Only what is beyond the error counts, and a good choice costs nothing."""
    return gap - error if gap - error >= SLIP else 0.0


def label(points_lost: float) -> str:
    steps = (("blunder", BLUNDER), ("mistake", MISTAKE), ("slip", SLIP))
    return next((name for name, least in steps if points_lost >= least), "good")


def accuracy(losses: Sequence[float]) -> int:
    """From 0 to 100. It halves with each `HALVING` of the mean loss."""
    if not any(losses):
        return 100
    return min(99, round(100 * 0.5 ** (statistics.fmean(losses) / HALVING)))


def is_hard_to_find(view: SeatView, action: Action) -> bool:
    """Would a sound club player's rules of thumb have slipped here?"""
    values = expert.assess(view, efforts.NO_SEARCH).values
    return values[action] - values[habits.usual(view)] >= SLIP


def is_real_choice(view: SeatView) -> bool:
    """Not a forced card, a choice among equal cards, or a play after the points are settled."""
    legal = view.legal()
    return not view.board.settled and any(not view.alike(legal[0], other) for other in legal[1:])


@lru_cache(maxsize=256)  # a review judges a choice, and its options ask again
def judge(view: SeatView, action: Action) -> Verdict:
    """A quick pass, then the long search if that suspects a loss."""
    quick, values, _ = expert.assess(view, efforts.in_use.quick_pass)
    if values[quick] - values[action] < SUSPECT:
        return Verdict(action, 0.0, 0.0)
    best = expert.choose(view, efforts.in_use.at_length)
    if view.alike(best, action):
        return Verdict(best, 0.0, 0.0)
    guesses = expert.assess(view, efforts.NO_SEARCH).values
    gap = Gap(view, guesses, best, action)
    effort = efforts.in_use.measuring
    for salt in range(FIRST_SALT, FIRST_SALT + effort.samples):
        deals = search.sample(view, effort.deals, salt)
        better, chosen = search.play_out(view, deals, [best, action])
        gap.add(better - chosen, deals.weights)
        allowed = CLOSE_ENOUGH * math.sqrt(max(1, gap.mean / BLUNDER))
        if gap.error < allowed or gap.mean + 2 * gap.error < SLIP:
            break
    return Verdict(best, gap.mean, gap.error)


def chance_of_game(score: Score, dealer: Seat) -> float:
    """North-South's chance before a deal, were all four players experts."""
    ours, theirs = (max(0, score.needs(side)) for side in Side)
    return float(weights.load().stakes.before_deal[ours, theirs, int(dealer.side is Side.NS)])


def point_value(view: SeatView) -> float:
    """How much of the game's chance one point of loss stands for in this hand."""
    chances = weights.load().stakes.chance[estimates.situation(view)]
    return float(chances[5] - chances[3]) / 2
