"""Many hands stepped at once as integer arrays. A lockstep test holds this to the engine.

An action is a number: a bid's, or its card's bit. `bits` describes both. As a bid, going under
gives up the usual three cards, and a misdeal ends the hand as if it were thrown in.
"""

from collections.abc import Callable, Iterable, Sequence
from functools import cache

import numpy as np

from table.bots import bits
from table.bots.bits import PASS_BID, Flags, Ints, Number, bit, only_if
from table.engine import DECKS, HAND_SIZE, Rules
from table.engine.hand import TAKEN_GOING_UNDER, UPCARD_PLACE

# In the order in which a hand goes through them. SPARE is a lone maker's discard after a GIFT.
BLIND, BID, DISCARD, GIFT, SPARE, ANSWER, PLAY, OVER = range(8)
UNDER_THE_UPCARD = slice(UPCARD_PLACE + 1, UPCARD_PLACE + 1 + TAKEN_GOING_UNDER)
MOST_NEEDED = 31
# Notes on a seat, kept in the low bits of each suit's lane.
VOID, HAS_LED = 0b01, 0b10
NOTE_WIDTH = 2

# From some hands of one phase, and their places in the whole batch, to an action for each.
Chooser = Callable[["Batch", Ints], Ints]

_PASSES_TO_TURN_DOWN, _PASSES_TO_STICK, _PASSES_TO_THROW_IN = 4, 7, 8


def noted(suit_mask: Number, note: Number) -> Number:
    """`note`, moved into that suit's lane."""
    return (suit_mask & bits.EACH_LANE) * note


