"""Which house rules are on. `house_rules.py` has what each one does."""

from collections.abc import Iterable
from typing import NamedTuple


class Rules(NamedTuple):
    """Each field is a house rule's key in positions, forms and the database."""

    stick_the_dealer: bool = False
    canadian_loner: bool = False
    natural_trump: bool = False
    loner_left_leads: bool = False
    misdeal: bool = False
    going_under: bool = False
    defend_alone: bool = False

    @classmethod
    def named(cls, names: Iterable[str]) -> "Rules":
        return cls(**dict.fromkeys(names, True))

    @property
    def every_hand_scores(self) -> bool:
        """Whether no hand can be thrown in or misdealt."""
        return self.stick_the_dealer and not self.misdeal

    @property
    def names(self) -> list[str]:
        """The keys of the house rules that are on."""
        return [name for name, on in zip(self._fields, self, strict=True) if on]
