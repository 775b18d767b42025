"""Games as another program would have recorded them."""

import json
import random

from table.bots import casual
from table.engine import SEATS, Deal, Hand, Rules, Score
from table.formats import egn
from table.formats.records import Record
from tests.hands import random_action


def game(seed, rules=None, target=10, most=100, sound=False):
    """Its hands. Unless the play is `sound`, it is at random."""
    rng, rules, hands = random.Random(seed), rules or Rules(stick_the_dealer=True), []
    dealer, score = rng.choice(SEATS), Score(target)
    while not score.winner and len(hands) < most:
        hand = Hand.start(Deal.shuffled(dealer, rng, rules.deck), rules, score)
        while not hand.over:
            hand = hand.after(
                casual.choose(hand.to_act) if sound else random_action(hand.to_act, rng)
            )
        hands.append(hand)
        dealer, score = hand.board.next_dealer, score.after(hand.board.result)
    return hands


def in_full(hands):
    return egn.write([Record(hand) for hand in hands])


def as_seen_from_outside(hands):
    """With only the cards that were played, as in most real files."""
    file = in_full(hands)
    file["metadata"]["players"] = ["Ann", "Bob", "Cy", "Dee"]
    for deal in file["deals"]:
        del deal["initialState"]["playerCards"]
        deal["phases"][0].pop("discard", None)
    return file


def read(file):
    return egn.read(json.dumps(file).encode())
