"""Search: deal the unseen cards in ways that fit a seat's view, and play actions out on them."""

import hashlib
from collections.abc import Sequence
from itertools import groupby
from typing import NamedTuple

import numpy as np

from table.bots import weights as shipped
from table.bots.batch import ANSWER, BID, DISCARD, HAND_SIZE, PLAY, UPCARD_PLACE, Batch
from table.bots.bits import BITS, DECK_BITS, Flags, Ints, bit, has_bit, has_several, mask_of
from table.bots.canonical import Canonical, canonical
from table.bots.draws import NO_DEAL_FITS, draw
from table.bots.encoding import needs, number, rule_bits
from table.bots.estimates import worth_of_redeal, worth_of_results
from table.bots.sight import WORD, look, put_away
from table.bots.stakes import Floats
from table.engine import DECK, MISDEAL, SEATS, SUITS, Action, IllegalError, Seat, SeatView, Verb

# How far from the expert's choice another seat strays, in points, and how often it does
# something that the expert never would.
LEEWAYS = {BID: (0.12, 0.008), DISCARD: (0.1, 0.04), ANSWER: (0.12, 0.008), PLAY: (0.1, 0.04)}
# A defender with many trumps leaves so few sound lone bids that the usual share of wild ones would
# crowd them out, and tempt it to defend alone.
LEEWAY_OF_A_LONER = (0.12, 0.0005)
# Decks. After a rare bid few fit, and there must be an end to looking.
USUAL_DRAWN_PER_DEAL, MOST_DRAWN_PER_DEAL = 6, 16
NEAR_ENOUGH = 0.6  # of the deals asked for; the last few are not worth another draw
MOST_AT_ONCE = 2048  # decks, which bounds the memory
_PHASES = {Verb.DISCARD: DISCARD, Verb.DEFEND: ANSWER, Verb.PLAY: PLAY}


class Deals(NamedTuple):
    """Deals that fit a view, each played up to the present, in the seats and suits of `form`."""

    form: Canonical
    batch: Batch
    weights: Floats  # how likely each is, given what the others did; they sum to 1
    drawn: Ints  # every deck drawn, before any was weighed

    def hands(self, seat: Seat) -> Flags:
        """What `seat` holds now in each deal, as flags over `DECK`."""
        trump = self.form.view.board.trump
        layout = BITS[SUITS.index(trump)] if trump else DECK_BITS
        places = np.array([layout[card] for card in DECK])
        return has_bit(self.batch.held[SEATS.index(seat)][:, None], places)


def effective_size(weights: Floats) -> float:
    """How many deals of equal weight would tell as much."""
    return float(weights.sum() ** 2 / (weights @ weights)) if weights.any() else 0.0


def sample(view: SeatView, count: int, salt: int = 0, unread: int | None = None) -> Deals:
    """Up to `count` weighed deals, from enough decks that a few cannot carry all the weight.

    Positions that mean the same get the same deals. The action at step `unread`, if one is
    given, is taken as made at random.
    """
    form = canonical(view)
    rng = np.random.default_rng([salt, *_seed(form.view)])
    drawn, states = np.zeros((0, len(DECK)), int), []
    weights: Floats = np.zeros(0)
    most = MOST_DRAWN_PER_DEAL * count
    while (size := effective_size(weights)) < NEAR_ENOUGH * count and len(drawn) < most:
        decks_per_deal = (len(drawn) + USUAL_DRAWN_PER_DEAL) / (size + 1)
        wanted = max(count, int((count - size) * decks_per_deal))
        decks = draw(form.view, min(wanted, MOST_AT_ONCE, most - len(drawn)), rng)
        batch, likelihoods = _weighed(form.view, decks, rng, unread)
        drawn, weights = np.vstack([drawn, decks]), np.append(weights, likelihoods)
        states.append(batch.state)
    if not weights.any():
        raise IllegalError(NO_DEAL_FITS)
    kept, weights = _thin(weights, count, rng)
    return Deals(form, Batch(np.hstack(states)).take(kept), weights / weights.sum(), drawn)


