"""A small network that copies the casual level, so that it can sit in batched hands."""

import random

import numpy as np

from table.bots import casual
from table.bots.batch import Batch, number
from table.bots.network import Layers
from table.bots.sight import look
from table.engine import SEATS, Deal, Hand, Phase, Rules, SeatView
from table.training.learner import UNTRIED, Examples, Learner


def mimic_casual(hands: int, rng: np.random.Generator) -> dict[str, Layers]:
    shuffler = random.Random(int(rng.integers(2**62)))
    views: dict[Phase, list[SeatView]] = {Phase.BID: [], Phase.DISCARD: [], Phase.PLAY: []}
    for count in range(hands):
        hand = Hand.start(Deal.shuffled(SEATS[count % 4], shuffler), Rules(count % 5 == 0))
        while not hand.over and not hand.board.settled:
            if len(hand.to_act.legal()) > 1:
                views[hand.board.phase].append(hand.to_act)
            hand = hand.after(casual.choose(hand.to_act))
    bids, *cards = (_examples(views[phase]) for phase in views)
    networks = {}
    for name, examples in (("bids", bids), ("cards", Examples.join(cards))):
        learner = Learner(name, (64, 64), rng)
        learner.fit(examples, steps=hands // 8, size=1024, rate=0.004)
        networks[name] = learner.average
    return networks


def _examples(views: list[SeatView]) -> Examples:
    """The casual choice is marked with the best result, and every other with the worst."""
    seen = look(Batch.seen(views))
    chosen = np.array([number(view, casual.choose(view)) for view in views])
    hands, slots = seen.legal.nonzero()
    points = np.full((len(views), seen.legal.shape[1] + 1), UNTRIED, np.int8)
    points[hands, slots] = np.where(seen.action(hands, slots) == chosen[hands], 4, -4)
    return Examples(seen.words, seen.ladder, points)
