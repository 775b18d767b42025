"""Many hands stepped at once as integer arrays. A lockstep test holds this to the engine.

A set of cards is a bit mask. In the bidding, a card's bit is its place in `DECK`. Once trump is
made each suit has a byte, trump's first, and a lower bit beats a higher one.

A bid is numbered 0 for a pass, else 1 + 2 * suit + alone. Any other action is its card's bit.
"""

from collections.abc import Callable, Sequence

import numpy as np
from numpy.typing import NDArray

from table.engine import DECK, PASS, SEATS, SUITS, Action, Phase, SeatView, Side, in_suit

Ints = NDArray[np.integer]
BID, DISCARD, PLAY, OVER = range(4)
NOBODY = -1
TRUMPS = 0x7F
# Notes on a seat, kept in each suit's byte.
VOID, HAS_LED, EVERY_SUIT = 1, 2, 0x01010101
MOST_NEEDED = 31

# Suit numbers that differ by 3 share a colour, so `suit ^ trump` puts next in the last byte.
BITS = [
    {
        card: 8 * (suit ^ trump) + place
        for suit in range(4)
        for place, card in enumerate(in_suit(DECK, SUITS[suit], SUITS[trump])[::-1])
    }
    for trump in range(4)
]
ALL_CARDS = sum(1 << bit for bit in BITS[0].values())
_DECK_BITS = {card: place for place, card in enumerate(DECK)}
_MASKS = np.array([[1 << bits[card] for card in DECK] for bits in BITS], np.int32)
# For each trump and suit: any six bits of that suit in the bidding, as a mask in the play.
_RELAID = (_MASKS.reshape(4, 4, 6) @ (np.arange(64) >> np.arange(6)[:, None] & 1)).astype(np.int32)
_PHASES = {Phase.BID: BID, Phase.DISCARD: DISCARD, Phase.PLAY: PLAY, Phase.OVER: OVER}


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
    dealer, upcard, stick = _Field(), _Field(), _Field()
    phase, turn, passes = _Field(), _Field(), _Field()
    trump, maker, out = _Field(), _Field(), _Field()
    gone = _Field()  # played, or the upcard if it stayed on the table
    discard, leads, sluffs = _Field(), _Field(), _Field()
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
        batch.held = (1 << decks[:, :20].astype(np.int32)).reshape(-1, 4, 5).sum(2).T
        batch.dealer, batch.upcard, batch.out = dealer, decks[:, 20], NOBODY
        batch.turn, batch.trump = (batch.dealer + 1) & 3, batch.upcard // 6
        return batch

    @classmethod
    def seen(cls, views: Sequence[SeatView]) -> "Batch":
        """Hands in which only the viewing seat's cards are filled in."""
        return cls(np.array([_column(view) for view in views], np.int32).T.copy())

    def take(self, hands: Ints) -> "Batch":
        return Batch(self.state.take(hands, axis=1))

    def own(self, field: Ints) -> Ints:
        """The part of a four-seat field that belongs to the seat on turn."""
        return field[self.turn, np.arange(len(self))]

    @property
    def upcard_mask(self) -> Ints:
        return _MASKS[self.trump, self.upcard]

    def takers(self) -> Ints:
        """Every card that would be winning the trick if it were played now."""
        trumped = self.best <= TRUMPS
        return (self.best - 1) & np.where(trumped, -1, self.led | TRUMPS)

    def legal(self) -> Ints:
        """The legal actions as a mask. Like `step`, this needs all hands in one phase."""
        if self.phase[0] == BID:
            order = 6 << 2 * self.trump
            return np.where(
                self.passes < 4, order | 1, 511 ^ order ^ self.stick * (self.passes == 7)
            )
        held = self.own(self.held)
        if self.phase[0] == DISCARD:
            return held & ~self.upcard_mask
        following = held & self.led
        return np.where(following, following, held)

    def step(self, actions: Ints) -> None:
        (self._bid, self._discard, self._play)[self.phase[0]](actions.astype(np.int32))

    def points(self) -> Ints:
        """North-South's net points in hands that are over."""
        taken = np.where(self.maker & 1, self.won[1], self.won[0])
        march = np.where(self.out == NOBODY, 2, 4)
        points = np.where(taken == 5, march, np.where(taken < 3, -2, 1))
        return np.where(self.passes == 8, 0, np.where(self.maker & 1, -points, points))

    def play_out(self, choose: Callable[["Batch", Ints], Ints]) -> Ints:
        """Finish every hand. `choose` gets some hands of one phase, and their places here."""
        for phase in (BID, DISCARD, PLAY):
            while (places := np.flatnonzero(self.phase == phase)).size:
                part = self.take(places)
                part.step(choose(part, places))
                self.state[:, places] = part.state
        return self.points()

    def _after(self, seat: Ints) -> Ints:
        return (seat + 1 + ((seat + 1) & 3 == self.out)) & 3

    def _bid(self, bids: Ints) -> None:
        made = bids > 0
        self.passes += ~made
        self.trump = np.where(made, (bids - 1) // 2, self.trump)
        self.maker = self.turn * made
        self.out = np.where(made & (bids % 2 == 0), self.turn ^ 2, NOBODY)
        relaid = sum(_RELAID[self.trump, suit, self.held >> 6 * suit & 63] for suit in range(4))
        self.held = np.where(made, relaid, self.held)
        picked_up = made & (self.passes < 4) & (self.out != self.dealer)
        self.held[self.dealer, np.arange(len(self))] |= self.upcard_mask * picked_up
        self.gone = self.upcard_mask * (made & ~picked_up)
        self.turn = np.where(
            picked_up, self.dealer, self._after(np.where(made, self.dealer, self.turn))
        )
        self.phase = np.select([picked_up, made, self.passes == 8], [DISCARD, PLAY, OVER], BID)

    def _discard(self, cards: Ints) -> None:
        self.discard = 1 << cards
        self.held[self.turn, np.arange(len(self))] ^= self.discard
        self.turn, self.phase = self._after(self.turn), PLAY

    def _play(self, cards: Ints) -> None:
        mask, own = 1 << cards, (self.turn, np.arange(len(self)))
        leading, takes = self.count == 0, self.takers() & mask != 0
        self.led = np.where(leading, TRUMPS << (cards & 24), self.led)
        sluffed = mask & self.led == 0
        self.held[own] ^= mask
        self.played[own] |= mask
        self.notes[own] |= (self.led & EVERY_SUIT) * (VOID * sluffed + HAS_LED * leading)
        self.gone |= mask
        self.leads |= mask * leading
        self.sluffs |= mask * sluffed
        self.taker = np.where(takes, self.turn, self.taker)
        goes_on = self.count < 2 + (self.out == NOBODY)
        self.won[self.taker & 1, own[1]] += ~goes_on
        self.turn = np.where(goes_on, self._after(self.turn), self.taker)
        self.best = np.where(takes, mask, self.best) * goes_on
        self.table = (self.table | mask) * goes_on
        self.count = (self.count + 1) * goes_on
        self.led *= goes_on
        self.taker *= goes_on
        lost = np.where(self.maker & 1, self.won[0], self.won[1])
        taken = self.won[0] + self.won[1] - lost
        settled = (lost == 3) | (taken >= np.where(lost, 3, 5))
        self.phase = np.where(settled, OVER, PLAY)


def number(view: SeatView, action: Action) -> int:
    """The simulator's number for an action in this hand."""
    board = view.board
    if action.card and board.trump:
        return BITS[SUITS.index(board.trump)][action.card]
    if action == PASS:
        return 0
    return 1 + 2 * SUITS.index(action.suit or board.upcard.suit) + action.alone


def needs(view: SeatView) -> list[int]:
    score = view.board.score
    return [min(score.needs(side), MOST_NEEDED) if score else 0 for side in Side]


def _column(view: SeatView) -> list[int]:
    board, seat_of = view.board, SEATS.index
    trump = SUITS.index(board.trump or board.upcard.suit)
    bits = BITS[trump] if board.trump else _DECK_BITS
    held, played, notes = [0] * 4, [0] * 4, [0] * 4
    held[seat_of(view.seat)] = sum(1 << bits[card] for card in view.held)
    leads = sluffs = table = led = 0
    for trick in board.all_tricks:
        leader, lead = trick.plays[0]
        table, led = 0, TRUMPS << (bits[lead] & 24)
        leads |= 1 << bits[lead]
        notes[seat_of(leader)] |= (led & EVERY_SUIT) * HAS_LED
        for seat, card in trick.plays:
            table |= (mask := 1 << bits[card])
            played[seat_of(seat)] |= mask
            if not mask & led:
                sluffs |= mask
                notes[seat_of(seat)] |= (led & EVERY_SUIT) * VOID
    buried = 1 << bits[board.upcard] if board.trump and not board.picked_up else 0
    in_progress = [0] * 5
    if now := board.trick:
        in_progress = [table, len(now.plays), led, 1 << bits[now.best.card], seat_of(now.best.seat)]
    return [
        *held, *played, *notes, *map(board.won, Side), *needs(view),
        seat_of(board.dealer), _DECK_BITS[board.upcard], board.rules.stick_the_dealer,
        _PHASES[board.phase], seat_of(board.turn), len(board.bids) - bool(board.maker),
        trump, seat_of(board.maker) if board.maker else 0,
        seat_of(board.sitting_out) if board.sitting_out else NOBODY,
        sum(played) | buried, 1 << bits[view.discard] if view.discard else 0, leads, sluffs,
        *in_progress,
    ]  # fmt: skip
