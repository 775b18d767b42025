"""The public part of a hand: all that someone watching the table knows."""

from enum import StrEnum
from typing import NamedTuple

from table.engine.actions import (
    CALLS,
    HIDDEN_DISCARD,
    HIDDEN_GIFT,
    HIDDEN_UNDER,
    MISDEAL,
    ORDERS,
    PASS,
    Action,
    IllegalError,
    Verb,
)
from table.engine.cards import JOKER, SUITS, Card, Contract, Seat, Side, Suit
from table.engine.game import Result, Score
from table.engine.rules import Rules


class Phase(StrEnum):
    BID = "bid"
    DISCARD = "discard"  # or the passing of a card to a lone maker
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
    bids: tuple[Bid, ...] = ()  # with any misdeal, going under or blind call among them
    passes: int = 0
    trump: Contract | None = None
    maker: Seat | None = None
    exchanges: tuple[Bid, ...] = ()  # the discards and any card passed, all face down
    answers: tuple[Bid, ...] = ()  # the defenders', to a lone bid
    sitting_out: tuple[Seat, ...] = ()  # a lone maker's partner, then a lone defender's
    tricks: tuple[Trick, ...] = ()  # the finished ones
    trick: Trick | None = None

    @classmethod
    def start(cls, dealer: Seat, upcard: Card, rules: Rules, score: Score | None) -> "Board":
        if rules.conflict:
            raise IllegalError(rules.conflict)
        return cls(dealer, upcard, rules, score, dealer if upcard == JOKER else dealer.left)

    @property
    def calling_blind(self) -> bool:
        """Is the dealer to name a suit for the joker, before looking at any card?"""
        return not self.bids and self.upcard == JOKER

    @property
    def called_blind(self) -> Suit | None:
        """The suit that the dealer has named for the joker."""
        return self.offered if self.bids and self.upcard == JOKER else None

    @property
    def offered(self) -> Suit:
        """The suit of the first round: the upcard's, or the one named for a turned-up joker."""
        suit = self.upcard.suit or self.bids[0].action.contract
        assert isinstance(suit, Suit)
        return suit

    def contract_of(self, bid: Action) -> Contract:
        """What an order or a call would make trump."""
        return bid.contract or self.offered

    @property
    def alone(self) -> bool:
        """Whether the maker is playing without a partner."""
        return bool(self.sitting_out)

    @property
    def lone_defender(self) -> Seat | None:
        return next((seat for seat, answer in self.answers if answer.alone), None)

    @property
    def cards_in_a_trick(self) -> int:
        return 4 - len(self.sitting_out)

    @property
    def naming_trump(self) -> bool:
        return self.phase is Phase.BID and self.trump is None

    @property
    def answering(self) -> bool:
        """Is a defender to say whether it defends alone?"""
        return self.phase is Phase.BID and self.trump is not None

    @property
    def turned_down(self) -> bool:
        return self.passes >= 4

    @property
    def picked_up(self) -> bool:
        return self.ordered_up and self.dealer not in self.sitting_out[:1]

    @property
    def ordered_up(self) -> bool:
        return self.maker is not None and not self.turned_down

    @property
    def giving(self) -> bool:
        """Is a lone maker's partner to pass a card?"""
        return self.phase is Phase.DISCARD and self.turn in self.sitting_out

    @property
    def card_passed(self) -> bool:
        return any(exchange.action == HIDDEN_GIFT for exchange in self.exchanges)

    @property
    def gift_is_to_come(self) -> bool:
        return self.alone and self.rules.partners_best and not self.card_passed

    @property
    def upcard_holder(self) -> Seat | None:
        """The one seat that may get to play the upcard."""
        if self.picked_up:
            return self.dealer
        return self.maker if self.ordered_up and self.rules.partners_best else None

    @property
    def upcard_is_kept(self) -> bool:
        """Has the dealer picked it up, and had no chance yet to discard it?"""
        second_discard = self.card_passed and self.maker is self.dealer
        return self.picked_up and not (self.rules.discard_upcard or second_discard)

    @property
    def came_to_the_dealer_twice(self) -> bool:
        return self.passes >= 7

    @property
    def stuck(self) -> bool:
        return self.rules.stick_the_dealer and self.naming_trump and self.came_to_the_dealer_twice

    @property
    def went_under(self) -> Seat | None:
        return next((seat for seat, action in self.bids if action == HIDDEN_UNDER), None)

    @property
    def misdealt(self) -> bool:
        return bool(self.bids) and self.bids[-1].action == MISDEAL

    @property
    def next_dealer(self) -> Seat:
        return self.dealer if self.misdealt else self.dealer.left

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
        """None until the last trick is played, and for a hand in which nobody made trump."""
        return self.result_so_far if self.phase is Phase.OVER else None

    @property
    def result_so_far(self) -> Result | None:
        """The result that the hand would have if the makers took no more tricks."""
        if self.maker is None:
            return None
        makers = self.maker.side
        return Result(makers, self.won(makers), self.alone, self.lone_defender is not None)

    @property
    def settled(self) -> bool:
        """Do the remaining tricks no longer change the points?"""
        if self.maker is None:
            return False
        lost = self.won(self.maker.side.other)
        return lost >= 3 or (lost > 0 and len(self.tricks) - lost >= 3)

    def won(self, side: Side) -> int:
        return sum(trick.best.seat.side is side for trick in self.tricks)

    def opponents(self, seat: Seat) -> list[Seat]:
        """The opponents of `seat`, leaving out any who sit this hand out."""
        return [other for other in (seat.left, seat.partner.left) if other not in self.sitting_out]

    def voids(self, seat: Seat) -> set[Suit]:
        """The suits that `seat` has failed to follow."""
        return {
            trick.led
            for trick in self.all_tricks
            for player, card in trick.plays
            if player is seat and card.suit_under(self.trump) is not trick.led
        }

    def usual_bids(self) -> tuple[Action, ...]:
        """The bids of the seat on turn, before any house rule adds to them or forbids one."""
        if not self.naming_trump:
            return ()
        if self.upcard == JOKER:
            return ORDERS if self.bids else tuple(CALLS[suit][0] for suit in SUITS)
        if not self.turned_down:
            return (PASS, *ORDERS)
        return (PASS, *(call for suit in SUITS if suit is not self.offered for call in CALLS[suit]))

    def after(self, action: Action) -> "Board":
        """The board once the seat on turn has taken `action`, which the caller has checked."""
        if self.phase is Phase.DISCARD:
            return self._after_exchange()
        if action.card:
            return self._after_play(Play(self.turn, action.card))
        if action.verb is Verb.DEFEND:
            return self._after_answer(action)
        if action.verb is Verb.UNDER:  # its cards are not public, and the same seat then bids
            return self._replace(bids=(*self.bids, Bid(self.turn, HIDDEN_UNDER)))
        return self._after_bid(action)

    def _after_bid(self, action: Action) -> "Board":
        bids = (*self.bids, Bid(self.turn, action))
        if self.calling_blind:
            return self._replace(bids=bids)
        if action == MISDEAL:
            return self._replace(bids=bids, phase=Phase.OVER)
        if action == PASS:
            phase = Phase.OVER if self.came_to_the_dealer_twice else Phase.BID
            return self._replace(
                bids=bids, passes=self.passes + 1, phase=phase, turn=self.turn.left
            )
        board = self._replace(
            bids=bids,
            trump=self.contract_of(action),
            maker=self.turn,
            sitting_out=(self.turn.partner,) if action.alone else (),
            phase=Phase.DISCARD,
            turn=self.dealer,
        )
        return board if board.picked_up else board._after_pick_up()

    def _after_exchange(self) -> "Board":
        hidden = Bid(self.turn, HIDDEN_GIFT if self.giving else HIDDEN_DISCARD)
        board = self._replace(exchanges=(*self.exchanges, hidden))
        if self.giving:
            return board._replace(turn=self.turn.partner)
        return board._once_hands_are_set() if self.card_passed else board._after_pick_up()

    def _after_pick_up(self) -> "Board":
        if self.gift_is_to_come:
            return self._replace(turn=self.sitting_out[0])
        return self._once_hands_are_set()

    def _once_hands_are_set(self) -> "Board":
        if self.maker and self.alone and self.rules.defend_alone:
            return self._replace(phase=Phase.BID, turn=self.maker.left)
        return self._at_first_lead()

    def _after_answer(self, answer: Action) -> "Board":
        board = self._replace(answers=(*self.answers, Bid(self.turn, answer)))
        if answer.alone:
            board = board._replace(sitting_out=(*self.sitting_out, self.turn.partner))
        elif not self.answers:
            return board._replace(turn=self.turn.partner)
        return board._at_first_lead()

    def _at_first_lead(self) -> "Board":
        leader = self.dealer.left
        if self.maker and self.alone and self.rules.loner_left_leads:
            leader = self.maker.left
        if leader in self.sitting_out:
            leader = self._after(leader)
        return self._replace(phase=Phase.PLAY, turn=leader)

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
        return self._after(seat.left) if seat.left in self.sitting_out else seat.left
