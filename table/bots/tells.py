"""What a seat tells of its cards by using a house rule, or by passing one up.

The networks know none of these actions, so the other seats are taken to go by `casual`'s rules of
thumb, more or less.
"""

import numpy as np

from table.bots import bits, casual
from table.bots.batch import HAND_SIZE, Batch
from table.bots.bits import Ints
from table.bots.stakes import Floats
from table.engine import DECK, SUITS

PASSED_UP = 0.1  # how often a seat leaves a chance that it should take
RASH = 0.003  # how often it defends alone with too little
# Those who count a hand in another way may put it this many points higher.
_LEEWAY = 10
# By a card's bit. Any trump would do, since they all give the same layout.
_POINTS = np.zeros(4 * bits.BYTE, int)
_POINTS[[bits.BITS[0][card] for card in DECK]] = [casual.count([card], SUITS[0]) for card in DECK]


def of_first_bid(batch: Batch, under_is_open: bool) -> Floats:
    """How likely the seat on turn was to bid with these cards, and not get rid of them."""
    held = batch.own(batch.held)
    low = np.bitwise_count(held & bits.NINES_AND_TENS)
    low_trumps = np.bitwise_count(bits.ranks_in(held & bits.NINES_AND_TENS, batch.trump))
    would_go_under = under_is_open & (low >= 3) & (low - low_trumps >= 2)
    ace_no_face = low + (held & bits.ACES != 0) == HAND_SIZE
    has_a_way_out = batch.plays_by("going_under") & would_go_under
    has_a_way_out |= batch.plays_by("misdeal") & ace_no_face
    return np.where(has_a_way_out, PASSED_UP, 1.0)


def of_answer(batch: Batch, answers: Ints) -> Floats:
    """How likely the defender on turn was to give that answer to a lone bid."""
    points = bits.has_bit(batch.own(batch.held)[:, None], np.arange(len(_POINTS))) @ _POINTS
    alone = np.select(
        [points >= casual.ENOUGH_TO_DEFEND, points >= casual.ENOUGH_TO_DEFEND - _LEEWAY],
        [1 - PASSED_UP, PASSED_UP],
        RASH,
    )
    return np.where(answers == bits.ALONE, alone, 1 - alone)
