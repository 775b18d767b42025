"""Seats, suits and cards, and how trump reorders them."""

from collections.abc import Iterable
from enum import StrEnum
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


SEATS, SUITS = tuple(Seat), tuple(Suit)
_LEFT = dict(zip(SEATS, SEATS[1:] + SEATS[:1], strict=True))
_NEXT = dict(zip(SUITS, reversed(SUITS), strict=True))
RANKS = {"9": "nine", "T": "ten", "J": "jack", "Q": "queen", "K": "king", "A": "ace"}


class Card(NamedTuple):
    rank: str
    suit: Suit

    def __str__(self) -> str:
        return self.rank + self.suit

    @property
    def words(self) -> str:
        return f"{RANKS[self.rank]} of {self.suit.word}"

    def suit_under(self, trump: Suit | None) -> Suit:
        """The suit that this card follows: the left bower leaves its printed one."""
        return _SUIT_UNDER[trump][self]

    def height(self, trump: Suit | None) -> int:
        """The card's place in its own suit; every trump stands above every other card."""
        return _HEIGHT[trump][self]

    def beats(self, best: "Card", trump: Suit | None) -> bool:
        """Would this card take a trick that `best` is winning?"""
        suits, heights = _SUIT_UNDER[trump], _HEIGHT[trump]
        return suits[self] in (suits[best], trump) and heights[self] > heights[best]


DECK = tuple(Card(rank, suit) for suit in SUITS for rank in RANKS)


def right_bower(trump: Suit) -> Card:
    return Card("J", trump)


def left_bower(trump: Suit) -> Card:
    return Card("J", trump.next)


def trumps(trump: Suit) -> tuple[Card, ...]:
    """The seven trumps, highest first."""
    return (right_bower(trump), left_bower(trump), *(Card(rank, trump) for rank in "AKQT9"))


def nines_and_tens(cards: Iterable[Card]) -> list[Card]:
    return [card for card in cards if card.rank in "9T"]


_PRINTED = {card: card.suit for card in DECK}
_PLAIN = {card: list(RANKS).index(card.rank) for card in DECK}
_SUIT_UNDER: dict[Suit | None, dict[Card, Suit]] = {None: _PRINTED}
_HEIGHT: dict[Suit | None, dict[Card, int]] = {None: _PLAIN}
for _trump in SUITS:
    _SUIT_UNDER[_trump] = _PRINTED | {left_bower(_trump): _trump}
    _HEIGHT[_trump] = _PLAIN | {card: 16 - place for place, card in enumerate(trumps(_trump))}


def in_suit(cards: Iterable[Card], suit: Suit | None, trump: Suit | None) -> list[Card]:
    """Those of `cards` that follow `suit`, lowest first."""
    suits = _SUIT_UNDER[trump]
    return sorted((card for card in cards if suits[card] is suit), key=_HEIGHT[trump].__getitem__)
