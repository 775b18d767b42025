"""The games that the expert trains on: their rules, scores and cards."""

import numpy as np

from table.bots import bits
from table.bots.batch import Batch
from table.bots.bits import only_if
from table.bots.repertoires import WIDE, WIDE_RULES, Repertoire
from table.engine import ALL_CARDS, SEATS, Rules

WITH_SCORE, WITH_HOUSE_RULES = 0.5, 0.45
STUCK, OTHER_RULE = 0.45, 0.3  # how often each is on, in a hand that has house rules
FURTHER_WIDE_RULE = 0.2  # besides the one that every wide hand has
MIXES = 256  # of rules, in one round


def some_rules(repertoire: Repertoire, rng: np.random.Generator) -> Rules:
    names: list[str] = []
    if rng.random() < WITH_HOUSE_RULES:
        usual = [name for name in Rules._fields if name not in WIDE_RULES]
        names += [
            n for n in usual if rng.random() < (STUCK if n == "stick_the_dealer" else OTHER_RULE)
        ]
    if repertoire == WIDE:
        first, *further = rng.permutation(WIDE_RULES).tolist()
        names.append(first)
        for name in further:
            if rng.random() < FURTHER_WIDE_RULE and not Rules.named([*names, name]).conflict:
                names.append(name)
    return Rules.named(names)


def deal(repertoire: Repertoire, count: int, rng: np.random.Generator) -> Batch:
    mixes = [some_rules(repertoire, rng) for _ in range(MIXES)]
    in_deck = [bits.mask_of(rules.deck.cards) for rules in mixes]
    which = rng.integers(MIXES, size=count)
    left_out = ~bits.has_bit(np.array(in_deck)[which, None], np.arange(len(ALL_CARDS)))
    decks = np.argsort(rng.random(left_out.shape) + left_out)
    batch = Batch.dealt(decks, rng.integers(len(SEATS), size=count), [mixes[at] for at in which])
    target = np.where(rng.random(count) < 0.3, 5, 10)
    needs = 1 + (rng.random((2, count)) * target).astype(np.int64)
    batch.needs = only_if(rng.random(count) < WITH_SCORE, needs)
    return batch
