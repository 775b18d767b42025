"""What a lesson is made of."""

from typing import NamedTuple

from table.coach.explain import reasons
from table.coach.explain.reasons import Reason
from table.coach.principles.chapter import Example
from table.coach.principles.roles import Role
from table.engine import Action, Suit


class Picture(NamedTuple):
    cards: str
    trump: Suit | None
    caption: str


class Passage(NamedTuple):
    text: str  # with *stars* round each word that it explains
    picture: Picture | None = None
    teaches: tuple[str, ...] = ()  # the names of principles
    roles: tuple[Role, ...] = tuple(Role)  # for which it is written


class Exercise(NamedTuple):
    setting: str  # what to notice, without the answer
    example: Example

    @property
    def best(self) -> Action:
        return self.example.moves[0]

    def is_right(self, chosen: Action) -> bool:
        return self.example.view.alike(chosen, self.best)

    def reason(self, chosen: Action) -> Reason:
        """Why the best move beats the one chosen, or else why it beats the tempting one."""
        view, (best, rival) = self.example.view, self.example.moves
        if self.is_right(chosen):
            return reasons.compare(view, chosen, rival)
        return reasons.compare(view, best, chosen)


class Lesson(NamedTuple):
    name: str  # in its address, and stored with each answer
    title: str
    summary: str  # in words that need no explaining
    drill: str | None  # the name of one that practises it
    passages: tuple[Passage, ...]
    exercises: tuple[Exercise, ...]  # answers are stored by their places, so add only at the end
