"""Why to bid or to pass."""

from collections.abc import Sequence

from table.bots.casual import ENOUGH_ALONE, ENOUGH_TO_BID, count
from table.coach.sentences import Reason, say
from table.coach.words import some
from table.engine import PASS, SUITS, Action, Card, SeatView, Suit, in_suit, trumps

NEARLY = 8  # in the casual level's count of a hand
_BOWERS = {
    (True, True): "both bowers",
    (True, False): "the right bower",
    (False, True): "the left bower",
}


def reason(view: SeatView, bid: Action, rival: Action) -> Reason:
    """`rival` is the action that `bid` is to be told apart from."""
    board = view.board
    trump = (rival if bid == PASS else bid).suit or board.upcard.suit
    picks_up = view.seat is board.dealer and not board.turned_down
    cards = [*view.held, board.upcard] if picks_up else list(view.held)
    opening = "with the upcard" if picks_up else f"with {trump.word} as trump"
    if bid == PASS and (better := _worth_waiting_for(view)):
        return say("wait", suits=better.word, holding=_holding(cards, better))
    if bid == PASS:
        kind = _to_pass(view, cards, trump)
    else:
        kind = _to_bid(view, bid, rival, count(cards, trump))
    holding = _holding(cards, trump, only=kind == "weak")
    if kind == "weak" and board.turned_down and trump is _best_call(view):
        opening = f"even {opening}"
    return say(
        kind,
        strength=f"{opening} you have {holding}",
        holding=holding,
        upcard=board.upcard.words,
        dealer=board.dealer.word,
    )


def _to_bid(view: SeatView, bid: Action, rival: Action, strength: int) -> str:
    board, side = view.board, view.seat.side
    ours, theirs = (board.score.needs(one) if board.score else 10 for one in (side, side.other))
    if bid.alone:
        return "alone for game" if ours <= 4 else "alone"
    if rival == bid._replace(alone=True) and strength >= ENOUGH_ALONE - NEARLY:
        return "march wins" if ours <= 2 else "needs partner"
    if board.stuck:
        return "stuck"
    if not board.turned_down and board.dealer is view.seat.partner:
        return "assist"
    if strength >= ENOUGH_TO_BID:
        return "strong"
    if board.dealer.side is not side and not board.turned_down and theirs in (3, 4):
        return "block"
    if bid.suit is board.upcard.suit.next and board.dealer.side is not side:
        return "next"
    return "thin"


def _to_pass(view: SeatView, cards: Sequence[Card], trump: Suit) -> str:
    board = view.board
    tempting = board.upcard.rank == "J" or len(in_suit(cards, trump, trump)) >= 2
    if tempting and not board.turned_down and board.dealer.side is not view.seat.side:
        return "gift"
    return "weak" if count(cards, trump) < ENOUGH_TO_BID else "close"


def _best_call(view: SeatView) -> Suit:
    others = (suit for suit in SUITS if suit is not view.board.upcard.suit)
    return max(others, key=lambda suit: count(view.held, suit))


def _worth_waiting_for(view: SeatView) -> Suit | None:
    """A suit that first seat could call, as good as the upcard's or nearly."""
    enough = max(ENOUGH_TO_BID, count(view.held, view.board.upcard.suit) - NEARLY)
    best = _best_call(view)
    return best if not view.board.bids and count(view.held, best) >= enough else None


def _holding(cards: Sequence[Card], trump: Suit, only: bool = False) -> str:
    right, left = (bower in cards for bower in trumps(trump)[:2])
    held, bowers = len(in_suit(cards, trump, trump)), _BOWERS.get((right, left))
    text = some(held, "trump")
    if only and 0 < held < 3:
        text = f"only {text}"
    if bowers:
        nothing_else = held == [right, left].count(True)
        text += f" ({bowers})" if nothing_else else f" (including {bowers})"
    aces = sum(card.rank == "A" and card.suit is not trump for card in cards)
    return f"{text} and {some(aces, 'side ace')}" if aces else text
