"""What cards are called."""

from collections.abc import Sequence

from table.engine import (
    Card,
    Suit,
    in_suit,
    left_bower,
    right_bower,
    trumps,
)
from table.words.numbers import some

_BOWERS = {
    (True, True): "both bowers",
    (True, False): "the right bower",
    (False, True): "the left bower",
}


def named(card: Card, trump: Suit | None) -> str:
    """A card with its title, if it has one."""
    title = the(card, trump)
    return f"{card.words} ({title})" if title.endswith("bower") else card.words


def the(card: Card, trump: Suit | None) -> str:
    """A card by its title, if it has one."""
    if trump and card in (right_bower(trump), left_bower(trump)):
        return f"the {'right' if card.suit is trump else 'left'} bower"
    return f"the {card.words}"


def holding(cards: Sequence[Card], trump: Suit) -> str:
    """Its trumps, bowers and side aces."""
    right, left = (bower in cards for bower in trumps(trump)[:2])
    held, bowers = len(in_suit(cards, trump, trump)), _BOWERS.get((right, left))
    text = some(held, "trump")
    if bowers:
        nothing_else = held == [right, left].count(True)
        text += f" ({bowers})" if nothing_else else f" (including {bowers})"
    aces = sum(card.rank == "A" and card.suit is not trump for card in cards)
    return f"{text} and {some(aces, 'side ace')}" if aces else text
