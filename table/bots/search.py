"""Search: deal the unseen cards in ways that fit a seat's view, and play actions out on them."""

import hashlib
from collections.abc import Sequence
from itertools import groupby
from typing import NamedTuple

import numpy as np

from table.bots import network, tells
from table.bots.batch import ANSWER, BID, DISCARD, HAND_SIZE, PLAY, Batch, needs, number, rule_bits
from table.bots.bits import BITS, Ints, has_bit, has_several, mask_of
from table.bots.canonical import Canonical, canonical
from table.bots.draws import NO_DEAL_FITS, draw
from table.bots.estimates import worth_of_redeal, worth_of_results
from table.bots.sight import look
from table.bots.stakes import Floats
from table.engine import DECK, MISDEAL, SEATS, SUITS, Action, IllegalError, SeatView, Verb

# How far from the expert's choice another seat strays, in points, and how often it does
# something that the expert never would.
BID_LEEWAY, CARD_LEEWAY = (0.12, 0.008), (0.1, 0.04)
DRAWN_PER_KEPT = 2  # many deals fail to fit the bidding, which is cheap to test
TRIES = 20  # at drawing any deal in which the maker has a natural trump
_PHASES = {Verb.DISCARD: DISCARD, Verb.DEFEND: ANSWER, Verb.PLAY: PLAY}


class Deals(NamedTuple):
    """Deals that fit a view, each played up to the present, in the seats and suits of `form`."""

    form: Canonical
    batch: Batch
    weights: Floats  # how likely each is, given what the others did; they sum to 1
    drawn: Ints  # every deck drawn, before any was weighed

    def mean_and_variance(self, values: Floats) -> tuple[float, float]:
        """Of a value for each deal. The variance is that of the mean."""
        mean, squares = float(values @ self.weights), self.weights**2
        # Where a few deals carry all the weight they can agree by chance, hence the second term.
        return mean, float((values - mean) ** 2 @ squares + squares.sum() ** 2)


def sample(
    view: SeatView, count: int, salt: int = 0, drawn_per_kept: int = DRAWN_PER_KEPT
) -> Deals:
    """Up to `count` weighed deals. Positions that mean the same get the same deals."""
    form = canonical(view)
    rng = np.random.default_rng([salt, *_seed(form.view)])
    for _ in range(TRIES):
        if deals := _weighed(form, draw(form.view, count * drawn_per_kept, rng), count, rng):
            return deals
    raise IllegalError(NO_DEAL_FITS)


def _weighed(form: Canonical, decks: Ints, count: int, rng: np.random.Generator) -> Deals | None:
    """None if a house rule forbids the bidding in every one of `decks`."""
    view, board = form.view, form.view.board
    batch = Batch.dealt(decks, SEATS.index(board.dealer))
    batch.needs, batch.rules = np.array(needs(view))[:, None], rule_bits(board.rules)
    weights: Floats = np.ones(len(decks))
    under_is_open = True
    for phase, actions in groupby(view.actions, lambda action: _PHASES.get(action.verb, BID)):
        if phase == PLAY:
            kept, weights = _thin(weights, count, rng)
            batch = batch.take(kept)
        states, taken = [], []
        for action in actions:
            if action.verb is Verb.UNDER:  # the decks have the swap already
                under_is_open = False
                continue
            if phase == DISCARD and not action.card:
                bits = np.array([BITS[SUITS.index(board.upcard.suit)][card] for card in DECK])
                numbers = bits[decks[:, HAND_SIZE * SEATS.index(board.dealer)]]
            else:
                numbers = np.full(len(batch), number(view, action))
            if (seat := SEATS[batch.turn[0]]) is not view.seat:
                states.append(batch.state.copy())
                taken.append(numbers)
                if phase == BID and not batch.turned_down[0] and seat is not board.went_under:
                    weights = weights * tells.of_first_bid(batch, under_is_open)
            batch.step(numbers)
        if states:  # all of a phase's actions go through the network at once
            chances = _likelihood(Batch(np.hstack(states)), np.hstack(taken))
            weights = weights * chances.reshape(len(states), -1).prod(0)
        if not weights.any():
            return None
    kept, weights = _thin(weights, count, rng)
    return Deals(form, batch.take(kept), weights / weights.sum(), decks)


def _seed(view: SeatView) -> bytes:
    """Each fact is listed, and a rule only if it is on, so that a new field changes no deal."""
    board = view.board
    cards, rules = [board.upcard, *view.dealt, *view.drawn], sorted(board.rules.names)
    facts = [board.dealer, *cards, *view.actions, *needs(view), *rules]
    return hashlib.sha256(",".join(map(str, facts)).encode()).digest()[:8]


def _likelihood(batch: Batch, numbers: Ints) -> Floats:
    """How likely the seat on turn was to take that action in each deal."""
    if batch.phase[0] == ANSWER:
        return tells.of_answer(batch, numbers)
    legal = batch.legal()
    allowed = has_bit(legal, numbers)
    chances = allowed.astype(float)
    if (free := np.flatnonzero(allowed & has_several(legal))).size:
        part = batch.take(free)
        seen = look(part)
        values = np.where(seen.sensible, network.load().values(part, seen), -np.inf)
        slack, odd = BID_LEEWAY if part.phase[0] == BID else CARD_LEEWAY
        keen = np.exp((values - values.max(1, keepdims=True)) / slack)
        odds = (1 - odd) * keen / keen.sum(1)[:, None] + odd / seen.legal.sum(1)[:, None]
        hands, slots = seen.legal.nonzero()
        chances[free] = odds[hands, slots][seen.action(hands, slots) == numbers[free][hands]]
    return chances


def _thin(weights: Floats, count: int, rng: np.random.Generator) -> tuple[Ints, Floats]:
    """Keep at most `count` deals, without bias: a light one is dropped or made heavier."""
    if len(weights) <= count:
        return np.arange(len(weights)), weights
    marks = (np.arange(count) + rng.random()) / count * weights.sum()
    kept, copies = np.unique(weights.cumsum()[:-1].searchsorted(marks), return_counts=True)
    return kept, copies.astype(float)


def play_out(view: SeatView, deals: Deals, actions: Sequence[Action]) -> Floats:
    """What each action comes to in each deal with experts in every seat, in points of worth."""
    size, policy = len(deals.batch), network.load()
    played = [deals.form.action(action) for action in actions if action != MISDEAL]
    batch = Batch(np.hstack([_after(deals, action).state for action in played]))
    ours = batch.play_out(lambda part, _: policy.choose(part))  # the form's seat is South
    results = worth_of_results(view)[ours + 4].reshape(len(played), size)
    if MISDEAL in actions:
        return np.insert(results, actions.index(MISDEAL), worth_of_redeal(view), axis=0)
    return results


def _after(deals: Deals, action: Action) -> Batch:
    batch = Batch(deals.batch.state.copy())
    if action.verb is Verb.UNDER:
        batch.go_under(np.full(len(batch), mask_of(action.cards)))
    else:
        batch.step(np.full(len(batch), number(deals.form.view, action)))
    return batch
