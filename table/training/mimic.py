"""A small network that copies the casual level, so that it can sit in batched hands."""

import random
from collections import defaultdict

import numpy as np

from table.bots import casual
from table.bots.encoding import as_batch, number
from table.bots.network import Instinct, Networks
from table.bots.sight import look
from table.engine import SEATS, Deal, Hand, Phase, Rules, SeatView
from table.training.learner import Learner, untrained
from table.training.losses import NOT_CONSIDERED, Examples

WIDTHS, BATCH = (96, 96), 1024
RATES = (0.004, 0.003, 0.002, 0.001)


def mimic_casual(hands: int, seed: int) -> Networks:
    shuffler, rng = random.Random(seed), np.random.default_rng(seed)
    views: dict[tuple[Phase, bool], list[SeatView]] = defaultdict(list)
    for count in range(hands):
        rules = Rules(*(shuffler.random() < 0.3 for _ in Rules._fields))
        hand = Hand.start(Deal.shuffled(SEATS[count % 4], shuffler), rules)
        while not hand.over and not hand.board.settled:
            if len(hand.to_act.legal()) > 1:
                views[hand.board.phase, hand.board.answering].append(hand.to_act)
            hand = hand.after(casual.choose(hand.to_act))
    bids = _examples(views.pop((Phase.BID, False)))
    cards = Examples.join([_examples(of_one_phase) for of_one_phase in views.values()])
    networks = {}
    for name, examples in (("bids", bids), ("cards", cards)):
        learner = Learner(Instinct, name, untrained(Instinct, name, WIDTHS, seed))
        for rate in RATES:
            learner.fit(examples.in_batches(max(1, hands // 32), BATCH, rng), rate)
        networks[name] = learner.layers
    return networks


def _examples(views: list[SeatView]) -> Examples:
    """Every action is put a point behind the casual choice."""
    seen = look(as_batch(views))
    chosen = np.array([number(view, casual.choose(view)) for view in views])
    hands, slots = seen.legal.nonzero()
    values = np.full(seen.legal.shape, NOT_CONSIDERED, np.float32)
    values[hands, slots] = seen.action(hands, slots) == chosen[hands]
    no_points = np.zeros(values.shape, np.int8)
    return Examples(seen.words, seen.ladder, no_points, values)
