"""The beginner level: the habits of someone in their first week of Euchre.

It counts only the printed suit and overlooks the left bower when it bids, pays no heed to who
gets the upcard, cashes aces before it draws trump, and wins tricks with more than it needs.
It gets rid of a hand that it would pass whenever a house rule lets it.
"""

from collections.abc import Iterable

from table.bots.casual import alone_if
from table.engine import DEFEND, DISCARDS, PASS, PLAYS, Action, Card, Phase, SeatView, Suit, trumps


def choose(view: SeatView) -> Action:
    board, trump = view.board, view.board.trump
    if trump and board.answering:
        return alone_if(view, DEFEND, _has_top_three(view.held, trump))
    if board.phase is Phase.BID:
        bid, ways_out = _bid(view), [action for action in view.legal() if not action.is_bid]
        return ways_out[0] if ways_out and bid == PASS else bid
    cards = sorted((a.card for a in view.legal() if a.card), key=lambda card: card.height(trump))
    if board.phase is Phase.DISCARD:
        return DISCARDS[cards[0]]
    if board.trick is None:
        side = [card for card in cards if card.suit_under(trump) is not trump]
        return PLAYS[(side or cards)[-1]]
    best = board.trick.best
    winners = [card for card in cards if card.beats(best.card, trump)]
    looks_safe = best.card.rank == "A" or best.card.suit_under(trump) is trump
    if not winners or (best.seat is view.seat.partner and (looks_safe or not board.yet_to_play)):
        return PLAYS[cards[0]]
    ruffing = winners[0].suit_under(trump) is not board.trick.led
    return PLAYS[winners[0] if ruffing or not board.yet_to_play else winners[-1]]


def _bid(view: SeatView) -> Action:
    board = view.board
    cards = list(view.held)
    if view.seat is board.dealer and not board.turned_down:
        cards.append(board.upcard)

    def printed(suit: Suit | None) -> list[Card]:
        return [card for card in cards if card.suit is (suit or board.upcard.suit)]

    if not (bids := [bid for bid in view.legal() if bid.makes_trump]):
        return PASS
    bid = max(bids, key=lambda bid: len(printed(bid.suit)))  # the one with a partner comes first
    if len(printed(bid.suit)) < 3 and not board.stuck:
        return PASS
    top_three = _has_top_three(cards, bid.suit or board.upcard.suit)
    return PASS if bid.alone and not top_three else alone_if(view, bid, top_three)


def _has_top_three(cards: Iterable[Card], trump: Suit) -> bool:
    return set(trumps(trump)[:3]) <= set(cards)
