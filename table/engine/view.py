"""One seat's view of a hand: the board and that seat's own cards, and nothing more."""

from collections.abc import Sequence
from typing import NamedTuple

from table.engine import objections
from table.engine.actions import (
    DEFEND,
    DEFEND_ALONE,
    DISCARDS,
    HIDDEN_DISCARD,
    HIDDEN_UNDER,
    PLAYS,
    Action,
    IllegalError,
    Verb,
)
from table.engine.board import Board, Phase
from table.engine.cards import DECK, Card, Seat, in_suit


class SeatView(NamedTuple):
    seat: Seat
    board: Board
    held: tuple[Card, ...]  # sorted, so that the order of the deal tells nothing
    discard: Card | None = None  # known to the dealer alone
    # Known only to a seat that went under.
    buried: tuple[Card, ...] = ()
    drawn: tuple[Card, ...] = ()

    @property
    def on_turn(self) -> bool:
        return self.board.turn is self.seat and self.board.phase is not Phase.OVER

    @property
    def dealt(self) -> list[Card]:
        return sorted({*self.bid_with, *self.buried} - set(self.drawn))

    @property
    def bid_with(self) -> list[Card]:
        """The five cards held after any going under, and before any pick-up."""
        cards = {*self.held, *(card for seat, card in self.board.plays if seat is self.seat)}
        return sorted((cards | {self.discard} if self.discard else cards) - {self.board.upcard})

    @property
    def actions(self) -> list[Action]:
        """All that has happened, as this seat saw it."""
        board = self.board
        actions = [bid.action for bid in board.bids]
        if self.buried:
            actions[actions.index(HIDDEN_UNDER)] = Action(Verb.UNDER, cards=self.buried)
        if board.picked_up and board.phase is not Phase.DISCARD:
            actions.append(DISCARDS[self.discard] if self.discard else HIDDEN_DISCARD)
        actions += [answer.action for answer in board.answers]
        return actions + [PLAYS[card] for _, card in board.plays]

    def history(self) -> list["SeatView"]:
        """This seat's view at the deal and after each action since; the last is this one."""
        board = self.board
        start = Board.start(board.dealer, board.upcard, board.rules, board.score)
        views = [SeatView(self.seat, start, tuple(self.dealt))]
        for action in self.actions:
            views.append(views[-1].seeing(action, views[-1].board.after(action), self.drawn))
        return views

    def outstanding(self) -> list[Card]:
        """The cards that another seat may still hold."""
        known = {*self.held, *self.buried, self.discard, *(card for _, card in self.board.plays)}
        if not self.board.picked_up:
            known.add(self.board.upcard)
        return [card for card in DECK if card not in known]

    def is_top(self, card: Card) -> bool:
        """Is no higher card of its suit still out?"""
        trump = self.board.trump
        rivals = in_suit(self.outstanding(), card.suit_under(trump), trump)
        return not rivals or rivals[-1].height(trump) < card.height(trump)

    def alike(self, one: Action, other: Action) -> bool:
        """Must these come to the same, as two cards do when no live card lies between them?"""
        trump, trick = self.board.trump, self.board.trick
        if not one.card or not other.card:
            return one == other
        live = self.outstanding() + ([trick.best.card] if trick else [])
        suit = one.card.suit_under(trump)
        low, high = sorted((one.card.height(trump), other.card.height(trump)))
        between = any(low < card.height(trump) < high for card in in_suit(live, suit, trump))
        return other.card.suit_under(trump) is suit and not between

    def legal(self) -> tuple[Action, ...]:
        board = self.board
        if not self.on_turn:
            return ()
        if board.answering:
            return DEFEND, DEFEND_ALONE
        if board.phase is Phase.BID:
            extras = [action for rule in board.rules.in_force for action in rule.offers(self)]
            return tuple(
                action
                for action in (*board.usual_bids(), *extras)
                if not objections.by_a_house_rule(board, action, self.held)
            )
        if board.phase is Phase.DISCARD:
            return tuple(DISCARDS[card] for card in self.held if card != board.upcard)
        following = board.trick and in_suit(self.held, board.trick.led, board.trump)
        return tuple(PLAYS[card] for card in following or self.held)

    def objection(self, action: Action) -> str | None:
        """Why this seat may not take `action`, in a player's words; None if it may."""
        return None if action in self.legal() else objections.to_own_action(self, action)

    def after(self, action: Action, undealt: Sequence[Card] = ()) -> "SeatView":
        """The view once the seat on turn acts. Raises if this seat can tell that it may not."""
        own = self.board.turn is self.seat
        if objection := self.objection(action) if own else objections.to_anothers(self, action):
            raise IllegalError(objection)
        view = self.seeing(action, self.board.after(action), undealt)
        if objection := objections.in_hindsight(view):
            raise IllegalError(objection)
        return view

    def seeing(self, action: Action, board: Board, undealt: Sequence[Card]) -> "SeatView":
        """The view of `board`, which `action` has just brought about.

        The seat learns the `undealt` cards only if this is its own going under.
        """
        held, discard, buried, drawn = self.held, self.discard, self.buried, self.drawn
        own = self.board.turn is self.seat
        if board.phase is Phase.DISCARD and self.seat is board.dealer:
            held = tuple(sorted((*held, board.upcard)))
        elif own and action.card:
            held = tuple(card for card in held if card != action.card)
            if action.verb is Verb.DISCARD:
                discard = action.card
        elif own and action.verb is Verb.UNDER:
            buried, drawn = action.cards, tuple(sorted(undealt))
            held = tuple(sorted({*held, *drawn} - set(buried)))
        return SeatView(self.seat, board, held, discard, buried, drawn)
