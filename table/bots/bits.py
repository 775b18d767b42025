"""Seats, bids and sets of cards as integers, so that numpy can work on many hands at once.

Seats and suits are numbered by their places in `SEATS` and `SUITS`. A set of cards or of bids is a
mask with a bit for each. Cards have two layouts:

- In the bidding, a card's bit is its place in `DECK`: six bits a suit, from the nine up.
- Once trump is made each suit has a byte: trump's, the two of the other colour, then next. Within
  a byte a lower bit beats a higher one, and the left bower has moved to trump's.
"""

from collections.abc import Iterable
from typing import TypeVar, cast

import numpy as np
from numpy.typing import NDArray

from table.engine import DECK, RANKS, SUITS, Card, in_suit, nines_and_tens

Ints = NDArray[np.integer]
Flags = NDArray[np.bool_]
Number = TypeVar("Number", int, Ints)


# Masks


def bit(place: Number) -> Number:
    return 1 << place


def low_bits(count: Number) -> Number:
    """The first `count` bits. As a network's input, this says "at least one, at least two..."."""
    return (1 << count) - 1


def has_bit(mask: Ints, place: Ints | int) -> Flags:
    return (mask >> place) & 1 != 0


def has_several(mask: Ints) -> Flags:
    return np.bitwise_count(mask) > 1


def place_of(single_bit: Ints) -> Ints:
    """The inverse of `bit`: it counts the bits below."""
    return np.bitwise_count(single_bit - 1).astype(np.int32)


def only_if(flags: Flags, values: Ints | int) -> Ints:
    """`values` where flagged, and 0 elsewhere. It is quicker than `np.where`."""
    return values * flags


def side_by_side(*fields: tuple[Ints | Flags, int]) -> Ints:
    """Pack (value, width) pairs into one number, with the first in the lowest bits."""
    (first, used), *rest = fields
    packed = cast(Ints, first)  # flags count as 0 and 1
    for value, width in rest:
        packed = packed | (value << used)
        used += width
    return packed


# Seats. They go clockwise from South, so partners differ by two and East-West are the odd ones.

_ROUND_THE_TABLE = 0b11  # `& 3` is `% 4`, and several times quicker on arrays


def left_of(seat: Ints, steps: Ints | Flags | int = 1) -> Ints:
    return (seat + steps) & _ROUND_THE_TABLE


def steps_from(origin: Ints, seat: Ints) -> Ints:
    """How many places to the left of `origin` a seat is."""
    return (seat - origin) & _ROUND_THE_TABLE


def partner_of(seat: Ints) -> Ints:
    return seat ^ 2


def _next_to_play(out: int, seat: int) -> int:
    round_the_table = ((seat + steps) % 4 for steps in range(1, 5))
    return next((other for other in round_the_table if not out & bit(other)), seat)


# By the mask of seats that sit out, and a seat: the first one to its left that plays.
NEXT_TO_PLAY = np.array(
    [[_next_to_play(out, seat) for seat in range(4)] for out in range(bit(4))], np.int32
)


def side_of(seat: Ints) -> Ints:
    """0 for North-South and 1 for East-West."""
    return seat & 1


def ours_first(seat: Ints, by_side: Ints) -> Ints:
    """The two sides' rows, with that of `seat`'s own side first."""
    return np.where(side_of(seat), by_side[::-1], by_side)


# Bids. After the pass come two for each suit: with a partner, then alone. Last are the two ways
# out of a poor hand that house rules give.

PASS_BID, GO_UNDER, CALL_MISDEAL = 0, 1 + 2 * len(SUITS), 2 + 2 * len(SUITS)
USUAL_BIDS = low_bits(GO_UNDER)


def bid_number(suit: Number, alone: bool = False) -> Number:
    return 1 + 2 * suit + int(alone)


def suit_of_bid(bid: Ints) -> Ints:
    return (bid - 1) // 2


def makes_trump(bid: Ints) -> Flags:
    return (bid != PASS_BID) & (bid < GO_UNDER)


def is_lone_bid(bid: Ints) -> Flags:
    return makes_trump(bid) & (bid % 2 == 0)


def bids_in(suit: Number) -> Number:
    """Both of the bids that make `suit` trump."""
    return 0b11 << bid_number(suit)


LONE_BIDS = sum(bit(bid_number(suit, alone=True)) for suit in range(len(SUITS)))


