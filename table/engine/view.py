"""One seat's view of a hand: what it knows, and what the rules then let it do."""

from collections.abc import Sequence

from table.engine import objections
from table.engine.actions import (
    DEFEND,
    DEFEND_ALONE,
    DISCARDS,
    PLAYS,
    Action,
    IllegalError,
    Verb,
)
from table.engine.board import Board, Phase
from table.engine.cards import Card, in_suit
from table.engine.house_rules import in_force
from table.engine.knowledge import Knowledge


class SeatView(Knowledge):
    __slots__ = ()

    def history(self) -> list["SeatView"]:
        """This seat's view at the deal and after each action since; the last is this one."""
        board = self.board
        start = Board.start(board.dealer, board.upcard, board.rules, board.score)
        views = [SeatView(self.seat, start, tuple(self.dealt))]
        for action in self.actions:
            views.append(views[-1].seeing(action, views[-1].board.after(action), self.drawn))
        return views

    def legal(self) -> tuple[Action, ...]:
        board = self.board
        if not self.on_turn:
            return ()
        if board.answering:
            return DEFEND, DEFEND_ALONE
        if board.phase is Phase.BID:
            extras = [action for rule in in_force(board.rules) for action in rule.offers(self)]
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
