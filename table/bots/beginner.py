"""The beginner level: the habits of someone in their first week of Euchre.

It counts only the printed suit and overlooks the left bower when it bids, pays no heed to who
gets the upcard, cashes aces before it draws trump, and wins tricks with more than it needs.
It gets rid of a hand that it would pass whenever a house rule lets it.
"""

from collections.abc import Iterable

from table.bots.casual import march_wins
from table.engine import DEFEND, DISCARDS, PASS, PLAYS, Action, Card, Phase, SeatView, Suit, trumps


def choose(view: SeatView) -> Action:
    board, trump = view.board, view.board.trump
    if trump and board.answering:
        return DEFEND._replace(alone=_has_top_three(view.held, trump) and not march_wins(view))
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

    legal = view.legal()
    if not (lone_bids := [bid for bid in legal if bid.alone]):
        return PASS
    alone = max(lone_bids, key=lambda bid: len(printed(bid.suit)))
    together = alone._replace(alone=False)
    if len(printed(alone.suit)) < 3 and not board.stuck:
        return PASS
    top_three = _has_top_three(cards, alone.suit or board.upcard.suit)
    if together not in legal:
        return alone if top_three else PASS
    return alone if top_three and not march_wins(view) else together


def _has_top_three(cards: Iterable[Card], trump: Suit) -> bool:
    return set(trumps(trump)[:3]) <= set(cards)
