"""Which house rules are on. `house_rules.py` has what each one does."""

from collections.abc import Iterable
from typing import NamedTuple

from table.engine.cards import STANDARD_DECK, Deck


class Rules(NamedTuple):
    """Each field is a house rule's key in positions, forms and the database."""

    stick_the_dealer: bool = False
    canadian_loner: bool = False
    natural_trump: bool = False
    loner_left_leads: bool = False
    misdeal: bool = False
    going_under: bool = False
    defend_alone: bool = False
    partners_best: bool = False
    no_trump: bool = False
    low_no: bool = False
    benny: bool = False
    eights: bool = False
    sevens: bool = False
    discard_upcard: bool = False

    @classmethod
    def named(cls, names: Iterable[str]) -> "Rules":
        return cls(**dict.fromkeys(names, True))

    @property
    def deck(self) -> Deck:
        added = "78" if self.sevens else "8" if self.eights else ""
        return Deck(added + STANDARD_DECK.ranks, has_joker=self.benny)

    @property
    def conflict(self) -> str | None:
        """Why this mix cannot be played, in a player's words; None if it can."""
        if self.benny and (self.no_trump or self.low_no):
            other = "no trump" if self.no_trump else "low"
            return f"The Benny cannot be combined with {other}, since the joker is always a trump."
        return None

    @property
    def every_hand_scores(self) -> bool:
        """Whether no hand can be thrown in or misdealt."""
        return self.stick_the_dealer and not self.misdeal

    @property
    def names(self) -> list[str]:
        """The keys of the house rules that are on."""
        return [name for name, on in zip(self._fields, self, strict=True) if on]
