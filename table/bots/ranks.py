"""Where cards stand among the others of their suit, looked up for all four suits at once.

A suit has at most ten cards, so a table can hold the answer for every pair of sets: `live`, the
cards that count, and `some` of those. Cards touch when no live card lies between them.
"""

import numpy as np

from table.bots.bits import (
    FIRST_LANE,
    LONGEST_SUIT,
    Ints,
    bit,
    from_lanes,
    has_bit,
    lanes,
    low_bits,
    only_if,
)

STRENGTH_WIDTH = LONGEST_SUIT + 3  # bits: one for each card, and three for a hand's number
_SETS = np.arange(bit(LONGEST_SUIT))  # every set of one suit's cards
# A card is dead, live, or one of `some`. So a pair's place in a table has a digit of base three for
# each card, and is the sum of the two sets read in that base.
_POWERS = 3 ** np.arange(LONGEST_SUIT)
_IN_BASE_THREE = has_bit(_SETS[:, None], np.arange(LONGEST_SUIT)) @ _POWERS


def _pair_tables() -> tuple[Ints, Ints, Ints]:
    live = some = np.zeros(1, np.int16)
    for place in range(LONGEST_SUIT):
        live = np.concatenate([live, live | bit(place), live | bit(place)])
        some = np.concatenate([some, some, some | bit(place)])
    ranked, lowest, highest = (np.zeros_like(live) for _ in range(3))
    above = np.zeros_like(live)  # the next higher live card, if it is one of `some`
    for place in range(LONGEST_SUIT):  # from the highest card down
        chosen = has_bit(live, place) & has_bit(some, place)
        card = some & bit(place)
        rank = np.bitwise_count(live & low_bits(place))
        ranked |= only_if(chosen, bit(rank.astype(np.int16)))
        lowest = (lowest & ~only_if(chosen, above)) | card
        highest |= only_if(above == 0, card)
        above = np.where(has_bit(live, place), card, above)
    return ranked.astype(np.uint16), lowest.astype(np.uint16), highest.astype(np.uint16)


def _strength(cards: int) -> int:
    """Length counts first. The bits are then reversed, so that the top card counts most."""
    high_cards = int(f"{cards:0{LONGEST_SUIT}b}"[::-1], 2)
    return (cards.bit_count() << LONGEST_SUIT) | high_cards


_RANKED, _LOWEST, _HIGHEST = _pair_tables()
_LENGTHS = low_bits(np.bitwise_count(_SETS).astype(int)).astype(np.uint16)
_STRENGTHS = np.array([_strength(cards) for cards in _SETS.tolist()], np.int64)
# A stable sort brings the places of a set's cards to the front, in order.
_PLACES = np.argsort(~has_bit(_SETS[:, None], np.arange(LONGEST_SUIT)), kind="stable")


def by_rank(live: Ints, some: Ints) -> Ints:
    """`some` with the gaps closed up, so that a suit's first bit is its best live card."""
    return _look_up(_RANKED, live, some)


def lowest_touching(live: Ints, some: Ints) -> Ints:
    """The lowest of each run of touching cards in `some`."""
    return _look_up(_LOWEST, live, some)


def highest_touching(live: Ints, some: Ints) -> Ints:
    """The highest of each run of touching cards in `some`."""
    return _look_up(_HIGHEST, live, some)


def lowest_of_each_suit(cards: Ints) -> Ints:
    return lowest_touching(cards, cards)  # with no other card live, a suit is one run


def lengths(cards: Ints) -> Ints:
    """As many low bits in each suit's lane as the suit has cards."""
    return from_lanes(_LENGTHS.take(lanes(cards)))


def strengths(cards: Ints) -> Ints:
    """For each of `lanes`, a number that is larger for a longer suit, then a higher one."""
    return _STRENGTHS.take(lanes(cards))


def card_of_rank(live: Ints, suit_start: Ints, rank: Ints) -> Ints:
    """The live card of that rank, in the suit whose lane begins at bit `suit_start`."""
    return suit_start + _PLACES[(live >> suit_start) & FIRST_LANE, rank]


def _look_up(table: Ints, live: Ints, some: Ints) -> Ints:
    pairs = _IN_BASE_THREE.take(lanes(live)) + _IN_BASE_THREE.take(lanes(some & live))
    return from_lanes(table.take(pairs))
