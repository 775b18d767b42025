"""One of a player's mistakes, as a question."""

from typing import NamedTuple

from table.bots.canonical import renamed, renamed_action
from table.engine import Action, SeatView, Suit
from table.models import Choice

OTHER_COLOURS = {
    Suit.CLUBS: Suit.HEARTS,
    Suit.HEARTS: Suit.CLUBS,
    Suit.SPADES: Suit.DIAMONDS,
    Suit.DIAMONDS: Suit.SPADES,
}


class Asked(NamedTuple):
    choice: Choice
    again: bool  # it has come back, and every suit is changed so that it must be thought out
    view: SeatView
    made: Action  # in the game

    @classmethod
    def of(cls, choice: Choice, again: bool) -> "Asked":
        view, _, made = choice.weighed_in(choice.seen)
        if again:
            view, made = renamed(view, OTHER_COLOURS), renamed_action(made, OTHER_COLOURS)
        return cls(choice, again, view, made)

    @property
    def number(self) -> int:
        """Under which its answer is stored. The two askings count separately."""
        return -self.choice.pk if self.again else self.choice.pk
