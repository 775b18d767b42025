"""How the casual level counts a hand: in points, of which about 25 make a trick."""

from collections.abc import Sequence

from table.engine import SUITS, Card, Contract, Deck, NoTrump, Suit, in_suit

TRUMP_POINTS = (30, 25, 20, 17, 16, 15, 14, 14, 13, 13)  # from the highest down
ACE_POINTS, VOID_POINTS = 11, 4
# With no trump, by how many stronger cards of its suit the hand lacks.
NO_TRUMP_POINTS = (25, 13, 6)


def count(cards: Sequence[Card], trump: Contract, deck: Deck) -> int:
    if isinstance(trump, NoTrump):
        return sum(_without_trumps(cards, suit, trump, deck) for suit in SUITS)
    return _with_trumps(cards, trump, deck)


def _with_trumps(cards: Sequence[Card], trump: Suit, deck: Deck) -> int:
    """Points for trumps, side aces, and voids that there are trumps to ruff."""
    points = [TRUMP_POINTS[at] for at, card in enumerate(deck.trumps(trump)) if card in cards]
    aces = sum(card.rank == "A" and card.suit is not trump for card in cards)
    voids = len(SUITS) - len({trump, *(card.suit_under(trump) for card in cards)})
    total = sum(points) + ACE_POINTS * aces
    if len(points) > 1:
        total += VOID_POINTS * voids
    return total


def _without_trumps(cards: Sequence[Card], suit: Suit, contract: NoTrump, deck: Deck) -> int:
    total = lacking = 0
    for card in reversed(in_suit(deck.cards, suit, contract)):
        if card not in cards:
            lacking += 1
        elif lacking < len(NO_TRUMP_POINTS):
            total += NO_TRUMP_POINTS[lacking]
    return total
