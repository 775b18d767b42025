"""Many hands stepped at once as integer arrays. A lockstep test holds this to the engine.

An action is a number: a bid's, or its card's bit. `bits` describes both. As a bid, going under
gives up the usual three cards, and a misdeal ends the hand as if it were thrown in.
"""

from collections.abc import Callable

import numpy as np

from table.bots import bits
from table.bots.bits import PASS_BID, TRUMPS, Flags, Ints, Number, bit, only_if
from table.engine import Rules

BID, DISCARD, ANSWER, PLAY, OVER = range(5)
HAND_SIZE = 5
UPCARD_PLACE = 4 * HAND_SIZE  # in a deck laid out as `Deal.cards`
MOST_NEEDED = 31
# Notes on a seat, kept in the low bits of each suit's byte.
VOID, HAS_LED = 0b01, 0b10
NOTE_WIDTH = 2

_FIRST_BIT_OF_EACH_BYTE = 0x01010101
_PASSES_TO_TURN_DOWN, _PASSES_TO_STICK, _PASSES_TO_THROW_IN = 4, 7, 8


def noted(suit_mask: Number, note: Number) -> Number:
    """`note`, moved into that suit's byte."""
    return (suit_mask & _FIRST_BIT_OF_EACH_BYTE) * note


class _Field:
    """A named row of `Batch.state`, or a block of rows with one for each seat or side."""

    rows = 0

    def __init__(self, size: int = 1) -> None:
        self.first = _Field.rows
        self.at = self.first if size == 1 else slice(self.first, self.first + size)
        _Field.rows += size

    def __get__(self, batch: "Batch", owner: type) -> Ints:
        row: Ints = batch.state[self.at]
        return row

    def __set__(self, batch: "Batch", value: Ints | int) -> None:
        batch.state[self.at] = value