def _weighed(
    view: SeatView, decks: Ints, rng: np.random.Generator, unread: int | None
) -> tuple[Batch, Floats]:
    """Those of `decks` that are worth keeping, and how likely each makes what the others did."""
    board = view.board
    batch = Batch.dealt(decks, SEATS.index(board.dealer))
    batch.needs, batch.rules = np.array(needs(view))[:, None], rule_bits(board.rules)
    weights: Floats = np.ones(len(decks))
    for phase, steps in groupby(enumerate(view.actions), lambda at: _PHASES.get(at[1].verb, BID)):
        if phase == PLAY:  # bids are cheap to weigh and cards are not, so drop the unlikely now
            kept, weights = _thin(weights, len(weights) // 2 + 1, rng)
            batch = batch.take(kept)
        if not weights.any():  # a house rule forbids the bidding in all of them
            return batch.take(np.zeros(0, int)), np.zeros(0)
        states, taken = [], []
        for step, action in steps:
            if action.verb is Verb.UNDER:  # the decks have the swap already
                batch.under, batch.buried = (
                    bit(batch.turn),
                    bit(decks[:, UPCARD_PLACE + 1 :]).sum(1),
                )
                continue
            if phase == DISCARD and not action.card:
                bits = np.array([BITS[SUITS.index(board.upcard.suit)][card] for card in DECK])
                numbers = bits[decks[:, HAND_SIZE * SEATS.index(board.dealer)]]
            else:
                numbers = np.full(len(batch), number(view, action))
            if SEATS[batch.turn[0]] is not view.seat and step != unread:
                states.append(batch.state.copy())
                taken.append(numbers)
            batch.step(numbers)
        if states:  # all of a phase's actions go through the network at once
            leeway = LEEWAY_OF_A_LONER if board.answering and phase == BID else LEEWAYS[phase]
            chances = _likelihood(Batch(np.hstack(states)), np.hstack(taken), *leeway)
            weights = weights * chances.reshape(len(states), -1).prod(0)
    return batch, weights


def _seed(view: SeatView) -> bytes:
    """Each fact is listed, and a rule only if it is on, so that a new field changes no deal."""
    board = view.board
    cards, rules = [board.upcard, *view.dealt, *view.drawn], sorted(board.rules.names)
    facts = [board.dealer, *cards, *view.actions, *needs(view), *rules]
    return hashlib.sha256(",".join(map(str, facts)).encode()).digest()[:8]


def _likelihood(batch: Batch, numbers: Ints, slack: float, odd: float) -> Floats:
    """How likely the seat on turn was to take that action in each deal."""
    legal = batch.legal()
    allowed = has_bit(legal, numbers)
    chances = allowed.astype(float)
    if (free := np.flatnonzero(allowed & has_several(legal))).size:
        part, same = _distinct(batch.take(free))
        seen = look(part)
        values = np.where(seen.sensible, shipped.load().instinct.values(part, seen), -np.inf)
        keen = np.exp((values - values.max(1, keepdims=True)) / slack)
        odds = (1 - odd) * keen / keen.sum(1)[:, None] + odd / seen.legal.sum(1)[:, None]
        hands, slots = seen.legal.nonzero()
        by_action = np.zeros((len(part), WORD))
        by_action[hands, seen.action(hands, slots)] = odds[hands, slots]
        chances[free] = by_action[same, numbers[free]]
    return chances


def _distinct(batch: Batch) -> tuple[Batch, Ints]:
    """One of each set of turns that look the same to their seat, and which stands for each.

    Late in the play a seat can hold few hands, and its cards alone tell which turn it is.
    """
    if batch.phase[0] != PLAY:
        return batch, np.arange(len(batch))
    known = (batch.own(batch.held).astype(np.int64) << WORD) | put_away(batch)
    _, firsts, same = np.unique(known, return_index=True, return_inverse=True)
    return batch.take(firsts), same


def _thin(weights: Floats, count: int, rng: np.random.Generator) -> tuple[Ints, Floats]:
    """Keep at most `count` deals, without bias: a light one is dropped or made heavier."""
    share = weights.sum() / count
    marks = (np.arange(count) + rng.random()) * share
    kept, copies = np.unique(weights.cumsum()[:-1].searchsorted(marks), return_counts=True)
    return kept, copies * share


def points(deals: Deals, actions: Sequence[Action]) -> Ints:
    """What each action comes to in each deal, for the seat's side, with experts in every seat."""
    instinct = shipped.load().instinct
    batch = Batch(np.hstack([_after(deals, deals.form.action(one)).state for one in actions]))
    ours = batch.play_out(lambda part, _: instinct.choose(part))  # the form's seat is South
    return ours.reshape(len(actions), -1)


def play_out(view: SeatView, deals: Deals, actions: Sequence[Action]) -> Floats:
    """The same, as `Stakes.worth` counts points."""
    results = worth_of_results(view)[points(deals, actions) + 4]
    if MISDEAL in actions:
        results[actions.index(MISDEAL)] = worth_of_redeal(view)
    return results


def _after(deals: Deals, action: Action) -> Batch:
    batch = Batch(deals.batch.state.copy())
    if action.verb is Verb.UNDER:
        batch.go_under(np.full(len(batch), mask_of(action.cards)))
    else:
        batch.step(np.full(len(batch), number(deals.form.view, action)))
    return batch
