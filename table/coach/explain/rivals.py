"""The move that a reason sets another against: the best of those that a player would weigh."""

from table.coach.grading import grades
from table.coach.measuring.measurement import CLOSE, measure
from table.coach.principles.bid_pairs import ENOUGH_ALONE, ENOUGH_TO_BID, Bids
from table.engine import PASS, Action, Phase, SeatView, Verb


def of(view: SeatView, action: Action) -> Action:
    measurement = measure(view)
    if not view.alike(action, measurement.best):
        return measurement.best
    others = [other for other in measurement.options if not view.alike(other, action)]
    if action.verb is Verb.UNDER:  # which three cards matters less than whether to
        others = [other for other in others if other.verb is not Verb.UNDER]
    if action.makes_trump:  # a hand worth a bid is not told why to keep its cards
        others = [other for other in others if other.is_bid] or others
    if not action.alone:  # nor a thin one why not to go alone
        others = [other for other in others if not _is_far_fetched(view, other)] or others
    if _startles(view, action):  # that it is played at all needs the reason, and not which card
        others = [other for other in others if not _startles(view, other)] or others
    nearest = min(others, key=lambda one: (measurement.shortfall(one), _spent(view, one)))
    tempting = [one for one in others if _tempts(view, one)]
    cheaper = [one for one in tempting if _spent(view, one) < _spent(view, action)]
    if view.board.trick and cheaper:  # a high card must be justified
        return min(cheaper, key=measurement.shortfall)
    whether = view.board.trick or measurement.shortfall(nearest) < CLOSE
    if tempting and whether and not _tempts(view, action):
        return min(tempting, key=measurement.shortfall)  # the choice is whether, and not which
    return nearest


def _tempts(view: SeatView, move: Action) -> bool:
    """Would it take the lead in this trick, or is it the lead of a side winner?"""
    board, card = view.board, move.card
    if not card or board.phase is not Phase.PLAY:
        return False
    if board.trick:
        return card.beats(board.trick.best.card, board.trump)
    return view.is_top(card) and card.suit_under(board.trump) is not board.trump


def _spent(view: SeatView, move: Action) -> int:
    """Of equal cards a player leads the highest, and otherwise parts with the lowest."""
    if not move.card:
        return 0
    leading = view.board.phase is Phase.PLAY and not view.board.trick
    return move.card.height(view.board.trump) * (-1 if leading or view.board.giving else 1)


def _startles(view: SeatView, move: Action) -> bool:
    """Is it a lead of trump into the makers, or a card that beats a partner's?"""
    board, card = view.board, move.card
    if not card or not board.maker or board.phase is not Phase.PLAY:
        return False
    if board.trick:
        return board.trick.best.seat is view.seat.partner and _tempts(view, move)
    return board.maker.side is not view.seat.side and card.suit_under(board.trump) is board.trump


def _is_far_fetched(view: SeatView, bid: Action) -> bool:
    if not (bid.makes_trump and bid.alone):
        return False
    count, hopeless = Bids(view, bid, PASS).tricks, measure(view).shortfall(bid) > grades.BLUNDER
    return count <= ENOUGH_TO_BID or (count < ENOUGH_ALONE and hopeless)
