"""The beginner level: the habits of someone in their first week of Euchre.

It counts only the printed suit and overlooks the left bower when it bids, pays no heed to who
gets the upcard, cashes aces before it draws trump, and wins tricks with more than it needs.
It gets rid of a hand that it would pass whenever a house rule lets it.
"""

from collections.abc import Iterable

from table.bots.casual import alone_unless_needless
from table.bots.causes import Cause, Decision
from table.engine import DEFEND, DISCARDS, PASS, PLAYS, Action, Card, Phase, SeatView, Suit, trumps


def choose(view: SeatView) -> Action:
    return decide(view).action


def decide(view: SeatView) -> Decision:
    board, trump = view.board, view.board.trump
    if trump and board.answering:
        if not _has_top_three(view.held, trump):
            return Decision(DEFEND, Cause.NOT_THE_TOP_THREE)
        return alone_unless_needless(view, DEFEND, Cause.TOP_THREE_TRUMPS)
    if board.phase is Phase.BID:
        bid, ways_out = _bid(view), [action for action in view.legal() if not action.is_bid]
        return Decision(ways_out[0], Cause.WAY_OUT) if ways_out and bid.action == PASS else bid
    cards = sorted((a.card for a in view.legal() if a.card), key=lambda card: card.height(trump))
    if board.phase is Phase.DISCARD:
        return Decision(DISCARDS[cards[0]], Cause.LOWEST_CARD)
    if board.trick is None:
        if side := [card for card in cards if card.suit_under(trump) is not trump]:
            return Decision(PLAYS[side[-1]], Cause.HIGHEST_SIDE_CARD)
        return Decision(PLAYS[cards[-1]], Cause.HIGHEST_OF_ALL_TRUMPS)
    best = board.trick.best
    if not (winners := [card for card in cards if card.beats(best.card, trump)]):
        return Decision(PLAYS[cards[0]], Cause.CANNOT_WIN)
    looks_safe = best.card.rank == "A" or best.card.suit_under(trump) is trump
    if best.seat is view.seat.partner and (looks_safe or not board.yet_to_play):
        return Decision(PLAYS[cards[0]], Cause.PARTNER_IS_WINNING)
    ruffing = winners[0].suit_under(trump) is not board.trick.led
    if ruffing or not board.yet_to_play:
        return Decision(PLAYS[winners[0]], Cause.CHEAPEST_WINNER)
    return Decision(PLAYS[winners[-1]], Cause.HIGHEST_WINNER)


def best_bid(view: SeatView) -> Action | None:
    """That of the suit with most cards, among those allowed. The one with a partner comes first."""
    bids = [bid for bid in view.legal() if bid.makes_trump]
    return max(bids, key=lambda bid: count(view, bid), default=None)


def count(view: SeatView, bid: Action) -> int:
    """The cards of the printed suit."""
    suit = bid.suit or view.board.upcard.suit
    return sum(card.suit is suit for card in _with_the_upcard(view))


def _bid(view: SeatView) -> Decision:
    board = view.board
    if not (bid := best_bid(view)):
        return Decision(PASS, Cause.NO_BID_ALLOWED)
    enough = count(view, bid) >= 3
    if not (enough or board.stuck):
        return Decision(PASS, Cause.NOT_THREE_OF_A_SUIT)
    if _has_top_three(_with_the_upcard(view), bid.suit or board.upcard.suit):
        return alone_unless_needless(view, bid, Cause.TOP_THREE_TRUMPS)
    if bid.alone:
        return Decision(PASS, Cause.NOT_THE_TOP_THREE)
    return Decision(bid, Cause.THREE_OF_A_SUIT if enough else Cause.STUCK)


def _with_the_upcard(view: SeatView) -> list[Card]:
    picks_up = view.seat is view.board.dealer and not view.board.turned_down
    return [*view.held, view.board.upcard] if picks_up else list(view.held)


def _has_top_three(cards: Iterable[Card], trump: Suit) -> bool:
    return set(trumps(trump)[:3]) <= set(cards)
