"""The good cards that someone was dealt, beside what an honest shuffle gives."""

import math
from collections.abc import Callable, Iterable
from functools import cache
from statistics import NormalDist
from typing import NamedTuple

from table.engine import DECKS, HAND_SIZE, Card, Deal, Seat

CONFIDENCE = 0.99  # of one figure. With three, about 3 honest histories in 100 have one outside
FEWEST_HANDS = 20  # with fewer, the range is too rough to give
_SPREADS = NormalDist().inv_cdf((1 + CONFIDENCE) / 2)
_DECK_OF_SIZE = {len(deck.cards): deck for deck in DECKS}

# Each says whether a card counts, given the upcard. Trumps go by the upcard and not by the
# bidding, since a player who calls their own best suit would always seem lucky.
COUNTED: dict[str, Callable[[Card, Card], bool]] = {
    "jacks": lambda card, upcard: card.rank == "J",
    "aces": lambda card, upcard: card.rank == "A",
    "trumps": lambda card, upcard: (
        bool(upcard.suit) and card.suit_under(upcard.suit) is upcard.suit
    ),
}


class Tally(NamedTuple):
    dealt: int = 0
    expected: float = 0
    variance: float = 0

    @property
    def fewest(self) -> int:
        return max(0, round(self.expected - _SPREADS * math.sqrt(self.variance)))

    @property
    def most(self) -> int:
        return round(self.expected + _SPREADS * math.sqrt(self.variance))

    @property
    def is_usual(self) -> bool:
        return self.fewest <= self.dealt <= self.most


def tallies(deals: Iterable[tuple[Deal, Seat]]) -> dict[str, Tally]:
    totals = dict.fromkeys(COUNTED, Tally())
    for deal, seat in deals:
        held = deal.dealt(seat)
        for name, counts in COUNTED.items():
            mean, variance = _by_chance(name, len(deal.cards), deal.upcard)
            dealt, so_far = sum(counts(card, deal.upcard) for card in held), totals[name]
            totals[name] = Tally(
                so_far.dealt + dealt, so_far.expected + mean, so_far.variance + variance
            )
    return totals


@cache
def _by_chance(name: str, deck_size: int, upcard: Card) -> tuple[float, float]:
    """The mean and variance in five cards drawn from all but the upcard."""
    rest = [card for card in _DECK_OF_SIZE[deck_size].cards if card != upcard]
    share = sum(COUNTED[name](card, upcard) for card in rest) / len(rest)
    without_replacement = (len(rest) - HAND_SIZE) / (len(rest) - 1)
    return HAND_SIZE * share, HAND_SIZE * share * (1 - share) * without_replacement