class Batch:
    """One hand in each column. A hand is over as soon as its points are settled."""

    held, played, notes = _Field(4), _Field(4), _Field(4)
    won = _Field(2)
    needs = _Field(2)  # points that each side lacks; 0 when there is no score
    dealer, upcard, rules = _Field(), _Field(), _Field()  # `rules` is as `rule_bits` gives it
    phase, turn, passes = _Field(), _Field(), _Field()
    trump = _Field()  # in the bidding, the upcard's suit
    maker, out = _Field(), _Field()  # `out` has a bit for each seat that sits out
    under, buried = _Field(), _Field()  # a bit for the seat that went under, and what it gave up
    gone = _Field()  # played, or the upcard if it stayed on the table
    discard, leads, sluffs = _Field(), _Field(), _Field()
    first_trick, second_trick = _Field(), _Field()
    # The trick in progress: its cards, their number, the byte led, the best card and its seat.
    table, count, led, best, taker = _Field(), _Field(), _Field(), _Field(), _Field()

    def __init__(self, state: Ints) -> None:
        self.state = state

    def __len__(self) -> int:
        return int(self.state.shape[1])

    @classmethod
    def dealt(cls, decks: Ints, dealer: Ints | int) -> "Batch":
        """Hands before the first bid. A row of `decks` is laid out as `Deal.cards` is."""
        batch = cls(np.zeros((_Field.rows, len(decks)), np.int32))
        cards = bit(decks[:, :UPCARD_PLACE].astype(np.int32))
        batch.held = cards.reshape(-1, 4, HAND_SIZE).sum(2).T
        batch.dealer, batch.upcard = dealer, decks[:, UPCARD_PLACE]
        batch.turn, batch.trump = bits.left_of(batch.dealer), bits.printed_suit(batch.upcard)
        return batch

    def take(self, hands: Ints) -> "Batch":
        return Batch(self.state.take(hands, axis=1))

    def own(self, field: Ints) -> Ints:
        """The part of a four-seat field that belongs to the seat on turn."""
        return field[self.turn, np.arange(len(self))]

    def plays_by(self, rule: str) -> Flags:
        return bits.has_bit(self.rules, Rules._fields.index(rule))

    @property
    def upcard_mask(self) -> Ints:
        return bits.CARD_MASKS[self.trump, self.upcard]

    @property
    def turned_down(self) -> Flags:
        return self.passes >= _PASSES_TO_TURN_DOWN

    @property
    def stuck(self) -> Flags:
        """The dealer must name a suit, or had to."""
        return self.plays_by("stick_the_dealer") & (self.passes == _PASSES_TO_STICK)

    @property
    def thrown_in(self) -> Flags:
        return self.passes == _PASSES_TO_THROW_IN

    @property
    def alone(self) -> Flags:
        return self.out != 0

    @property
    def defended_alone(self) -> Flags:
        return bits.has_several(self.out)

    @property
    def leading(self) -> Flags:
        return self.count == 0

    @property
    def last_to_play(self) -> Flags:
        return self.count + np.bitwise_count(self.out) == 3

    def takers(self) -> Ints:
        """Every card that would be winning the trick if it were played now."""
        can_win = np.where(self.leading, bits.ALL_CARDS, self.led | TRUMPS)
        return bits.ahead_of(self.best) & can_win

    def legal(self) -> Ints:
        """The legal actions as a mask. Like `step`, this needs all hands in one phase."""
        if self.phase[0] == BID:
            orders = bits.bids_in(self.trump)
            calls = bits.USUAL_BIDS & ~bit(PASS_BID) & ~orders
            usual = np.where(self.turned_down, calls, orders) | bit(PASS_BID)
            return (usual & ~self._barred_bids()) | self._ways_out() if self.rules.any() else usual
        if self.phase[0] == ANSWER:
            return np.full(len(self), bit(bits.TOGETHER) | bit(bits.ALONE), np.int32)
        held = self.own(self.held)
        if self.phase[0] == DISCARD:
            return held & ~self.upcard_mask
        following = held & self.led
        return np.where(following, following, held)

    def step(self, actions: Ints) -> None:
        actions = actions.astype(np.int32)
        if self.phase[0] == BID:
            self._bid(actions)
        elif self.phase[0] == DISCARD:
            self._discard(actions)
        elif self.phase[0] == ANSWER:
            self._answer(actions)
        elif self.phase[0] == PLAY:
            self._play(actions)
        else:
            raise ValueError("these hands are over")

    def go_under(self, cards: Ints) -> None:
        """The seat to bid swaps these for the undealt ones, in the hands where there are any."""
        undealt = bits.WHOLE_DECK & ~self.held.sum(0) & ~bit(self.upcard)
        self.held[self.turn, np.arange(len(self))] ^= cards | only_if(cards != 0, undealt)
        self.under |= only_if(cards != 0, bit(self.turn))
        self.buried |= cards

    def points(self) -> Ints:
        """North-South's net points in hands that are over."""
        taken, _ = bits.ours_first(self.maker, self.won)
        march, euchre = np.where(self.alone, 4, 2), np.where(self.defended_alone, -4, -2)
        makers_points = np.select([self.thrown_in, taken == 5, taken >= 3], [0, march, 1], euchre)
        return np.where(bits.side_of(self.maker), -makers_points, makers_points)

    def play_out(self, choose: Callable[["Batch", Ints], Ints]) -> Ints:
        """Finish every hand. `choose` gets some hands of one phase, and their places here."""
        for phase in (BID, DISCARD, ANSWER, PLAY):
            while (places := np.flatnonzero(self.phase == phase)).size:
                part = self.take(places)
                part.step(choose(part, places))
                self.state[:, places] = part.state
        return self.points()

    def _after(self, seat: Ints) -> Ints:
        return bits.NEXT_TO_PLAY[self.out, seat]

    def _barred_bids(self) -> Ints:
        barred = only_if(self.stuck, bit(PASS_BID))
        assisting = (self.turn == bits.partner_of(self.dealer)) & ~self.turned_down
        must_go_alone = self.plays_by("canadian_loner") & assisting
        barred |= only_if(must_go_alone, bit(bits.bid_number(self.trump)))
        held, must_hold = self.own(self.held), self.plays_by("natural_trump") & ~self.stuck
        for suit in range(4):
            barred |= only_if(must_hold & (bits.ranks_in(held, suit) == 0), bits.bids_in(suit))
        return barred

    def _ways_out(self) -> Ints:
        held, first_turn = self.own(self.held), ~self.turned_down
        low = np.bitwise_count(held & bits.NINES_AND_TENS)
        under = self.plays_by("going_under") & (self.under == 0) & (low >= 3)
        ace_no_face = low + (held & bits.ACES != 0) == HAND_SIZE
        misdeal = self.plays_by("misdeal") & ace_no_face & ~bits.has_bit(self.under, self.turn)
        ways = only_if(under, bit(bits.GO_UNDER)) | only_if(misdeal, bit(bits.CALL_MISDEAL))
        return only_if(first_turn, ways)

    def _once_ready(self) -> tuple[Ints, Ints]:
        """The phase and the turn that follow a bid and any discard."""
        asking = self.alone & self.plays_by("defend_alone")
        turn = np.where(asking, bits.left_of(self.maker), self._first_leader())
        return np.where(asking, ANSWER, PLAY), turn

    def _first_leader(self) -> Ints:
        from_the_maker = self.alone & self.plays_by("loner_left_leads")
        return self._after(np.where(from_the_maker, self.maker, self.dealer))

    def _bid(self, bids: Ints) -> None:
        made, swapping = bits.makes_trump(bids), bids == bits.GO_UNDER
        if swapping.any():
            self.go_under(only_if(swapping, bits.usual_swap(self.own(self.held), self.trump)))
        self.passes += bids == PASS_BID
        self.passes = np.where(bids == bits.CALL_MISDEAL, _PASSES_TO_THROW_IN, self.passes)
        self.trump = np.where(made, bits.suit_of_bid(bids), self.trump)
        self.maker = only_if(made, self.turn)
        self.out = only_if(bits.is_lone_bid(bids), bit(bits.partner_of(self.turn)))
        self.held = np.where(made, bits.under_trump(self.held, self.trump), self.held)
        if self.buried.any():
            self.buried = np.where(made, bits.under_trump(self.buried, self.trump), self.buried)
        picked_up = made & ~self.turned_down & ~bits.has_bit(self.out, self.dealer)
        self.held[self.dealer, np.arange(len(self))] |= only_if(picked_up, self.upcard_mask)
        self.gone = only_if(made & ~picked_up, self.upcard_mask)
        phase, turn = self._once_ready()
        next_bidder = bits.left_of(self.turn, ~swapping)
        self.turn = np.select([picked_up, made], [self.dealer, turn], next_bidder)
        self.phase = np.select([picked_up, made, self.thrown_in], [DISCARD, phase, OVER], BID)

    def _discard(self, cards: Ints) -> None:
        self.discard = bit(cards)
        self.held[self.turn, np.arange(len(self))] &= ~self.discard
        self.phase, self.turn = self._once_ready()

    def _answer(self, answers: Ints) -> None:
        partner, alone = bits.partner_of(self.turn), answers == bits.ALONE
        self.out |= only_if(alone, bit(partner))
        partner_answers = ~alone & (self.turn == bits.left_of(self.maker))
        self.phase = np.where(partner_answers, ANSWER, PLAY)
        self.turn = np.where(partner_answers, partner, self._first_leader())

    def _play(self, cards: Ints) -> None:
        card, hands = bit(cards), np.arange(len(self))
        leading, ends_trick = self.leading, self.last_to_play
        takes = (self.takers() & card) != 0
        self.led = np.where(leading, bits.suit_mask(cards), self.led)
        sluffed = (card & self.led) == 0

        own = self.turn, hands
        self.held[own] &= ~card
        self.played[own] |= card
        self.notes[own] |= noted(self.led, only_if(sluffed, VOID) | only_if(leading, HAS_LED))
        self.gone |= card
        self.leads |= only_if(leading, card)
        self.sluffs |= only_if(sluffed, card)
        finished = self.won[0] + self.won[1]
        self.first_trick |= only_if(finished == 0, card)
        self.second_trick |= only_if(finished == 1, card)

        self.table |= card
        self.count += 1
        self.best = np.where(takes, card, self.best)
        self.taker = np.where(takes, self.turn, self.taker)
        self.won[bits.side_of(self.taker), hands] += ends_trick
        self.turn = np.where(ends_trick, self.taker, self._after(self.turn))
        for field in (self.table, self.count, self.led, self.best, self.taker):
            field[ends_trick] = 0

        taken, lost = bits.ours_first(self.maker, self.won)
        made_without_march = (taken >= 3) & (lost > 0)
        self.phase = np.where((lost == 3) | (taken == 5) | made_without_march, OVER, PLAY)
