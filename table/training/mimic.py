"""A small network that copies the casual level, so that it can sit in batched hands."""

import random
from collections import defaultdict

import numpy as np

from table.bots import casual
from table.bots.batch import BID, BLIND
from table.bots.encoding import as_batch, number, phase_of
from table.bots.network import Instinct, Networks
from table.bots.repertoires import Repertoire
from table.bots.sight import look, shapes
from table.engine import SEATS, Deal, Hand, SeatView
from table.training.dealing import some_rules
from table.training.learner import Learner, untrained
from table.training.losses import NOT_CONSIDERED, Examples

WIDTHS, BATCH = (96, 96), 1024
RATES = (0.004, 0.003, 0.002, 0.001)


def mimic_casual(repertoire: Repertoire, hands: int, seed: int) -> Networks:
    shuffler, rng = random.Random(seed), np.random.default_rng(seed)
    views: dict[int, list[SeatView]] = defaultdict(list)
    for count in range(hands):
        rules = some_rules(repertoire, rng)
        hand = Hand.start(Deal.shuffled(SEATS[count % len(SEATS)], shuffler, rules.deck), rules)
        while not hand.over and not hand.board.settled:
            if len(hand.to_act.legal()) > 1 and (phase := phase_of(hand.board)) != BLIND:
                views[phase].append(hand.to_act)
            hand = hand.after(casual.choose(hand.to_act))
    bids = _examples(views.pop(BID))
    cards = Examples.join([_examples(of_one_phase) for of_one_phase in views.values()])
    networks = {}
    for name, examples in (("bids", bids), ("cards", cards)):
        shape = shapes(repertoire)[name]
        learner = Learner(Instinct, shape, untrained(Instinct, shape, WIDTHS, seed))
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
