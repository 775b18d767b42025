"""The engine's views and actions, in the simulator's numbers."""

from collections.abc import Sequence

import numpy as np

from table.bots import bits
from table.bots.batch import (
    ANSWER,
    BID,
    BLIND,
    DISCARD,
    GIFT,
    HAS_LED,
    MOST_NEEDED,
    OVER,
    PLAY,
    SPARE,
    VOID,
    Batch,
    noted,
    rule_bits,
)
from table.bots.bits import PLACES, bit
from table.engine import CONTRACTS, DECKS, SEATS, Action, Board, Card, Phase, SeatView, Side, Verb

_PHASES = {Phase.BID: BID, Phase.DISCARD: DISCARD, Phase.PLAY: PLAY, Phase.OVER: OVER}
_PLAIN_BIDS = {Verb.PASS: bits.PASS_BID, Verb.UNDER: bits.GO_UNDER, Verb.MISDEAL: bits.CALL_MISDEAL}


def as_batch(views: Sequence[SeatView]) -> Batch:
    """Hands in which only the viewing seat's cards are filled in."""
    return Batch(np.array([_column(view) for view in views], np.int64).T.copy())


def number(view: SeatView, action: Action) -> int:
    """The simulator's number for an action in this hand."""
    board = view.board
    if action.card and board.trump:
        return layout(board)[action.card]
    if action.verb in _PLAIN_BIDS:
        return _PLAIN_BIDS[action.verb]
    if action.verb is Verb.DEFEND:
        return bits.ALONE if action.alone else bits.TOGETHER
    return bits.bid_number(CONTRACTS.index(board.contract_of(action)), action.alone)


def layout(board: Board) -> dict[Card, int]:
    """Each card's bit at this point of the hand."""
    return bits.layout(board.rules.deck, board.trump) if board.trump else PLACES


def needs(view: SeatView) -> list[int]:
    score = view.board.score
    return [min(score.needs(side), MOST_NEEDED) if score else 0 for side in Side]


def phase_of(board: Board) -> int:
    if board.calling_blind:
        return BLIND
    if board.answering:
        return ANSWER
    if board.phase is Phase.DISCARD and (board.giving or board.card_passed):
        return GIFT if board.giving else SPARE
    return _PHASES[board.phase]


def _column(view: SeatView) -> list[int]:
    """One hand's state, in the order of `Batch`'s fields."""
    board, seat_of = view.board, SEATS.index
    trump = 0 if board.calling_blind else CONTRACTS.index(board.trump or board.offered)
    places = layout(board)
    held, played, notes, discards = ([0] * len(SEATS) for _ in range(4))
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
    if board.trump and not board.upcard_holder:
        gone |= bit(places[board.upcard])
    put_away = [
        view.discard,
        view.spare,
        view.seat is board.maker and view.upcard_left_behind and board.upcard,
    ]
    discards[seat_of(view.seat)] = sum(bit(places[card]) for card in put_away if card)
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
        *held, *played, *notes, *discards,
        *map(board.won, Side), *needs(view),
        seat_of(board.dealer), PLACES[board.upcard], rule_bits(board.rules),
        DECKS.index(board.rules.deck), 0,
        phase_of(board), seat_of(board.turn), board.passes,
        trump, maker, out, under, buried,
        gone, leads, sluffs, *tricks[:2],
        *in_progress,
    ]  # fmt: skip
