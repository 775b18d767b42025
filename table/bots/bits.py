"""Seats, bids and sets of cards as integers, so that numpy can work on many hands at once.

Seats, contracts and decks are numbered by their places in `SEATS`, `CONTRACTS` and `DECKS`. A set
of cards or of bids is a mask with a bit for each. Cards have two layouts:

- In the bidding, a card's bit is its place in `ALL_CARDS`: eight bits a suit, from the seven up,
  and then the joker.
- Once trump is made each suit has a lane of 16 bits: trump's, the two of the other colour, then
  next. Within a lane a lower bit beats a higher one, and the left bower and the joker have moved
  to trump's. With no trump, the first lane is a suit like the others.
"""

from collections.abc import Iterable
from functools import cache
from typing import TypeVar, cast

import numpy as np
from numpy.typing import NDArray

from table.engine import (
    ALL_CARDS,
    CONTRACTS,
    DECKS,
    JOKER,
    RANKS,
    SUITS,
    Card,
    Contract,
    Deck,
    in_suit,
    small_cards,
)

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
    return np.bitwise_count(single_bit - 1).astype(np.int64)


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
    [[_next_to_play(out, seat) for seat in range(4)] for out in range(bit(4))], np.int64
)


def side_of(seat: Ints) -> Ints:
    """0 for North-South and 1 for East-West."""
    return seat & 1


def ours_first(seat: Ints, by_side: Ints) -> Ints:
    """The two sides' rows, with that of `seat`'s own side first."""
    return np.where(side_of(seat), by_side[::-1], by_side)


# Bids. After the pass come two for each contract: with a partner, then alone. Last are the two
# ways out of a poor hand that house rules give.

NO_TRUMP, LOW = range(len(SUITS), len(CONTRACTS))
PASS_BID, GO_UNDER, CALL_MISDEAL = 0, 1 + 2 * len(CONTRACTS), 2 + 2 * len(CONTRACTS)


def bid_number(contract: Number, alone: bool = False) -> Number:
    return 1 + 2 * contract + int(alone)


def contract_of_bid(bid: Ints) -> Ints:
    return (bid - 1) // 2


def makes_trump(bid: Ints) -> Flags:
    return (bid != PASS_BID) & (bid < GO_UNDER)


def is_lone_bid(bid: Ints) -> Flags:
    return makes_trump(bid) & (bid % 2 == 0)


def bids_in(contract: Number) -> Number:
    """Both of the bids for `contract`."""
    return 0b11 << bid_number(contract)


SUIT_BIDS = sum(bids_in(suit) for suit in range(len(SUITS)))
LONE_BIDS = sum(bit(bid_number(contract, alone=True)) for contract in range(len(CONTRACTS)))


def lone_forms(bids: Ints) -> Ints:
    """The lone bid for each of `bids` that makes trump with a partner."""
    return (bids << 1) & LONE_BIDS


# A defender's answer to a lone bid is one of these.
TOGETHER, ALONE = range(2)


# Cards in the bidding

SUIT_SIZE = len(RANKS)
WHOLE_SUIT = low_bits(SUIT_SIZE)
JACK = list(RANKS).index("J")
PLACES = {card: place for place, card in enumerate(ALL_CARDS)}
JOKER_PLACE = PLACES[JOKER]


def mask_of(cards: Iterable[Card]) -> int:
    return sum(bit(PLACES[card]) for card in cards)


SMALL_CARDS = mask_of(small_cards(ALL_CARDS))
ACES = mask_of(card for card in ALL_CARDS if card.rank == "A")


def printed_suit(card: Ints) -> Ints:
    """The joker counts as a club, which stands for the suit that is yet to be named."""
    return card // SUIT_SIZE % len(SUITS)


def printed_rank(card: Ints) -> Ints:
    return card % SUIT_SIZE


def ranks_in(cards: Ints, suit: Ints | int) -> Ints:
    """The bits of one printed suit."""
    return (cards >> SUIT_SIZE * suit) & WHOLE_SUIT


