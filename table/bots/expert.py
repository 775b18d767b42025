"""The expert level: the self-play networks, a short search, and a good player's habits."""

import math
from functools import lru_cache
from typing import NamedTuple

import numpy as np

from table.bots import casual, search, unfamiliar
from table.bots.canonical import canonical
from table.bots.estimates import Estimate, estimate, worth_of_results
from table.bots.sight import BID_LADDER
from table.bots.stakes import Floats
from table.engine import DEFEND, Action, Phase, SeatView

# In points: what an action must gain to be preferred to the usual one, and what it must gain on
# top of that if it spends a good card to no visible end.
LEVEL, WASTE = 0.02, 0.13
DEALS = 72  # in a search
ONE_SIDED = 2  # the evidence for a gap must be this many times that against


class Assessment(NamedTuple):
    choice: Action
    values: dict[Action, float]  # as `Stakes.worth` counts points
    euchre_chances: dict[Action, float]  # for each bid that makes trump


def choose(view: SeatView) -> Action:
    legal = view.legal()
    if len(legal) == 1:
        return legal[0]
    if view.board.settled:
        return _usual(view)
    if view.board.answering:
        return pick(view, _answers(view)) if unfamiliar.may_defend_alone(view) else DEFEND
    return pick(view, _think(view)[1])


def assess(view: SeatView) -> Assessment:
    """The expert's choice, and what it thinks of every legal action."""
    board = view.board
    if board.settled and (result := board.result_so_far):
        worth = float(worth_of_results(view)[result.net(view.seat.side) + 4])
        return Assessment(choose(view), dict.fromkeys(view.legal(), worth), {})
    if board.answering:
        return Assessment(choose(view), _answers(view), {})
    found, options = _think(view)
    top, values = max(options.values()), {}
    for action, value in found.values.items():
        twins = (options[twin] for twin in options if view.alike(action, twin))
        values[action] = next(twins, min(value, top))
    euchres = {
        bid: _euchre_chance(bid, chances)
        for bid, chances in zip(values, found.chances, strict=True)
        if bid.makes_trump
    }
    ways_out = {action: value for action, value in options.items() if action not in values}
    return Assessment(pick(view, options), values | ways_out, euchres)


def pick(view: SeatView, values: dict[Action, float]) -> Action:
    """The best action; among level ones, the one that a partner would expect."""
    best, *rest = sorted(values, key=values.__getitem__, reverse=True)
    if not rest or values[rest[0]] < values[best] - LEVEL - WASTE:
        return best
    if view.board.phase is Phase.BID:
        return max(values, key=lambda bid: values[bid] - LEVEL if bid.alone else values[bid])
    usual = _usual(view)

    def net(action: Action) -> float:
        if view.alike(action, usual):
            return values[action]
        margin = LEVEL + WASTE if _wasteful(view, action) else LEVEL
        return values[action] - margin

    return max(values, key=net)


def candidates(view: SeatView, found: Estimate) -> dict[Action, float]:
    """The actions worth choosing among. A dealer never drops a trump to keep a side card."""
    board, actions = view.board, found.sensible
    if board.phase is Phase.DISCARD:
        side = [a for a in actions if a.card and a.card.suit_under(board.trump) is not board.trump]
        actions = side or actions
    return {action: found.values[action] for action in actions}


def _usual(view: SeatView) -> Action:
    """The casual level's action, which left to itself breaks ties by the names of the suits."""
    form = canonical(view)
    return form.original(casual.choose(form.view))


@lru_cache(maxsize=2048)  # every newcomer plays the lesson's deal, and a class plays it at once
def _think(view: SeatView) -> tuple[Estimate, dict[Action, float]]:
    found = estimate(view)
    values = candidates(view, found)
    if view.board.naming_trump:
        values |= unfamiliar.ways_out(view)
    correct = unfamiliar.reconsidered if unfamiliar.is_unfamiliar(view) else _searched
    return found, correct(view, values)


@lru_cache(maxsize=64)
def _answers(view: SeatView) -> dict[Action, float]:
    """What a defender's two are worth. One that is not considered is put no higher."""
    values = unfamiliar.answers(view)
    if unfamiliar.may_defend_alone(view):
        return values
    return {answer: min(value, values[DEFEND]) for answer, value in values.items()}


def _searched(view: SeatView, values: dict[Action, float]) -> dict[Action, float]:
    """`values`, corrected by a short search where the networks have blind spots.

    A small sample measures a gap poorly, so it counts only when its evidence is one-sided, or
    finds no gap at all.
    """
    first, *others = sorted(values, key=values.__getitem__, reverse=True)[:3]
    doubt = _doubt(view, first) if others else 0
    rivals = [rival for rival in others if values[first] - values[rival] < doubt]
    if not rivals:
        return values
    deals = search.sample(view, DEALS)
    base, *results = search.play_out(view, deals, [first, *rivals])
    found = {}
    for rival, result in zip(rivals, results, strict=True):
        gains = (result - base) * deals.weights
        evidence = gains * np.sign(gains.sum())
        backing = evidence.clip(0).sum() - evidence.max()  # one deal alone proves nothing
        if not gains.any() or backing > ONE_SIDED * (-evidence).clip(0).sum() + 1e-9:
            found[rival] = values[first] + float(gains.sum())
    return values | found


def _doubt(view: SeatView, best: Action) -> float:
    """How far behind `best` a card may be and still be searched."""
    board = view.board
    if _wasteful(view, best) and not view.alike(best, _usual(view)):
        return math.inf  # rare, and what a partner would resent most if it were wrong
    if len(board.tricks) == 3:  # two cards left: search is cheapest here, and gains most
        return 0.15 if view.alike(best, _usual(view)) else math.inf
    return 0.04 if board.alone and board.phase is Phase.PLAY else 0


def _euchre_chance(bid: Action, chances: Floats) -> float:
    """Worked back from the bid's mean points, which are -2, 1 or those of a march.

    The networks blur any one rung's chance where passing and bidding are close, since it jumps
    as the best action changes. The mean does not jump.
    """
    points = BID_LADDER[0] + np.diff(BID_LADDER) @ chances
    for_marches = 3 * chances[-1] if bid.alone else chances[-2]
    return float(np.clip((1 + for_marches - points) / 3, 0, 0.99))


def _wasteful(view: SeatView, action: Action) -> bool:
    """Does it give up a trump or a top card without winning, or beat a partner's good card?"""
    board, card = view.board, action.card
    if not card or (board.phase is Phase.PLAY and not board.trick):
        return False
    if board.trick and card.beats(board.trick.best.card, board.trump):
        seat, best = board.trick.best
        return seat is view.seat.partner and (not board.yet_to_play or view.is_top(best))
    return card.suit_under(board.trump) is board.trump or view.is_top(card)
