"""A principle, and the chapters of the guide that hold them."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Generic, NamedTuple, TypeVar

from table.engine import (
    Action,
    Board,
    Rules,
    Score,
    Seat,
    SeatView,
    parse_action,
    parse_card,
)

Pair = TypeVar("Pair")  # two moves in one view, with the facts that a chapter needs
Condition = Callable[[Pair], str | None]


class Example(NamedTuple):
    """South's turn, in the notation of a position."""

    dealer: str
    upcard: str
    dealt: str
    actions: str
    move: str
    rival: str
    score: Score | None = None
    rules: Rules = Rules()

    @property
    def view(self) -> SeatView:
        board = Board.start(Seat(self.dealer), parse_card(self.upcard), self.rules, self.score)
        view = SeatView(Seat.SOUTH, board, tuple(sorted(map(parse_card, self.dealt.split()))))
        for action in filter(None, self.actions.split(",")):
            view = view.after(parse_action(action))
        return view

    @property
    def moves(self) -> tuple[Action, Action]:
        return parse_action(self.move), parse_action(self.rival)


@dataclass(frozen=True)
class Principle(Generic[Pair]):
    name: str
    title: str
    paragraph: str
    example: Example
    says: Condition[Pair]


@dataclass(frozen=True)
class Chapter(Generic[Pair]):
    title: str
    pair: Callable[[SeatView, Action, Action], Pair | None]  # None for another chapter's moves
    principles: list[Principle[Pair]] = field(default_factory=list)

    def principle(
        self, name: str, title: str, paragraph: str, example: Example
    ) -> Callable[[Condition[Pair]], Condition[Pair]]:
        """Add one. Its `name` is stored with grades. An earlier principle is the more telling."""

        def add(says: Condition[Pair]) -> Condition[Pair]:
            self.principles.append(Principle(name, title, paragraph, example, says))
            return says

        return add
