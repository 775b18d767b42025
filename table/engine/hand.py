"""A whole hand with every card known. Only the code that keeps the game holds one."""

import random
from collections.abc import Iterable
from typing import NamedTuple

from table.engine.actions import Action, IllegalError, MalformedError, parse_card
from table.engine.board import Board, Phase
from table.engine.cards import DECKS, HAND_SIZE, SEATS, STANDARD_DECK, Card, Deck, Seat
from table.engine.game import Score
from table.engine.rules import Rules
from table.engine.view import SeatView

NO_HOUSE_RULES = Rules()
UPCARD_PLACE = HAND_SIZE * len(SEATS)  # in a deal's cards
TAKEN_GOING_UNDER = 3


class Deal(NamedTuple):
    dealer: Seat
    cards: tuple[Card, ...]  # five each for S, W, N and E, the upcard, then the undealt ones

    @classmethod
    def shuffled(cls, dealer: Seat, rng: random.Random, deck: Deck = STANDARD_DECK) -> "Deal":
        return cls(dealer, tuple(rng.sample(deck.cards, len(deck.cards))))

    @classmethod
    def parse(cls, dealer: str, text: str) -> "Deal":
        cards = tuple(parse_card(word) for word in text.split())
        if not any(_make_up(cards, deck) for deck in DECKS):
            raise MalformedError("A deal holds each card of its deck once.")
        return cls(Seat(dealer), cards)

    @property
    def text(self) -> str:
        return " ".join(map(str, self.cards))

    @property
    def upcard(self) -> Card:
        return self.cards[UPCARD_PLACE]

    @property
    def undealt(self) -> tuple[Card, ...]:
        return self.cards[UPCARD_PLACE + 1 :]

    def dealt(self, seat: Seat) -> tuple[Card, ...]:
        first = HAND_SIZE * SEATS.index(seat)
        return tuple(sorted(self.cards[first : first + HAND_SIZE]))

    def seen_from(self, viewer: Seat) -> "Deal":
        """The same deal with the table turned so that `viewer` is South."""
        first = HAND_SIZE * SEATS.index(viewer)
        held = self.cards[first:UPCARD_PLACE] + self.cards[:first]
        return Deal(self.dealer.seen_from(viewer), held + self.cards[UPCARD_PLACE:])


def _make_up(cards: tuple[Card, ...], deck: Deck) -> bool:
    return len(cards) == len(deck.cards) and set(cards) == set(deck.cards)


class Hand(NamedTuple):
    deal: Deal
    views: tuple[SeatView, ...]
    actions: tuple[Action, ...] = ()

    @classmethod
    def start(cls, deal: Deal, rules: Rules = NO_HOUSE_RULES, score: Score | None = None) -> "Hand":
        board = Board.start(deal.dealer, deal.upcard, rules, score)
        if not _make_up(deal.cards, rules.deck):
            raise IllegalError(f"These rules need a deck of {len(rules.deck.cards)} cards.")
        return cls(deal, tuple(SeatView.start(seat, board, deal.dealt(seat)) for seat in SEATS))

    @property
    def board(self) -> Board:
        return self.views[0].board

    @property
    def over(self) -> bool:
        return self.board.phase is Phase.OVER

    @property
    def undealt(self) -> tuple[Card, ...]:
        """The cards that lie under the upcard now."""
        if seat := self.board.went_under:
            return self.view(seat).buried + self.deal.undealt[TAKEN_GOING_UNDER:]
        return self.deal.undealt

    @property
    def to_act(self) -> SeatView:
        return self.view(self.board.turn)

    def view(self, seat: Seat) -> SeatView:
        return self.views[SEATS.index(seat)]

    def after(self, action: Action) -> "Hand":
        if objection := self.to_act.objection(action):
            raise IllegalError(objection)
        board = self.board.after(action)
        if self.board.calling_blind:
            shown = self.deal.dealt(self.deal.dealer)
        else:
            shown = self.deal.undealt[:TAKEN_GOING_UNDER]
        views = tuple([view.seeing(action, board, shown) for view in self.views])
        return Hand(self.deal, views, (*self.actions, action))

    def through(self, actions: Iterable[Action]) -> list["Hand"]:
        """This hand, then the hand after each of `actions` in turn."""
        steps = [self]
        for action in actions:
            steps.append(steps[-1].after(action))
        return steps
