"""A whole hand with every card known. Only the code that keeps the game holds one."""

import random
from collections.abc import Iterable
from typing import NamedTuple

from table.engine.actions import Action, IllegalError, MalformedError, parse_card
from table.engine.board import Board, Phase
from table.engine.cards import DECK, SEATS, Card, Seat
from table.engine.game import Score
from table.engine.rules import Rules
from table.engine.view import SeatView

NO_HOUSE_RULES = Rules()


class Deal(NamedTuple):
    dealer: Seat
    cards: tuple[Card, ...]  # five each for S, W, N and E, the upcard, then three undealt

    @classmethod
    def shuffled(cls, dealer: Seat, rng: random.Random) -> "Deal":
        return cls(dealer, tuple(rng.sample(DECK, len(DECK))))

    @classmethod
    def parse(cls, dealer: str, text: str) -> "Deal":
        cards = tuple(parse_card(word) for word in text.split())
        if not len(cards) == len(set(cards)) == len(DECK):
            raise MalformedError("A deal holds each of the 24 cards once.")
        return cls(Seat(dealer), cards)

    @property
    def text(self) -> str:
        return " ".join(map(str, self.cards))

    @property
    def upcard(self) -> Card:
        return self.cards[20]

    @property
    def undealt(self) -> tuple[Card, ...]:
        return self.cards[21:]

    def dealt(self, seat: Seat) -> tuple[Card, ...]:
        first = 5 * SEATS.index(seat)
        return tuple(sorted(self.cards[first : first + 5]))

    def seen_from(self, viewer: Seat) -> "Deal":
        """The same deal with the table turned so that `viewer` is South."""
        first = 5 * SEATS.index(viewer)
        held = self.cards[first:20] + self.cards[:first]
        return Deal(self.dealer.seen_from(viewer), held + self.cards[20:])


class Hand(NamedTuple):
    deal: Deal
    views: tuple[SeatView, ...]
    actions: tuple[Action, ...] = ()

    @classmethod
    def start(cls, deal: Deal, rules: Rules = NO_HOUSE_RULES, score: Score | None = None) -> "Hand":
        board = Board.start(deal.dealer, deal.upcard, rules, score)
        return cls(deal, tuple(SeatView(seat, board, deal.dealt(seat)) for seat in SEATS))

    @property
    def board(self) -> Board:
        return self.views[0].board

    @property
    def over(self) -> bool:
        return self.board.phase is Phase.OVER

    @property
    def undealt(self) -> tuple[Card, ...]:
        """The three cards that lie under the upcard now."""
        seat = self.board.went_under
        return self.view(seat).buried if seat else self.deal.undealt

    @property
    def to_act(self) -> SeatView:
        return self.view(self.board.turn)

    def view(self, seat: Seat) -> SeatView:
        return self.views[SEATS.index(seat)]

    def after(self, action: Action) -> "Hand":
        if objection := self.to_act.objection(action):
            raise IllegalError(objection)
        board = self.board.after(action)
        views = tuple([view.seeing(action, board, self.deal.undealt) for view in self.views])
        return Hand(self.deal, views, (*self.actions, action))

    def through(self, actions: Iterable[Action]) -> list["Hand"]:
        """This hand, then the hand after each of `actions` in turn."""
        steps = [self]
        for action in actions:
            steps.append(steps[-1].after(action))
        return steps
