"""Why to bid or to pass."""

from collections.abc import Sequence

from table.bots.casual import ENOUGH_ALONE, ENOUGH_TO_BID, count
from table.coach import house_reasons
from table.coach.sentences import Reason, say
from table.coach.words import holding
from table.engine import PASS, Action, Card, SeatView, Suit, in_suit

NEARLY = 8  # in the casual level's count of a hand


def reason(view: SeatView, bid: Action, rival: Action) -> Reason:
    """`rival` is the action that `bid` is to be told apart from."""
    board = view.board
    if not (bid.is_bid and rival.is_bid):
        return house_reasons.reason(view, bid, rival)
    if bid == PASS and rival == PASS:
        return say("no call" if board.turned_down else "no order", suit=board.upcard.suit.singular)
    trump = (rival if bid == PASS else bid).suit or board.upcard.suit
    picks_up = view.seat is board.dealer and not board.turned_down
    cards = [*view.held, board.upcard] if picks_up else list(view.held)
    opening = "with the upcard" if picks_up else f"with {trump.word} as trump"
    if bid == PASS and (better := _worth_waiting_for(view)):
        return say("wait", suits=better.word, holding=holding(cards, better))
    could_assist = count([*cards, board.upcard], trump) >= ENOUGH_TO_BID
    if bid == PASS and could_assist and _must_go_alone(view, rival):
        kind = "cannot assist"
    elif bid == PASS:
        kind = _to_pass(view, cards, trump)
    else:
        kind = _to_bid(view, bid, rival, count(cards, trump))
    held = holding(cards, trump, only=kind == "weak")
    if kind == "weak" and board.turned_down and trump is _best_call(view):
        opening = f"even {opening}"
    return say(
        kind,
        strength=f"{opening} you have {held}",
        holding=held,
        upcard=board.upcard.words,
        dealer=board.dealer.word,
    )


def _to_bid(view: SeatView, bid: Action, rival: Action, strength: int) -> str:
    board, side = view.board, view.seat.side
    ours, theirs = (board.score.needs(one) if board.score else 10 for one in (side, side.other))
    if _must_go_alone(view, bid):
        return "forced alone"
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


def _must_go_alone(view: SeatView, bid: Action) -> bool:
    return bid.alone and bid._replace(alone=False) not in view.legal()


def _best_call(view: SeatView) -> Suit | None:
    """Of those that the rules would allow in the second round."""
    board = view.board
    while not board.turned_down:
        board = board.after(PASS)
    calls = view._replace(board=board._replace(turn=view.seat)).legal()
    suits = [call.suit for call in calls if call.suit]
    return max(suits, key=lambda suit: count(view.held, suit), default=None)


def _worth_waiting_for(view: SeatView) -> Suit | None:
    """A suit that first seat could call, as good as the upcard's or nearly."""
    enough = max(ENOUGH_TO_BID, count(view.held, view.board.upcard.suit) - NEARLY)
    best = _best_call(view)
    return best if best and not view.board.passes and count(view.held, best) >= enough else None