def lone_forms(bids: Ints) -> Ints:
    """The lone bid for each of `bids` that makes trump with a partner."""
    return (bids << 1) & LONE_BIDS


# A defender's answer to a lone bid is one of these.
TOGETHER, ALONE = range(2)


# Cards in the bidding

SUIT_SIZE = len(RANKS)
WHOLE_SUIT = low_bits(SUIT_SIZE)
JACK = list(RANKS).index("J")
DECK_BITS = {card: place for place, card in enumerate(DECK)}
WHOLE_DECK = low_bits(len(DECK))


def mask_of(cards: Iterable[Card]) -> int:
    return sum(bit(DECK_BITS[card]) for card in cards)


NINES_AND_TENS = mask_of(nines_and_tens(DECK))
ACES = mask_of(card for card in DECK if card.rank == "A")


def printed_suit(card: Ints) -> Ints:
    return card // SUIT_SIZE


def printed_rank(card: Ints) -> Ints:
    return card % SUIT_SIZE


def ranks_in(cards: Ints, suit: Ints | int) -> Ints:
    """The six bits of one printed suit."""
    return (cards >> SUIT_SIZE * suit) & WHOLE_SUIT


_LOW_CARDS = np.array([DECK_BITS[card] for card in nines_and_tens(DECK)], np.int32)


def usual_swap(held: Ints, offered: Ints) -> Ints:
    """The three to go under with. Of more, keep the upcard's suit, then a long suit, then a ten."""
    places, cards = _LOW_CARDS[:, None], held & NINES_AND_TENS
    suits = printed_suit(places)
    length = np.bitwise_count(ranks_in(held, suits)).astype(np.int32)
    keenness = side_by_side((printed_rank(places), 1), (length, 3), (suits == offered, 1))
    for _ in range(2):  # a hand has two too many at most
        kept = _LOW_CARDS[np.where(has_bit(cards, places), keenness, -1).argmax(0)]
        cards &= ~only_if(np.bitwise_count(cards) > 3, bit(kept))
    return cards


# Cards once trump is made

BYTE = 8
TRUMP_BYTE, NEXT_BYTE = 0, 3
TRUMP_SIZE = SUIT_SIZE + 1
TRUMPS = low_bits(TRUMP_SIZE)


def relative_suit(suit: Number, trump: Number) -> Number:
    """A suit's byte under `trump`; or, given a byte, its suit.

    The suits of a colour are 0 and 3, or 1 and 2, so xor gives 0 for trump and 3 for next.
    """
    return suit ^ trump


def suit_mask(card: Number) -> Number:
    """All of the suit that a card follows: the byte that its bit is in."""
    first_of_byte = card & -BYTE
    return TRUMPS << first_of_byte


def ahead_of(card_mask: Ints) -> Ints:
    """The higher cards of a card's suit, and all of the bytes before it. For no card, every bit."""
    return card_mask - 1


def suit_bytes(masks: Ints) -> NDArray[np.uint8]:
    """Each mask as its four suits, so that the last axis is four times as long."""
    return np.ascontiguousarray(masks, "<i4").view(np.uint8)


def from_suit_bytes(suits: Ints) -> Ints:
    return suits.view("<i4")


# For each trump, each card's bit.
BITS = [
    {
        card: BYTE * relative_suit(suit, trump) + place
        for suit in range(4)
        for place, card in enumerate(reversed(in_suit(DECK, SUITS[suit], SUITS[trump])))
    }
    for trump in range(4)
]
ALL_CARDS = sum(bit(place) for place in BITS[0].values())
# By trump and a card's place in `DECK`.
CARD_MASKS = np.array([[bit(places[card]) for card in DECK] for places in BITS], np.int32)


def _relaid_suits() -> Ints:
    """By trump, printed suit and any set of its ranks: those cards once trump is made."""
    holds_rank = has_bit(np.arange(WHOLE_SUIT + 1), np.arange(SUIT_SIZE)[:, None])
    return (CARD_MASKS.reshape(4, 4, SUIT_SIZE) @ holds_rank).astype(np.int32)


_RELAID = _relaid_suits()


def under_trump(cards: Ints, trump: Ints) -> Ints:
    """Move cards from the bidding's layout to the play's."""
    relaid = np.zeros_like(cards)
    for suit in range(4):
        relaid |= _RELAID[trump, suit, ranks_in(cards, suit)]
    return relaid
