"""The engine's views and actions, in the simulator's numbers."""

from collections.abc import Sequence

import numpy as np

from table.bots import bits
from table.bots.batch import (
    ANSWER,
    BID,
    DISCARD,
    HAS_LED,
    MOST_NEEDED,
    OVER,
    PLAY,
    VOID,
    Batch,
    noted,
)
from table.bots.bits import BITS, DECK_BITS, bit
from table.engine import SEATS, SUITS, Action, Phase, Rules, SeatView, Side, Verb

_PHASES = {Phase.BID: BID, Phase.DISCARD: DISCARD, Phase.PLAY: PLAY, Phase.OVER: OVER}
_PLAIN_BIDS = {Verb.PASS: bits.PASS_BID, Verb.UNDER: bits.GO_UNDER, Verb.MISDEAL: bits.CALL_MISDEAL}


def as_batch(views: Sequence[SeatView]) -> Batch:
    """Hands in which only the viewing seat's cards are filled in."""
    return Batch(np.array([_column(view) for view in views], np.int32).T.copy())


def number(view: SeatView, action: Action) -> int:
    """The simulator's number for an action in this hand."""
    board = view.board
    if action.card and board.trump:
        return BITS[SUITS.index(board.trump)][action.card]
    if action.verb in _PLAIN_BIDS:
        return _PLAIN_BIDS[action.verb]
    if action.verb is Verb.DEFEND:
        return bits.ALONE if action.alone else bits.TOGETHER
    return bits.bid_number(SUITS.index(action.suit or board.upcard.suit), action.alone)


def rule_bits(rules: Rules) -> int:
    return sum(bit(place) for place, on in enumerate(rules) if on)


def needs(view: SeatView) -> list[int]:
    score = view.board.score
    return [min(score.needs(side), MOST_NEEDED) if score else 0 for side in Side]


def _column(view: SeatView) -> list[int]:
    """One hand's state, in the order of `Batch`'s fields."""
    board, seat_of = view.board, SEATS.index
    trump = SUITS.index(board.trump or board.upcard.suit)
    places = BITS[trump] if board.trump else DECK_BITS
    held, played, notes = [0] * 4, [0] * 4, [0] * 4
    held[seat_of(view.seat)] = sum(bit(places[card]) for card in view.held)
    leads = sluffs = led = 0
    tricks = [0] * 5
    for at, trick in enumerate(board.all_tricks):
        leader, lead = trick.plays[0]
        led = bits.suit_mask(places[lead])
        leads |= bit(places[lead])
        notes[seat_of(leader)] |= noted(led, HAS_LED)
        for seat, card in trick.plays:
            mask = bit(places[card])
            tricks[at] |= mask
            played[seat_of(seat)] |= mask
            if not mask & led:
                sluffs |= mask
                notes[seat_of(seat)] |= noted(led, VOID)
    maker = seat_of(board.maker) if board.maker else 0
    out = sum(bit(seat_of(seat)) for seat in board.sitting_out)
    under = bit(seat_of(board.went_under)) if board.went_under else 0
    buried = sum(bit(places[card]) for card in view.buried)
    gone = sum(played)
    if board.trump and not board.picked_up:
        gone |= bit(places[board.upcard])
    discard = bit(places[view.discard]) if view.discard else 0
    in_progress = [0] * 5
    if now := board.trick:
        taker, best = now.best
        in_progress = [
            tricks[len(board.tricks)],
            len(now.plays),
            led,
            bit(places[best]),
            seat_of(taker),
        ]
    return [
        *held, *played, *notes,
        *map(board.won, Side), *needs(view),
        seat_of(board.dealer), DECK_BITS[board.upcard], rule_bits(board.rules),
        ANSWER if board.answering else _PHASES[board.phase], seat_of(board.turn), board.passes,
        trump, maker, out, under, buried,
        gone, discard, leads, sluffs, *tricks[:2],
        *in_progress,
    ]  # fmt: skip
