"""The public part of a hand: all that someone watching the table knows."""

from enum import StrEnum
from typing import NamedTuple

from table.engine.actions import CALLS, HIDDEN_DISCARD, ORDERS, PASS, Action, Verb
from table.engine.cards import Card, Seat, Side, Suit
from table.engine.game import Result, Rules, Score


class Phase(StrEnum):
    BID = "bid"
    DISCARD = "discard"
    PLAY = "play"
    OVER = "over"


class Bid(NamedTuple):
    seat: Seat
    action: Action


class Play(NamedTuple):
    seat: Seat
    card: Card


class Trick(NamedTuple):
    plays: tuple[Play, ...]
    led: Suit
    best: Play


class Board(NamedTuple):
    dealer: Seat
    upcard: Card
    rules: Rules
    score: Score | None  # as it stood at the deal; None for a hand played on its own
    turn: Seat
    phase: Phase = Phase.BID
    bids: tuple[Bid, ...] = ()
    trump: Suit | None = None
    maker: Seat | None = None
    sitting_out: Seat | None = None
    tricks: tuple[Trick, ...] = ()  # the finished ones
    trick: Trick | None = None

    @classmethod
    def start(cls, dealer: Seat, upcard: Card, rules: Rules, score: Score | None) -> "Board":
        return cls(dealer, upcard, rules, score, dealer.left)

    @property
    def alone(self) -> bool:
        return self.sitting_out is not None

    @property
    def cards_in_a_trick(self) -> int:
        return 3 if self.alone else 4

    @property
    def turned_down(self) -> bool:
        return len(self.bids) >= 4 and self.bids[3].action == PASS

    @property
    def picked_up(self) -> bool:
        return self.trump is self.upcard.suit and self.sitting_out is not self.dealer

    @property
    def stuck(self) -> bool:
        return self.rules.stick_the_dealer and self.phase is Phase.BID and len(self.bids) == 7

    @property
    def all_tricks(self) -> tuple[Trick, ...]:
        return (*self.tricks, self.trick) if self.trick else self.tricks

    @property
    def plays(self) -> list[Play]:
        return [play for trick in self.all_tricks for play in trick.plays]

    @property
    def yet_to_play(self) -> list[Seat]:
        """The seats that play to this trick after the one whose turn it is."""
        seats, played = [self.turn], len(self.trick.plays) if self.trick else 0
        for _ in range(self.cards_in_a_trick - played - 1):
            seats.append(self._after(seats[-1]))
        return seats[1:]

    @property
    def result(self) -> Result | None:
        """None until the last trick is played, and for a hand that was thrown in."""
        if self.phase is not Phase.OVER or self.maker is None:
            return None
        return Result(self.maker.side, self.won(self.maker.side), self.alone)

    @property
    def settled(self) -> bool:
        """Do the remaining tricks no longer change the points?"""
        if self.maker is None:
            return False
        lost = self.won(self.maker.side.other)
        return lost >= 3 or (lost > 0 and len(self.tricks) - lost >= 3)

    def won(self, side: Side) -> int:
        return sum(trick.best.seat.side is side for trick in self.tricks)

    def voids(self, seat: Seat) -> set[Suit]:
        """The suits that `seat` has failed to follow."""
        return {
            trick.led
            for trick in self.all_tricks
            for player, card in trick.plays
            if player is seat and card.suit_under(self.trump) is not trick.led
        }

    def legal_bids(self) -> tuple[Action, ...]:
        if not self.turned_down:
            return (PASS, *ORDERS)
        calls = tuple(call for call in CALLS if call.suit is not self.upcard.suit)
        return calls if self.stuck else (PASS, *calls)

    def after(self, action: Action) -> "Board":
        """The board once the seat on turn has taken `action`, which the caller has checked."""
        if action.verb is Verb.DISCARD:
            return self._replace(phase=Phase.PLAY, turn=self._after(self.dealer))
        if action.card:
            return self._after_play(Play(self.turn, action.card))
        bids = (*self.bids, Bid(self.turn, action))
        if action == PASS:
            phase = Phase.OVER if len(bids) == 8 else Phase.BID
            return self._replace(bids=bids, phase=phase, turn=self.turn.left)
        board = self._replace(
            bids=bids,
            trump=action.suit or self.upcard.suit,
            maker=self.turn,
            sitting_out=self.turn.partner if action.alone else None,
            phase=Phase.DISCARD,
            turn=self.dealer,
        )
        return board if board.picked_up else board.after(HIDDEN_DISCARD)

    def _after_play(self, play: Play) -> "Board":
        if self.trick is None:
            trick = Trick((play,), play.card.suit_under(self.trump), play)
        else:
            plays, led, best = self.trick
            takes = play.card.beats(best.card, self.trump)
            trick = Trick((*plays, play), led, play if takes else best)
        if len(trick.plays) < self.cards_in_a_trick:
            return self._replace(trick=trick, turn=self._after(self.turn))
        tricks = (*self.tricks, trick)
        phase = Phase.OVER if len(tricks) == 5 else Phase.PLAY
        return self._replace(tricks=tricks, trick=None, turn=trick.best.seat, phase=phase)

    def _after(self, seat: Seat) -> Seat:
        left = seat.left
        return left.left if left is self.sitting_out else left
