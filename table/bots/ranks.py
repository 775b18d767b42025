"""Where cards stand among the others of their suit, looked up for all four suits at once.

A suit has at most seven cards, so a table can hold the answer for every pair of sets: `live`, the
cards that count, and `some` of those. Cards touch when no live card lies between them.
"""

import numpy as np

from table.bots.bits import (
    TRUMP_SIZE,
    TRUMPS,
    Ints,
    bit,
    from_suit_bytes,
    has_bit,
    low_bits,
    only_if,
    suit_bytes,
)

STRENGTH_WIDTH = TRUMP_SIZE + 3  # bits: one for each card, and three for their number
_SETS = np.arange(bit(TRUMP_SIZE))  # every set of one suit's cards


def _pair_tables() -> tuple[Ints, Ints, Ints]:
    live, some = np.divmod(np.arange(len(_SETS) ** 2), len(_SETS))
    ranked, lowest, highest = (np.zeros_like(live) for _ in range(3))
    above = np.zeros_like(live)  # the next higher live card, if it is one of `some`
    for place in range(TRUMP_SIZE):  # from the highest card down
        chosen = has_bit(live, place) & has_bit(some, place)
        card = only_if(chosen, bit(place))
        rank = np.bitwise_count(live & low_bits(place))
        ranked |= only_if(chosen, bit(rank))
        lowest = (lowest & ~only_if(chosen, above)) | card
        highest |= only_if(above == 0, card)
        above = np.where(has_bit(live, place), card, above)
    return ranked.astype(np.uint8), lowest.astype(np.uint8), highest.astype(np.uint8)


def _strength(cards: int) -> int:
    """Length counts first. The bits are then reversed, so that the top card counts most."""
    high_cards = int(f"{cards:0{TRUMP_SIZE}b}"[::-1], 2)
    return (cards.bit_count() << TRUMP_SIZE) | high_cards


_RANKED, _LOWEST, _HIGHEST = _pair_tables()
_LENGTHS = low_bits(np.bitwise_count(_SETS).astype(int)).astype(np.uint8)
_STRENGTHS = np.array([_strength(cards) for cards in _SETS.tolist()], np.int32)
# A stable sort brings the places of a set's cards to the front, in order.
_PLACES = np.argsort(~has_bit(_SETS[:, None], np.arange(TRUMP_SIZE)), kind="stable")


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
    """As many low bits in each suit's byte as the suit has cards."""
    return from_suit_bytes(_LENGTHS.take(suit_bytes(cards)))


def strengths(cards: Ints) -> Ints:
    """For each of `suit_bytes`, a number that is larger for a longer suit, then a higher one."""
    return _STRENGTHS.take(suit_bytes(cards))


def card_of_rank(live: Ints, suit_start: Ints, rank: Ints) -> Ints:
    """The live card of that rank, in the suit whose byte begins at bit `suit_start`."""
    return suit_start + _PLACES[(live >> suit_start) & TRUMPS, rank]


def _look_up(table: Ints, live: Ints, some: Ints) -> Ints:
    pairs = (suit_bytes(live).astype(np.int16) << TRUMP_SIZE) | suit_bytes(some)
    return from_suit_bytes(table.take(pairs))
