"""The expert under house rules that its networks were not trained on.

Values are in points, as `Stakes.worth` counts them.
"""

from itertools import combinations

import numpy as np

from table.bots import bits, casual, network, search
from table.bots.batch import Batch
from table.bots.canonical import canonical
from table.bots.estimates import worth_of_redeal, worth_of_results
from table.bots.sight import BID_LADDER, look
from table.engine import DEFEND, DEFEND_ALONE, MISDEAL, Action, SeatView, Verb

DEALS = 200  # in a search
NETWORK_ERROR = 0.2  # about how far the networks miss the gap between two actions here
# How far behind the best an action may be and still be searched. Who leads can change what going
# alone is worth by more.
DOUBT, DOUBT_OF_GOING_ALONE = 0.3, 0.6
# The networks suppose that the three cards given up may be in play, which flatters the new hand.
FLATTERY = 0.12
WORTH_A_THOUGHT = 45  # in `casual`'s count: with less, defending alone loses


def is_unfamiliar(view: SeatView) -> bool:
    """Does a house rule change this choice in a way that the networks cannot see?"""
    board, rules = view.board, view.board.rules
    if board.answering or board.lone_defender:
        return True
    if not board.naming_trump:
        lead_has_moved = rules.loner_left_leads and board.alone and board.maker is not board.dealer
        return lead_has_moved and not board.tricks
    dealing = view.seat.side is board.dealer.side
    no_assisting = rules.canadian_loner and dealing and not board.turned_down
    lead_may_move = rules.loner_left_leads and view.seat is not board.dealer
    return no_assisting or bool(board.went_under) or (lead_may_move and _might_go_alone(view))


def reconsidered(view: SeatView, values: dict[Action, float]) -> dict[Action, float]:
    """`values`, with the close ones blended with a search by the precision of each."""
    first, *others = sorted(values, key=values.__getitem__, reverse=True)[:3]

    def doubt(rival: Action) -> float:
        return DOUBT if rival.alone == first.alone else DOUBT_OF_GOING_ALONE

    rivals = [rival for rival in others if values[first] - values[rival] < doubt(rival)]
    if not rivals:
        return values
    deals = sample(view, DEALS)
    base, *results = search.play_out(view, deals, [first, *rivals])
    blended = {}
    for rival, result in zip(rivals, results, strict=True):
        gap, variance = deals.mean_and_variance(result - base)
        trust = NETWORK_ERROR**2 / (NETWORK_ERROR**2 + variance)
        blended[rival] = trust * (values[first] + gap) + (1 - trust) * values[rival]
    return values | blended


def sample(view: SeatView, count: int, salt: int = 0) -> search.Deals:
    """Few deals fit a lone bid, so many more are drawn after one."""
    drawn_per_kept = 16 if view.board.alone else search.DRAWN_PER_KEPT
    return search.sample(view, count, salt, drawn_per_kept)


def may_defend_alone(view: SeatView) -> bool:
    return not casual.march_wins(view) and casual.count_in_defence(view) >= WORTH_A_THOUGHT


def answers(view: SeatView) -> dict[Action, float]:
    """By search. Defending alone gets the low end of its estimate, so luck seldom chooses it."""
    deals = sample(view, DEALS)
    together, alone = search.play_out(view, deals, [DEFEND, DEFEND_ALONE])
    gain, variance = deals.mean_and_variance(alone - together)
    value = float(together @ deals.weights)
    return {DEFEND: value, DEFEND_ALONE: value + gain - variance**0.5}


def ways_out(view: SeatView) -> dict[Action, float]:
    """What a misdeal and each way of going under are worth, where they are allowed."""
    form = canonical(view)
    legal = form.view.legal()
    values = {MISDEAL: worth_of_redeal(view)} if MISDEAL in legal else {}
    swaps = [action for action in legal if action.verb is Verb.UNDER]
    for swap in swaps:
        values[form.original(swap)] = _after_a_swap(form.view, swap, len(swaps)) - FLATTERY
    return values


def _after_a_swap(view: SeatView, swap: Action, step: int) -> float:
    """The networks' mean value for the new hand, over every `step`th three that it could draw."""
    threes = list(combinations(view.outstanding(), 3))[::step]
    drawn = np.array([bits.mask_of(three) for three in threes], np.int32)
    batch = Batch.seen([view]).take(np.zeros_like(drawn))
    batch.held[batch.turn[0]] ^= bits.mask_of(swap.cards) | drawn
    with_the_best_bid = network.load().estimate(batch, look(batch))[:, :, -1].clip(0, 1)
    worth = worth_of_results(view)[BID_LADDER + 4]
    return float(worth[0] + with_the_best_bid.mean(0) @ np.diff(worth))


def _might_go_alone(view: SeatView) -> bool:
    lone_bids = [bid for bid in view.legal() if bid.alone]
    counts = (casual.count_for_bid(view, bid) for bid in lone_bids)
    return any(count >= casual.ENOUGH_TO_BID for count in counts)