@cache
def rule_bits(rules: Rules) -> int:
    return sum(bit(place) for place, on in enumerate(rules) if on)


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
    discards = _Field(4)  # what each seat alone knows to have left the play since the bidding
    won = _Field(2)
    needs = _Field(2)  # points that each side lacks; 0 when there is no score
    dealer, upcard, rules = _Field(), _Field(), _Field()  # `rules` is as `rule_bits` gives it
    deck, kitty = _Field(), _Field()  # the kitty is the three cards that going under takes
    phase, turn, passes = _Field(), _Field(), _Field()
    trump = _Field()  # the contract; in the bidding, the suit that is offered
    maker, out = _Field(), _Field()  # `out` has a bit for each seat that sits out
    under, buried = _Field(), _Field()  # a bit for the seat that went under, and what it gave up
    gone = _Field()  # played, or the upcard if it stayed on the table
    leads, sluffs = _Field(), _Field()
    first_trick, second_trick = _Field(), _Field()
    # The trick in progress: its cards, their number, the lane led, the best card and its seat.
    table, count, led, best, taker = _Field(), _Field(), _Field(), _Field(), _Field()

    def __init__(self, state: Ints) -> None:
        self.state = state

    def __len__(self) -> int:
        return int(self.state.shape[1])

    @classmethod
    def dealt(cls, decks: Ints, dealer: Ints | int, rules: Sequence[Rules]) -> "Batch":
        """Hands before the first bid, with one set of rules for all or one for each.

        A row of `decks` begins as `Deal.cards` does.
        """
        batch, cards = cls(np.zeros((_Field.rows, len(decks)), np.int64)), bit(decks)
        batch.rules = np.array([rule_bits(one) for one in rules])
        batch.deck = np.array([DECKS.index(one.deck) for one in rules])
        batch.held = cards[:, :UPCARD_PLACE].reshape(-1, 4, HAND_SIZE).sum(2).T
        batch.dealer, batch.upcard = dealer, decks[:, UPCARD_PLACE]
        batch.kitty, batch.trump = (
            cards[:, UNDER_THE_UPCARD].sum(1),
            bits.printed_suit(batch.upcard),
        )
        batch.turn = bits.left_of(batch.dealer, ~batch.joker_is_up)
        batch.phase = np.where(batch.joker_is_up, BLIND, BID)
        return batch

    @classmethod
    def joined(cls, parts: "Iterable[Batch]") -> "Batch":
        return cls(np.hstack([part.state for part in parts]))

    def take(self, hands: Ints) -> "Batch":
        return Batch(self.state.take(hands, axis=1))

    def own(self, field: Ints) -> Ints:
        """The part of a four-seat field that belongs to the seat on turn."""
        return field[self.turn, np.arange(len(self))]

    def plays_by(self, rule: str) -> Flags:
        return bits.has_bit(self.rules, Rules._fields.index(rule))

    @property
    def upcard_mask(self) -> Ints:
        return bits.CARD_MASKS[self.deck, self.trump, self.upcard]

    @property
    def joker_is_up(self) -> Flags:
        return self.upcard == bits.JOKER_PLACE

    @property
    def has_trumps(self) -> Flags:
        return self.trump < bits.NO_TRUMP

    @property
    def trumps(self) -> Ints:
        return only_if(self.has_trumps, bits.FIRST_LANE)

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
        return np.where(self.leading, ~0, bits.ahead_of(self.best) & (self.led | self.trumps))

    def legal(self) -> Ints:
        """The legal actions as a mask. Like `step`, this needs all hands in one phase."""
        phase = self.phase[0]
        if phase == BLIND:
            return np.full(len(self), bits.SUIT_BIDS & ~bits.LONE_BIDS)
        if phase == BID:
            return self._legal_bids()
        if phase == ANSWER:
            return np.full(len(self), bit(bits.TOGETHER) | bit(bits.ALONE))
        held = self.own(self.held)
        if phase == DISCARD:
            return held & ~only_if(~self.plays_by("discard_upcard"), self.upcard_mask)
        following = held & self.led
        return np.where(following, following, held)

    def step(self, actions: Ints) -> None:
        if (phase := int(self.phase[0])) == OVER:
            raise ValueError("these hands are over")
        steps = {
            BLIND: self._call_blind,
            BID: self._bid,
            DISCARD: self._discard,
            GIFT: self._give,
            SPARE: self._discard_spare,
            ANSWER: self._answer,
            PLAY: self._play,
        }
        steps[phase](actions.astype(np.int64))

    def go_under(self, cards: Ints) -> None:
        """The seat to bid swaps these for the kitty, in the hands where there are any."""
        self.held[self.turn, np.arange(len(self))] ^= cards | only_if(cards != 0, self.kitty)
        self.under |= only_if(cards != 0, bit(self.turn))
        self.buried |= cards

    def points(self) -> Ints:
        """North-South's net points in hands that are over."""
        taken, _ = bits.ours_first(self.maker, self.won)
        march, euchre = np.where(self.alone, 4, 2), np.where(self.defended_alone, -4, -2)
        makers_points = np.select([self.thrown_in, taken == 5, taken >= 3], [0, march, 1], euchre)
        return np.where(bits.side_of(self.maker), -makers_points, makers_points)

    def play_out(self, choose: Chooser) -> Ints:
        """Finish every hand, and give `points`."""
        self.play_until(OVER, choose)
        return self.points()

    def play_until(self, end: int, choose: Chooser) -> None:
        """Go through the phases that come before `end`."""
        for phase in range(end):
            while (places := np.flatnonzero(self.phase == phase)).size:
                part = self.take(places)
                part.step(choose(part, places))
                self.state[:, places] = part.state

    def _after(self, seat: Ints) -> Ints:
        return bits.NEXT_TO_PLAY[self.out, seat]

    def _legal_bids(self) -> Ints:
        orders = bits.bids_in(self.trump)
        usual = np.where(self.turned_down, bits.SUIT_BIDS & ~orders, orders) | bit(PASS_BID)
        if not self.rules.any():
            return usual
        bids = (usual & ~self._barred_bids()) | self._ways_out() | self._calls_of_no_suit()
        return np.where(self.joker_is_up, orders, bids)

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
        small = np.bitwise_count(held & bits.SMALL_CARDS)
        under = self.plays_by("going_under") & (self.under == 0) & (small >= 3)
        ace_no_face = small + (held & bits.ACES != 0) == HAND_SIZE
        misdeal = self.plays_by("misdeal") & ace_no_face & ~bits.has_bit(self.under, self.turn)
        ways = only_if(under, bit(bits.GO_UNDER)) | only_if(misdeal, bit(bits.CALL_MISDEAL))
        return only_if(first_turn, ways)

    def _calls_of_no_suit(self) -> Ints:
        high = only_if(self.plays_by("no_trump"), bits.bids_in(bits.NO_TRUMP))
        low = only_if(self.plays_by("low_no"), bits.bids_in(bits.LOW))
        return only_if(self.turned_down, high | low)

    @property
    def _card_is_passed(self) -> Flags:
        return self.alone & self.plays_by("partners_best")

    def _after_pick_up(self) -> tuple[Ints, Ints]:
        """The phase and the turn that follow a bid and any discard by the dealer."""
        phase, turn = self._once_hands_are_set()
        giving = self._card_is_passed
        return np.where(giving, GIFT, phase), np.where(giving, bits.partner_of(self.maker), turn)

    def _once_hands_are_set(self) -> tuple[Ints, Ints]:
        asking = self.alone & self.plays_by("defend_alone")
        turn = np.where(asking, bits.left_of(self.maker), self._first_leader())
        return np.where(asking, ANSWER, PLAY), turn

    def _first_leader(self) -> Ints:
        from_the_maker = self.alone & self.plays_by("loner_left_leads")
        return self._after(np.where(from_the_maker, self.maker, self.dealer))

    def _call_blind(self, calls: Ints) -> None:
        self.trump, self.phase = bits.contract_of_bid(calls), BID

    def _bid(self, bids: Ints) -> None:
        made, swapping = bits.makes_trump(bids), bids == bits.GO_UNDER
        if swapping.any():
            self.go_under(only_if(swapping, bits.usual_swap(self.own(self.held), self.trump)))
        self.passes += bids == PASS_BID
        self.passes = np.where(bids == bits.CALL_MISDEAL, _PASSES_TO_THROW_IN, self.passes)
        self.trump = np.where(made, bits.contract_of_bid(bids), self.trump)
        self.maker = only_if(made, self.turn)
        self.out = only_if(bits.is_lone_bid(bids), bit(bits.partner_of(self.turn)))
        self.held = np.where(made, bits.under_trump(self.held, self.deck, self.trump), self.held)
        if self.buried.any():
            relaid = bits.under_trump(self.buried, self.deck, self.trump)
            self.buried = np.where(made, relaid, self.buried)
        ordered = made & ~self.turned_down
        picked_up = ordered & ~bits.has_bit(self.out, self.dealer)
        taken = picked_up | (ordered & self._card_is_passed)  # if only to be passed on
        self.held[self.dealer, np.arange(len(self))] |= only_if(taken, self.upcard_mask)
        self.gone = only_if(made & ~taken, self.upcard_mask)
        phase, turn = self._after_pick_up()
        next_bidder = bits.left_of(self.turn, ~swapping)
        self.turn = np.select([picked_up, made], [self.dealer, turn], next_bidder)
        self.phase = np.select([picked_up, made, self.thrown_in], [DISCARD, phase, OVER], BID)

    def _put_away(self, cards: Ints) -> None:
        own = self.turn, np.arange(len(self))
        self.held[own] &= ~bit(cards)
        self.discards[own] |= bit(cards)

    def _discard(self, cards: Ints) -> None:
        self._put_away(cards)
        self.phase, self.turn = self._after_pick_up()

    def _give(self, cards: Ints) -> None:
        hands = np.arange(len(self))
        self.held[self.turn, hands] &= ~bit(cards)
        self.held[self.maker, hands] |= bit(cards)
        self.discards[self.maker, hands] |= self.own(self.held) & self.upcard_mask
        self.phase, self.turn = SPARE, self.maker

    def _discard_spare(self, cards: Ints) -> None:
        self._put_away(cards)
        self.phase, self.turn = self._once_hands_are_set()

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
