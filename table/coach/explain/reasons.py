"""Why one move rather than another, in one sentence."""

import re
from typing import NamedTuple

from table import words
from table.coach import principles
from table.coach.explain import evidence, house_reasons
from table.engine import Action, SeatView

CLOSE = 0.03  # in points: moves nearer than this are level
_FIRST_PERSON = {"You": "I", "you": "I", "Your": "My", "your": "my"}


class Reason(NamedTuple):
    text: str
    principle: str | None = None  # its name
    close: bool = False

    @property
    def title(self) -> str:
        return principles.BY_NAME[self.principle].title if self.principle else ""

    def in_own_words(self) -> "Reason":
        """As the seat itself would give it."""
        text = re.sub(r"\b[Yy]our?\b", lambda found: _FIRST_PERSON[found[0]], self.text)
        return self._replace(text=text)


def compare(view: SeatView, move: Action, rival: Action, gap: float) -> Reason:
    """Why `move`, which is worth `gap` points more than `rival`."""
    other = words.doing(view.board, rival)
    level = Reason(f"It is close: {other} does about as well.", close=True)
    if taught := _taught(view, move, rival):
        if abs(gap) >= CLOSE:
            return taught
        first_word, _, rest = taught.text.partition(" ")
        if first_word not in words.COMPASS.values():
            first_word = "this" if first_word == "It" else first_word.lower()
        join = ";" if re.search(r", (but|yet) ", rest) else ", but"
        return Reason(f"It is close{join} {first_word} {rest}", taught.principle, close=True)
    if gap <= -2 * CLOSE:
        return Reason(f"It is what the rules of thumb give here, though {other} is worth more.")
    seen = evidence.between(view, move, rival) if gap >= CLOSE else None
    return Reason(seen) if seen else level


def faults(marked: list[tuple[SeatView, Action, Action, float]]) -> list[Reason]:
    """For each view, better move, move made and loss: why the one beats the other."""
    return [compare(*choice) for choice in marked]


def no_choice(view: SeatView) -> Reason:
    """For a turn at which all that may be done comes to the same."""
    board = view.board
    if board.naming_trump:
        amount = "every" if board.turned_down else "no"
        suit = board.upcard.suit.singular
        return Reason(f"Natural trump is on, and {amount} card in your hand is a printed {suit}.")
    if len(view.held) == 1:
        return Reason("It is your last card.")
    if board.trick and len(view.legal()) == 1:
        return Reason(f"You must follow suit, and it is your only {board.trick.led.singular}.")
    if board.settled:
        return Reason("The points for this hand are settled, so no card can change them.")
    return Reason("Your choices are equal, since no card still out ranks between them.")


def _taught(view: SeatView, move: Action, rival: Action) -> Reason | None:
    for principle, text in principles.favouring(view, move, rival):
        return Reason(text, principle.name)
    by_a_house_rule = house_reasons.between(view, move, rival)
    return Reason(by_a_house_rule) if by_a_house_rule else None
