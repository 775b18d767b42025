"""One seat's view of a hand: what it knows, and what the rules then let it do."""

from collections.abc import Iterable, Sequence

from table.engine import objections
from table.engine.actions import (
    DEFEND,
    DEFEND_ALONE,
    DISCARDS,
    GIFTS,
    PLAYS,
    Action,
    IllegalError,
    Verb,
)
from table.engine.board import Board, Phase
from table.engine.cards import Card, Seat, in_suit
from table.engine.house_rules import in_force
from table.engine.knowledge import Knowledge


class SeatView(Knowledge):
    __slots__ = ()

    @classmethod
    def start(cls, seat: Seat, board: Board, dealt: Iterable[Card]) -> "SeatView":
        """The view at the deal. A dealer who is to call blind has yet to look."""
        blind = board.calling_blind and seat is board.dealer
        return cls(seat, board, () if blind else tuple(sorted(dealt)))

    def history(self) -> list["SeatView"]:
        """This seat's view at the deal and after each action since; the last is this one."""
        board, dealt = self.board, self.dealt
        start = Board.start(board.dealer, board.upcard, board.rules, board.score)
        views = [SeatView.start(self.seat, start, dealt)]
        for action in self.actions:
            before = views[-1].board
            shown = dealt if before.calling_blind else self.drawn
            views.append(views[-1].seeing(action, before.after(action), shown))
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
        if board.giving:
            return tuple(GIFTS[card] for card in self.held)
        if board.phase is Phase.DISCARD:
            kept = board.upcard if board.upcard_is_kept else None
            return tuple(DISCARDS[card] for card in self.held if card != kept)
        following = board.trick and in_suit(self.held, board.trick.led, board.trump)
        return tuple(PLAYS[card] for card in following or self.held)

    @property
    def has_a_choice(self) -> bool:
        """Is it on turn, with more to choose from than one card or several equal ones?"""
        legal = self.legal()
        return any(not self.alike(legal[0], other) for other in legal[1:])

    def objection(self, action: Action) -> str | None:
        """Why this seat may not take `action`, in a player's words; None if it may."""
        return None if action in self.legal() else objections.to_own_action(self, action)

    def after(self, action: Action, shown: Sequence[Card] = ()) -> "SeatView":
        """The view once the seat on turn acts. Raises if this seat can tell that it may not."""
        own = self.board.turn is self.seat
        if objection := self.objection(action) if own else objections.to_anothers(self, action):
            raise IllegalError(objection)
        view = self.seeing(action, self.board.after(action), shown)
        if objection := objections.in_hindsight(view):
            raise IllegalError(objection)
        return view

    def seeing(self, action: Action, board: Board, shown: Sequence[Card]) -> "SeatView":
        """The view of `board`, which `action` has just brought about.

        The seat learns the cards `shown` only if this is its own going under or blind call.
        """
        view = SeatView(self.seat, board, *self[2:])
        if action.verb is Verb.ORDER:
            takes_it = self.seat is board.dealer and board.phase is Phase.DISCARD
            return view._taking([board.upcard]) if takes_it else view
        if action.card and action.verb is Verb.GIVE and self.seat is board.maker:
            return view._taking([action.card])._replace(gift=action.card)
        if self.board.turn is not self.seat:
            return view
        if self.board.calling_blind:
            return view._taking(shown)
        if action.verb is Verb.UNDER:
            view = view._replace(buried=action.cards, drawn=tuple(sorted(shown)))
            return view._parting_with(action.cards)._taking(shown)
        if not action.card:
            return view
        view = view._parting_with([action.card])
        if action.verb is Verb.GIVE:
            return view._replace(gift=action.card)
        if action.verb is Verb.DISCARD:
            return (
                view._replace(spare=action.card)
                if self.gift
                else view._replace(discard=action.card)
            )
        return view

    def _taking(self, cards: Iterable[Card]) -> "SeatView":
        return self._replace(held=tuple(sorted((*self.held, *cards))))

    def _parting_with(self, cards: Sequence[Card]) -> "SeatView":
        return self._replace(held=tuple(card for card in self.held if card not in cards))
