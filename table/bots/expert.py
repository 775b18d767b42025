"""The expert level: the self-play networks, a short search, and a good player's habits."""

from typing import NamedTuple

import numpy as np

from table.bots import casual, search
from table.bots.estimates import Estimate, estimate, worth_of_results
from table.engine import PASS, Action, Phase, Result, SeatView

# In points: what an action must gain to be preferred to the usual one, and what it must gain on
# top of that if it spends a good card to no visible end.
LEVEL, WASTE = 0.012, 0.05
# A card is searched if the networks put it this close to the best, on this many deals.
CLOSE, DEALS = 0.08, 48


class Assessment(NamedTuple):
    choice: Action
    values: dict[Action, float]  # as `Stakes.worth` counts points
    euchre_chances: dict[Action, float]  # for each bid that makes trump


def choose(view: SeatView) -> Action:
    legal = view.legal()
    if len(legal) == 1:
        return legal[0]
    if view.board.settled:
        return casual.choose(view)
    return pick(view, _candidates(view, estimate(view)))


def assess(view: SeatView) -> Assessment:
    """The expert's choice, and what it thinks of every legal action."""
    board = view.board
    if board.maker and board.settled:
        result = Result(board.maker.side, board.won(board.maker.side), board.alone)
        worth = float(worth_of_results(view)[result.net(view.seat.side) + 4])
        return Assessment(choose(view), dict.fromkeys(view.legal(), worth), {})
    found = estimate(view)
    candidates = _candidates(view, found)
    top, values = max(candidates.values()), {}
    for action, value in found.values.items():
        twins = (candidates[twin] for twin in candidates if view.alike(action, twin))
        values[action] = next(twins, min(value, top))
    # The fourth rung of a bid's ladder is scoring at all.
    euchres = {
        bid: float(np.clip(1 - chances[3], 0, 0.99))
        for bid, chances in zip(values, found.chances, strict=True)
        if board.phase is Phase.BID and bid != PASS
    }
    return Assessment(pick(view, candidates), values, euchres)


def pick(view: SeatView, values: dict[Action, float]) -> Action:
    """The best action; among level ones, the one that a partner would expect."""
    best, *rest = sorted(values, key=values.__getitem__, reverse=True)
    if not rest or values[rest[0]] < values[best] - LEVEL - WASTE:
        return best
    if view.board.phase is Phase.BID:
        return max(values, key=lambda bid: values[bid] - LEVEL * bid.alone)
    usual = casual.choose(view)

    def net(action: Action) -> float:
        unusual = not view.alike(action, usual)
        return values[action] - unusual * (LEVEL + WASTE * _wasteful(view, action))

    return max(values, key=net)


def worth_searching(view: SeatView) -> bool:
    """Search gains most where the networks have seen least: late in a hand, and in lone hands."""
    board = view.board
    return board.phase is Phase.PLAY and (len(board.tricks) >= 2 or board.alone)


def _candidates(view: SeatView, found: Estimate) -> dict[Action, float]:
    board, actions = view.board, found.sensible
    if board.phase is Phase.DISCARD:
        side = [a for a in actions if a.card and a.card.suit_under(board.trump) is not board.trump]
        actions = side or actions
    values = {action: found.values[action] for action in actions}
    if len(values) > 1 and worth_searching(view):
        ranked = sorted(values, key=values.__getitem__, reverse=True)[:3]
        close = {a: values[a] for a in ranked if values[a] > values[ranked[0]] - CLOSE}
        if len(close) > 1:
            gaps = search.compare(view, close, DEALS)
            values |= {action: values[ranked[0]] - gap.blend for action, gap in gaps.items()}
    return values


def _wasteful(view: SeatView, action: Action) -> bool:
    """Does it give up a trump or a top card without winning, or beat a partner's good card?"""
    board, card = view.board, action.card
    if not card or (board.phase is Phase.PLAY and not board.trick):
        return False
    if board.trick and card.beats(board.trick.best.card, board.trump):
        seat, best = board.trick.best
        return seat is view.seat.partner and (not board.yet_to_play or view.is_top(best))
    return card.suit_under(board.trump) is board.trump or view.is_top(card)
