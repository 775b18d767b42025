"""Duplicate matches: every deal is played twice, with the sides swapped."""

import random
import statistics
from collections.abc import Iterable
from typing import NamedTuple

from table.bots import Bot
from table.engine import SEATS, Deal, Hand, Rules, Score, Side


class Figure(NamedTuple):
    mean: float
    margin: float  # of the 95% interval

    @classmethod
    def of(cls, results: Iterable[float]) -> "Figure":
        values = list(results)
        return cls(statistics.fmean(values), 1.96 * statistics.stdev(values) / len(values) ** 0.5)


def play_hand(seated: tuple[Bot, ...], hand: Hand) -> Hand:
    """Finish `hand`, with `seated` in the order S, W, N, E."""
    while not hand.over:
        hand = hand.after(seated[SEATS.index(hand.board.turn)](hand.to_act))
    return hand


def play_game(seated: tuple[Bot, ...], rng: random.Random, rules: Rules, target: int) -> list[Hand]:
    dealer, score = rng.choice(SEATS), Score(target)
    hands = []
    while not score.winner:
        hands.append(
            play_hand(seated, Hand.start(Deal.shuffled(dealer, rng, rules.deck), rules, score))
        )
        board = hands[-1].board
        dealer, score = board.next_dealer, score.after(board.result)
    return hands


def play_pair(a: Bot, b: Bot, partner: Bot | None, seed: str, rules: Rules, target: int) -> float:
    """A's net points a hand or, with a `target`, its share of two games."""
    results = []
    for ours, theirs in ((a, b), (b, a)):
        seated, rng = (ours, theirs, partner or ours, partner or theirs), random.Random(seed)
        if target:
            last = play_game(seated, rng, rules, target)[-1]
        else:
            last = play_hand(
                seated, Hand.start(Deal.shuffled(rng.choice(SEATS), rng, rules.deck), rules)
            )
        points = last.board.result.net(Side.NS) if last.board.result else 0
        results.append(points > 0 if target else points)
    a_result, b_result = results  # each from its turn as North-South
    if target:
        return (a_result + (1 - b_result)) / 2
    return (a_result - b_result) / 2
