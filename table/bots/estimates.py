"""What the large networks make of one seat's view. Values are as `Stakes.worth` counts points."""

from functools import lru_cache
from itertools import combinations
from typing import NamedTuple

import numpy as np

from table.bots import bits, weights
from table.bots.canonical import canonical
from table.bots.encoding import as_batch, needs, number
from table.bots.sight import look
from table.bots.stakes import Floats
from table.engine import MISDEAL, Action, SeatView, Side, Verb

EVERY_FEW_DRAWS = (
    7  # of the 816 or more threes that going under could draw, enough to compare two swaps
)


class Estimate(NamedTuple):
    values: dict[Action, float]
    sensible: list[Action]


def situation(view: SeatView) -> tuple[int, int, int]:
    """Where this seat's side stands in the tables of `Stakes`."""
    ours, theirs = needs(view) if view.seat.side is Side.NS else needs(view)[::-1]
    return ours, theirs, int(view.board.dealer.side is view.seat.side)


def worth_of_results(view: SeatView) -> Floats:
    return weights.for_rules(view.board.rules).stakes.worth[situation(view)]


def worth_of_redeal(view: SeatView) -> float:
    return float(weights.for_rules(view.board.rules).stakes.redeal[situation(view)])


@lru_cache(maxsize=64)  # the coach asks several times over one choice
def estimate(view: SeatView) -> Estimate:
    if view.board.calling_blind:  # the suits are all alike
        return Estimate(dict.fromkeys(view.legal(), 0.0), list(view.legal()))
    form = canonical(view)
    batch = as_batch([form.view])
    seen = look(batch)
    (chances,) = weights.for_rules(view.board.rules).judgement.chances(batch, seen)
    (ladder,) = seen.ladder
    worth = worth_of_results(view)[ladder + 4]
    by_slot = (worth[0] + np.diff(worth) @ chances).tolist()

    hands, slots = seen.legal.nonzero()
    slot_of = dict(zip(seen.action(hands, slots).tolist(), slots.tolist(), strict=True))
    legal, found = form.view.legal(), Estimate({}, [])
    swaps = _swaps(form.view)
    for turned in legal:
        action, slot = form.original(turned), slot_of[number(form.view, turned)]
        found.values[action] = by_slot[slot] + swaps.get(turned, 0)
        if seen.sensible[0, slot]:
            found.sensible.append(action)
    if MISDEAL in legal:
        found.values[MISDEAL] = worth_of_redeal(view)
    return found


def _swaps(view: SeatView) -> dict[Action, float]:
    """What each way of going under gains over the usual one, where there is a choice."""
    swaps = {bits.mask_of(one.cards): one for one in view.legal() if one.verb is Verb.UNDER}
    if len(swaps) < 2:
        return {}
    batch = as_batch([view])
    usual = _after_going_under(view, int(bits.usual_swap(batch.own(batch.held), batch.trump)[0]))
    return {swap: _after_going_under(view, cards) - usual for cards, swap in swaps.items()}


def _after_going_under(view: SeatView, cards: int) -> float:
    """The mean value of the best bid with the new hand."""
    threes = list(combinations(view.outstanding(), 3))[::EVERY_FEW_DRAWS]
    drawn = np.array([bits.mask_of(three) for three in threes])
    batch = as_batch([view]).take(np.zeros_like(drawn))
    batch.held[batch.turn[0]] ^= cards | drawn
    batch.under, batch.buried = bits.bit(batch.turn), cards
    seen = look(batch)
    values = weights.for_rules(view.board.rules).judgement.values(batch, seen)
    return float(np.where(seen.sensible, values, -np.inf).max(1).mean())
