"""One seat's view of a hand: the board and that seat's own cards, and nothing more."""

from typing import NamedTuple

from table.engine.actions import DISCARDS, HIDDEN_DISCARD, PASS, PLAYS, Action, IllegalError, Verb
from table.engine.board import Board, Phase
from table.engine.cards import DECK, Card, Seat, in_suit


class SeatView(NamedTuple):
    seat: Seat
    board: Board
    held: tuple[Card, ...]  # sorted, so that the order of the deal tells nothing
    discard: Card | None = None  # known to the dealer alone

    @property
    def on_turn(self) -> bool:
        return self.board.turn is self.seat and self.board.phase is not Phase.OVER

    @property
    def dealt(self) -> list[Card]:
        cards = {*self.held, *(card for seat, card in self.board.plays if seat is self.seat)}
        return sorted((cards | {self.discard} if self.discard else cards) - {self.board.upcard})

    @property
    def actions(self) -> list[Action]:
        """All that has happened, as this seat saw it."""
        board = self.board
        actions = [bid.action for bid in board.bids]
        if board.picked_up and board.phase is not Phase.DISCARD:
            actions.append(DISCARDS[self.discard] if self.discard else HIDDEN_DISCARD)
        return actions + [PLAYS[card] for _, card in board.plays]

    def history(self) -> list["SeatView"]:
        """This seat's view at the deal and after each action since; the last is this one."""
        board = self.board
        start = Board.start(board.dealer, board.upcard, board.rules, board.score)
        views = [SeatView(self.seat, start, tuple(self.dealt))]
        for action in self.actions:
            views.append(views[-1].seeing(action, views[-1].board.after(action)))
        return views

    def outstanding(self) -> list[Card]:
        """The cards that another seat may still hold."""
        known = {*self.held, self.discard, *(card for _, card in self.board.plays)}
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
        if board.phase is Phase.BID:
            return board.legal_bids()
        if board.phase is Phase.DISCARD:
            return tuple(DISCARDS[card] for card in self.held if card != board.upcard)
        following = board.trick and in_suit(self.held, board.trick.led, board.trump)
        return tuple(PLAYS[card] for card in following or self.held)

    def objection(self, action: Action) -> str | None:
        """Why this seat may not take `action`, in a player's words; None if it may."""
        board, card = self.board, action.card
        if action in self.legal():
            return None
        if board.phase is Phase.OVER:
            return "This hand is over."
        if not self.on_turn:
            return f"It is {board.turn.word}'s turn."
        if board.phase is Phase.BID or action.verb is not Verb(board.phase.value) or not card:
            return _objection_to_kind(board, action)
        if card not in self.held:
            return f"You do not hold the {card.words}."
        if not board.trick:
            return f"The {card.words} is the card you picked up, so you must keep it."
        led = board.trick.led
        opening = f"{led.word.title()} were led"
        if card.suit is led:
            return f"{opening}, and your {card.words} is a trump now, not a {led.singular}."
        if (only := in_suit(self.held, led, board.trump)[0]).suit is not led:
            return f"{opening}, and your {only.words} is a {led.singular} now."
        return f"{opening}. You hold a {led.singular}, so you must play one."

    def after(self, action: Action) -> "SeatView":
        """The view once the seat on turn acts. Raises if this seat can tell that it may not."""
        own = self.board.turn is self.seat
        if objection := self.objection(action) if own else self._doubt(action):
            raise IllegalError(objection)
        return self.seeing(action, self.board.after(action))

    def seeing(self, action: Action, board: Board) -> "SeatView":
        """The view of `board`, which `action` has just brought about."""
        held, discard = self.held, self.discard
        if board.phase is Phase.DISCARD and self.seat is board.dealer:
            held = tuple(sorted((*held, board.upcard)))
        elif action.card and self.board.turn is self.seat:
            held = tuple(card for card in held if card != action.card)
            if action.verb is Verb.DISCARD:
                discard = action.card
        return SeatView(self.seat, board, held, discard)

    def _doubt(self, action: Action) -> str | None:
        """Why another seat cannot have taken `action`."""
        board, card = self.board, action.card
        if board.phase is Phase.OVER:
            return "This hand is over."
        if board.phase is Phase.BID:
            return None if action in board.legal_bids() else _objection_to_kind(board, action)
        if action.verb is not Verb(board.phase.value):
            return _objection_to_kind(board, action)
        if board.phase is Phase.DISCARD or card is None:
            return "Only the dealer sees the discard: write 'discard ?'." if card else None
        who, suit, outstanding = board.turn.word, card.suit_under(board.trump), self.outstanding()
        if card not in outstanding or (card == board.upcard and board.turn is not board.dealer):
            return f"{who} cannot hold the {card.words}: it is known to be elsewhere."
        if suit in board.voids(board.turn):
            return f"{who} did not follow {suit.word} earlier, yet holds the {card.words}."
        if board.turn is board.dealer and card != board.upcard and board.upcard in outstanding:
            if board.trick and board.trick.led is board.trump is not suit:
                return f"{who} picked up the {board.upcard.words}, and so must follow trump."
            if len(board.tricks) == 4:
                return f"{who}'s last card must be the {board.upcard.words} that was picked up."
        return None


def _objection_to_kind(board: Board, action: Action) -> str:
    if board.phase is Phase.DISCARD:
        return "The dealer must name a card to discard first."
    if board.phase is Phase.PLAY:
        return "Trump is made, and it is time to play a card."
    if action.verb in (Verb.PLAY, Verb.DISCARD):
        return "Trump has not been made yet: bid first."
    if action == PASS:
        return "The dealer is stuck, and must name a suit."
    if not board.turned_down:
        return f"In the first round only {board.upcard.suit.word} can be trump: order up or pass."
    return f"{board.upcard.suit.word.title()} were turned down, so they cannot be trump."
