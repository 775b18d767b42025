"""A good player's habits: what an action must gain before it is preferred to the expected one."""

from table.bots import casual
from table.bots.canonical import canonical
from table.bots.estimates import estimate
from table.engine import MISDEAL, Action, Card, NoTrump, Phase, SeatView, in_suit

# In points: what an action must gain over the usual one, and on top of that if it spends a good
# card to no visible end, or breaks a convention of the clubs.
LEVEL, WASTE, CONVENTION = 0.02, 0.13, 0.03


def usual(view: SeatView) -> Action:
    """The casual level's action, which left to itself breaks ties by the names of the suits."""
    if view.board.calling_blind:
        return casual.choose(view)
    form = canonical(view)
    return form.original(casual.choose(form.view))


def candidates(view: SeatView) -> list[Action]:
    """The actions worth choosing among. A dealer never drops a trump to keep a side card."""
    board, actions = view.board, estimate(view).sensible
    if board.phase is not Phase.DISCARD or board.giving:
        return actions
    side = [a for a in actions if a.card and a.card.suit_under(board.trump) is not board.trump]
    return side or actions


def handicaps(view: SeatView, actions: list[Action]) -> dict[Action, float]:
    if view.board.phase is Phase.BID:
        return {bid: _bid_handicap(bid) for bid in actions}
    expected = usual(view)

    def handicap(action: Action) -> float:
        if view.alike(action, expected):
            return 0
        return LEVEL + WASTE if wasteful(view, action) else LEVEL

    found = {action: handicap(action) for action in actions}
    if kept := [action for action in actions if not breaks_convention(view, action)]:
        breach = max(found[action] for action in kept) + CONVENTION
        return {action: found[action] if action in kept else breach for action in actions}
    return found


def _bid_handicap(bid: Action) -> float:
    if bid == MISDEAL:  # its worth is exact, while the best of several estimates is flattered
        return -LEVEL
    return LEVEL if bid.alone else 0


def wasteful(view: SeatView, action: Action) -> bool:
    """Does it give up a trump or a top card without winning, or beat a partner's good card?"""
    board, card = view.board, action.card
    if not card or board.giving or (board.phase is Phase.PLAY and not board.trick):
        return False
    if _unblocks(view, card):
        return False
    if board.trick and card.beats(board.trick.best.card, board.trump):
        seat, best = board.trick.best
        return seat is view.seat.partner and (not board.yet_to_play or view.is_top(best))
    return card.suit_under(board.trump) is board.trump or view.is_top(card)


def _unblocks(view: SeatView, card: Card) -> bool:
    """With no trump, is it one of just two cards of the suit, thrown on a partner's winner?"""
    board, trick = view.board, view.board.trick
    if not (trick and isinstance(board.trump, NoTrump) and trick.best.seat is view.seat.partner):
        return False
    own = in_suit(view.held, trick.led, board.trump)
    return len(own) == 2 < len(view.held) and not card.beats(trick.best.card, board.trump)


def breaks_convention(view: SeatView, action: Action) -> bool:
    """Club players lead the first trump to a partner who called, and none into the makers."""
    board, card = view.board, action.card
    if not card or not board.maker or board.phase is not Phase.PLAY or board.trick:
        return False
    leads_trump = card.suit_under(board.trump) is board.trump
    if board.maker is view.seat.partner:
        return not leads_trump and all(trick.led is not board.trump for trick in board.tricks)
    return leads_trump and board.maker is not view.seat
