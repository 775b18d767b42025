"""Seats, suits, cards and decks, and how a contract orders the cards."""

from collections.abc import Iterable
from enum import StrEnum
from functools import cache
from typing import NamedTuple


class Side(StrEnum):
    NS = "NS"
    EW = "EW"

    @property
    def other(self) -> "Side":
        return Side.EW if self is Side.NS else Side.NS


class Seat(StrEnum):
    SOUTH = "S"
    WEST = "W"
    NORTH = "N"
    EAST = "E"

    @property
    def left(self) -> "Seat":
        return _LEFT[self]

    @property
    def partner(self) -> "Seat":
        return _LEFT[_LEFT[self]]

    def seen_from(self, viewer: "Seat") -> "Seat":
        """Where this seat is once the table is turned so that `viewer` is South."""
        return SEATS[(SEATS.index(self) - SEATS.index(viewer)) % 4]

    def turned_back(self, viewer: "Seat") -> "Seat":
        """The seat that `viewer` sees in this place. It undoes `seen_from`."""
        return SEATS[(SEATS.index(self) + SEATS.index(viewer)) % 4]

    @property
    def side(self) -> Side:
        return Side.NS if self in "NS" else Side.EW

    @property
    def word(self) -> str:
        return self.name.title()


class Suit(StrEnum):
    CLUBS = "C"
    DIAMONDS = "D"
    HEARTS = "H"
    SPADES = "S"

    @property
    def next(self) -> "Suit":
        """The other suit of this colour."""
        return _NEXT[self]

    @property
    def word(self) -> str:
        return self.name.lower()

    @property
    def singular(self) -> str:
        return self.word[:-1]


class NoTrump(StrEnum):
    """The contracts in which no suit is trump, and the highest or the lowest card wins."""

    HIGH = "N"
    LOW = "L"

    @property
    def word(self) -> str:
        return "no trump" if self is NoTrump.HIGH else "low"


Contract = Suit | NoTrump  # what a maker names as trump
SEATS, SUITS = tuple(Seat), tuple(Suit)
CONTRACTS: tuple[Contract, ...] = (*SUITS, *NoTrump)
HAND_SIZE = 5
_LEFT = dict(zip(SEATS, SEATS[1:] + SEATS[:1], strict=True))
_NEXT = dict(zip(SUITS, reversed(SUITS), strict=True))
RANKS = {
    "7": "seven", "8": "eight", "9": "nine", "T": "ten",
    "J": "jack", "Q": "queen", "K": "king", "A": "ace",
}  # fmt: skip


class Card(NamedTuple):
    rank: str
    suit: Suit | None  # as printed; the joker has none

    def __str__(self) -> str:
        return self.rank + (self.suit or "")

    @property
    def words(self) -> str:
        return f"{RANKS[self.rank]} of {self.suit.word}" if self.suit else "joker"

    def suit_under(self, trump: Contract | None) -> Suit:
        """The suit that this card follows: the left bower and the joker are trumps."""
        suit = _SUIT_UNDER[trump][self]
        assert suit, "the joker follows no suit until one is trump"
        return suit

    def height(self, trump: Contract | None) -> int:
        """The card's strength in its own suit; every trump stands above every other card."""
        return _HEIGHT[trump][self]

    def beats(self, best: "Card", trump: Contract | None) -> bool:
        """Would this card take a trick that `best` is winning?"""
        suits, heights = _SUIT_UNDER[trump], _HEIGHT[trump]
        return suits[self] in (suits[best], trump) and heights[self] > heights[best]


JOKER = Card("JK", None)


class Deck(NamedTuple):
    ranks: str  # of each suit, from the lowest
    has_joker: bool = False

    @property
    def cards(self) -> tuple[Card, ...]:
        return _cards_of(self)

    def trumps(self, trump: Contract) -> list[Card]:
        """Highest first."""
        return in_suit(self.cards, trump, trump)[::-1]


@cache
def _cards_of(deck: Deck) -> tuple[Card, ...]:
    cards = tuple(Card(rank, suit) for suit in SUITS for rank in deck.ranks)
    return (*cards, JOKER) if deck.has_joker else cards


DECKS = tuple(
    Deck(ranks, has_joker)
    for ranks in ("9TJQKA", "89TJQKA", "789TJQKA")
    for has_joker in (False, True)
)
STANDARD_DECK = DECKS[0]
ALL_CARDS = DECKS[-1].cards


def right_bower(trump: Suit) -> Card:
    return Card("J", trump)


def left_bower(trump: Suit) -> Card:
    return Card("J", trump.next)


def bowers(trump: Contract | None) -> tuple[Card, ...]:
    """The right and then the left. There are none unless a suit is trump."""
    return (right_bower(trump), left_bower(trump)) if isinstance(trump, Suit) else ()


def small_cards(cards: Iterable[Card]) -> list[Card]:
    """Those below the jack."""
    return [card for card in cards if card.rank in ("7", "8", "9", "T")]


_PRINTED = {card: card.suit for card in ALL_CARDS}
_PLAIN = {card: [*RANKS, JOKER.rank].index(card.rank) for card in ALL_CARDS}
_SUIT_UNDER: dict[Contract | None, dict[Card, Suit | None]] = {
    None: _PRINTED,
    NoTrump.HIGH: _PRINTED,
    NoTrump.LOW: _PRINTED,
}
_HEIGHT: dict[Contract | None, dict[Card, int]] = {
    None: _PLAIN,
    NoTrump.HIGH: _PLAIN,
    NoTrump.LOW: {card: len(RANKS) - place for card, place in _PLAIN.items()},
}
for _trump in SUITS:
    _rising = (*(Card(rank, _trump) for rank in "789TQKA"), *bowers(_trump)[::-1], JOKER)
    _SUIT_UNDER[_trump] = _PRINTED | dict.fromkeys(_rising, _trump)
    _HEIGHT[_trump] = _PLAIN | {card: len(RANKS) + at for at, card in enumerate(_rising)}


def in_suit(cards: Iterable[Card], suit: Contract | None, trump: Contract | None) -> list[Card]:
    """Those of `cards` that follow `suit`, weakest first. None follows a contract with no trump."""
    suits = _SUIT_UNDER[trump]
    return sorted((card for card in cards if suits[card] is suit), key=_HEIGHT[trump].__getitem__)
