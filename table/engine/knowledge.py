"""What one seat knows of a hand: the board and that seat's own cards, and nothing more."""

from typing import NamedTuple

from table.engine.actions import DISCARDS, GIFTS, HIDDEN_UNDER, PLAYS, Action, Verb
from table.engine.board import Board, Phase
from table.engine.cards import Card, Contract, Seat, in_suit


class Knowledge(NamedTuple):
    seat: Seat
    board: Board
    held: tuple[Card, ...]  # sorted, so that the order of the deal tells nothing
    discard: Card | None = None  # known to the dealer alone
    # Known only to a seat that went under.
    buried: tuple[Card, ...] = ()
    drawn: tuple[Card, ...] = ()
    gift: Card | None = None  # passed to a lone maker, and known to both partners
    spare: Card | None = None  # what that maker then discarded, and known to no other

    @property
    def on_turn(self) -> bool:
        return self.board.turn is self.seat and self.board.phase is not Phase.OVER

    @property
    def dealt(self) -> list[Card]:
        return sorted({*self.bid_with, *self.buried} - set(self.drawn))

    @property
    def bid_with(self) -> list[Card]:
        """The five cards held after any going under, and before any pick-up or card passed."""
        board = self.board
        played = (card for seat, card in board.plays if seat is self.seat)
        cards = {*self.held, *played, self.discard, self.gift, self.spare}
        received = {board.upcard, self.gift if self.seat is board.maker else None}
        return sorted(card for card in cards - received if card)

    @property
    def actions(self) -> list[Action]:
        """All that has happened, as this seat saw it."""
        board = self.board
        actions = [bid.action for bid in board.bids]
        if self.buried:
            actions[actions.index(HIDDEN_UNDER)] = Action(Verb.UNDER, cards=self.buried)
        passed = False
        for _, hidden in board.exchanges:
            if hidden.verb is Verb.GIVE:
                actions.append(GIFTS[self.gift] if self.gift else hidden)
                passed = True
            else:
                card = self.spare if passed else self.discard
                actions.append(DISCARDS[card] if card else hidden)
        actions += [answer.action for answer in board.answers]
        return actions + [PLAYS[card] for _, card in board.plays]

    @property
    def upcard_left_behind(self) -> bool:
        """Does this seat know that a dealer who might have passed the upcard did not?"""
        board = self.board
        return board.ordered_up and not board.picked_up and self.gift not in (None, board.upcard)

    def outstanding(self) -> list[Card]:
        """The cards that another seat may still hold."""
        board = self.board
        known = {*self.held, *self.buried, self.discard, self.spare}
        known.update(card for _, card in board.plays)
        if self.upcard_left_behind or not board.upcard_holder:
            known.add(board.upcard)
        return [card for card in board.rules.deck.cards if card not in known]

    def beaters(self, card: Card, trump: Contract) -> int:
        """How many outstanding cards would beat `card`, if the contract were `trump`."""
        return sum(other.beats(card, trump) for other in self.outstanding())

    def is_top(self, card: Card) -> bool:
        """Is no higher card of its suit still out?"""
        trump = self.board.trump
        rivals = in_suit(self.outstanding(), card.suit_under(trump), trump)
        return not rivals or rivals[-1].height(trump) < card.height(trump)

    def alike(self, one: Action, other: Action) -> bool:
        """Must these come to the same, as two cards do when no live card lies between them?"""
        trump, trick = self.board.trump, self.board.trick
        if not one.card or not other.card:
            return one == other or self.board.calling_blind
        live = self.outstanding() + ([trick.best.card] if trick else [])
        suit = one.card.suit_under(trump)
        low, high = sorted((one.card.height(trump), other.card.height(trump)))
        between = any(low < card.height(trump) < high for card in in_suit(live, suit, trump))
        return other.card.suit_under(trump) is suit and not between
