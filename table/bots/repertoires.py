"""The expert has two sets of networks, so that the rarer games cost the standard one nothing."""

from typing import NamedTuple

from table.bots.batch import Batch, rule_bits
from table.engine import DECKS, STANDARD_DECK, SUITS, Deck, Rules


class Repertoire(NamedTuple):
    """The games that one set of networks plays."""

    name: str
    longest_deck: Deck

    @property
    def suit_sizes(self) -> tuple[int, ...]:
        """The most cards that trump can have, and each other suit."""
        deck = self.longest_deck
        return len(deck.trumps(SUITS[0])), *[len(deck.ranks)] * (len(SUITS) - 1)


STANDARD, WIDE = REPERTOIRES = Repertoire("standard", STANDARD_DECK), Repertoire("wide", DECKS[-1])
# A game with any of these is in the wide repertoire.
WIDE_RULES = ("partners_best", "no_trump", "low_no", "benny", "eights", "sevens")
_WIDE_BITS = rule_bits(Rules.named(WIDE_RULES))


def of_rules(rules: Rules) -> Repertoire:
    return WIDE if rule_bits(rules) & _WIDE_BITS else STANDARD


def of_batch(batch: Batch) -> Repertoire:
    """All of a batch's hands must be in one repertoire."""
    return WIDE if batch.rules[0] & _WIDE_BITS else STANDARD
