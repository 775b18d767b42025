"""The beginner level: the habits of someone in their first week of Euchre.

It counts only the printed suit and overlooks the left bower when it bids, pays no heed to who
gets the upcard, cashes aces before it draws trump, and wins tricks with more than it needs.
It gets rid of a hand that it would pass whenever a house rule lets it, and calls no trump or
low only on three cards that cannot be beaten.
"""

from collections.abc import Iterable

from table.bots.casual import alone_unless_needless, best_card, blind_call, forced
from table.bots.causes import Cause, Decision
from table.engine import (
    DEFEND,
    DISCARDS,
    PASS,
    PLAYS,
    Action,
    Card,
    Contract,
    Deck,
    NoTrump,
    Phase,
    SeatView,
)


def choose(view: SeatView) -> Action:
    return decide(view).action


def decide(view: SeatView) -> Decision:
    board, trump = view.board, view.board.trump
    if board.calling_blind:
        return blind_call(view)
    if board.giving:
        return best_card(view)
    if trump and board.answering:
        if not _has_top_three(view.held, trump, board.rules.deck):
            return Decision(DEFEND, Cause.NOT_THE_TOP_THREE)
        return alone_unless_needless(view, DEFEND, Cause.TOP_THREE_TRUMPS)
    if board.phase is Phase.BID:
        bid, ways_out = _bid(view), [action for action in view.legal() if not action.is_bid]
        return Decision(ways_out[0], Cause.WAY_OUT) if ways_out and bid.action == PASS else bid
    cards = sorted((a.card for a in view.legal() if a.card), key=lambda card: card.height(trump))
    if board.phase is Phase.DISCARD:
        return Decision(DISCARDS[cards[0]], Cause.LOWEST_CARD)
    if board.trick is None:
        if isinstance(trump, NoTrump):
            return Decision(PLAYS[cards[-1]], Cause.STRONGEST_CARD)
        if side := [card for card in cards if card.suit_under(trump) is not trump]:
            return Decision(PLAYS[side[-1]], Cause.HIGHEST_SIDE_CARD)
        return Decision(PLAYS[cards[-1]], Cause.HIGHEST_OF_ALL_TRUMPS)
    best = board.trick.best
    if not (winners := [card for card in cards if card.beats(best.card, trump)]):
        return Decision(PLAYS[cards[0]], Cause.CANNOT_WIN)
    looks_safe = (
        _is_unbeatable(best.card, trump, board.rules.deck) or best.card.suit_under(trump) is trump
    )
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
    """The cards of the printed suit and the joker; or, with no trump, the unbeatable ones."""
    trump, cards = view.board.contract_of(bid), _with_the_upcard(view)
    if isinstance(trump, NoTrump):
        return sum(_is_unbeatable(card, trump, view.board.rules.deck) for card in cards)
    return sum(card.suit in (trump, None) for card in cards)


def _bid(view: SeatView) -> Decision:
    board = view.board
    if not (bid := best_bid(view)):
        return Decision(PASS, Cause.NO_BID_ALLOWED)
    trump, enough = board.contract_of(bid), count(view, bid) >= 3
    if not enough and PASS in view.legal():
        return Decision(PASS, Cause.NOT_THREE_OF_A_SUIT)
    if _has_top_three(_with_the_upcard(view), trump, board.rules.deck):
        return alone_unless_needless(view, bid, Cause.TOP_THREE_TRUMPS)
    if bid.alone:
        return Decision(PASS, Cause.NOT_THE_TOP_THREE)
    if not enough and (decision := forced(view, bid)):
        return decision
    return Decision(
        bid, Cause.THREE_SURE_TRICKS if isinstance(trump, NoTrump) else Cause.THREE_OF_A_SUIT
    )


def _with_the_upcard(view: SeatView) -> list[Card]:
    picks_up = view.seat is view.board.dealer and not view.board.turned_down
    return [*view.held, view.board.upcard] if picks_up else list(view.held)


def _is_unbeatable(card: Card, trump: Contract | None, deck: Deck) -> bool:
    """Is it an ace, or at low the deck's lowest rank?"""
    return card.rank == deck.ranks[0 if trump is NoTrump.LOW else -1]


def _has_top_three(cards: Iterable[Card], trump: Contract, deck: Deck) -> bool:
    top_three = set(deck.trumps(trump)[:3])
    return bool(top_three) and top_three <= set(cards)