_SMALL = np.array([PLACES[card] for card in small_cards(ALL_CARDS)])


def usual_swap(held: Ints, offered: Ints) -> Ints:
    """The three to go under with. Of more, keep the upcard's suit, a long suit, then the higher."""
    places, cards = _SMALL[:, None], held & SMALL_CARDS
    suits = printed_suit(places)
    length = np.bitwise_count(ranks_in(held, suits)).astype(np.int64)
    keenness = side_by_side((printed_rank(places), 2), (length, 3), (suits == offered, 1))
    for _ in range(2):  # a hand has two too many at most
        kept = _SMALL[np.where(has_bit(cards, places), keenness, -1).argmax(0)]
        cards &= ~only_if(np.bitwise_count(cards) > 3, bit(kept))
    return cards


# Cards once trump is made

LANE = 16
MASK_WIDTH = 4 * LANE
TRUMP_LANE, NEXT_LANE = 0, 3
LONGEST_SUIT = len(DECKS[-1].trumps(SUITS[0]))
FIRST_LANE = low_bits(LONGEST_SUIT)
EACH_LANE = sum(bit(start) for start in range(0, MASK_WIDTH, LANE))  # the first bit of each


def lane_of(suit: Number, trump: Number) -> Number:
    """A suit's lane under `trump`; or, given a lane, its suit.

    The suits of a colour are 0 and 3, or 1 and 2, so xor gives 0 for trump and 3 for next.
    """
    return (suit ^ trump) & 0b11


def suit_mask(card: Number) -> Number:
    """All of the suit that a card follows: the lane that its bit is in."""
    return FIRST_LANE << (card & -LANE)


def ahead_of(card_mask: Ints) -> Ints:
    """The higher cards of a card's suit, and all of the lanes before it. For no card, every bit."""
    return card_mask - 1


def lanes(masks: Ints) -> NDArray[np.uint16]:
    """Each mask as its four suits, so that the last axis is four times as long."""
    return np.ascontiguousarray(masks, "<i8").view("<u2")


def from_lanes(suits: Ints) -> Ints:
    return suits.view("<i8")


@cache
def layout(deck: Deck, trump: Contract) -> dict[Card, int]:
    """Each card's bit."""
    return {
        card: LANE * lane_of(number, CONTRACTS.index(trump)) + place
        for number, suit in enumerate(SUITS)
        for place, card in enumerate(reversed(in_suit(deck.cards, suit, trump)))
    }


def _masks(deck: Deck, trump: Contract) -> list[int]:
    places = layout(deck, trump)
    return [bit(places[card]) if card in places else 0 for card in ALL_CARDS]


# By deck, contract and a card's place in `ALL_CARDS`. A card that the deck lacks has no bit.
CARD_MASKS = np.array([[_masks(deck, trump) for trump in CONTRACTS] for deck in DECKS])
WHOLE_DECKS = CARD_MASKS.sum(2)


def _relaid_suits() -> Ints:
    """By deck, contract, printed suit and any set of its ranks: those cards once trump is made."""
    holds_rank = has_bit(np.arange(WHOLE_SUIT + 1), np.arange(SUIT_SIZE)[:, None])
    by_suit = CARD_MASKS[..., :JOKER_PLACE].reshape(len(DECKS), len(CONTRACTS), 4, SUIT_SIZE)
    return cast(Ints, by_suit @ holds_rank)


_RELAID = _relaid_suits()


def under_trump(cards: Ints, deck: Ints, trump: Ints) -> Ints:
    """Move cards from the bidding's layout to the play's."""
    relaid = only_if(has_bit(cards, JOKER_PLACE), CARD_MASKS[deck, trump, JOKER_PLACE])
    for suit in range(4):
        relaid |= _RELAID[deck, trump, suit, ranks_in(cards, suit)]
    return relaid
