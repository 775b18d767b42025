"""Search: deal the unseen cards in ways that fit a seat's view, and play actions out on them."""

import hashlib
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from table.bots import weights as shipped
from table.bots.batch import Batch
from table.bots.bits import Flags, Ints, has_bit, mask_of
from table.bots.canonical import Canonical, canonical
from table.bots.draws import NO_DEAL_FITS, draw
from table.bots.encoding import layout, needs, number
from table.bots.estimates import worth_of_redeal, worth_of_results
from table.bots.stakes import Floats
from table.bots.weighing import thin, weighed
from table.engine import MISDEAL, SEATS, Action, IllegalError, Seat, SeatView, Verb

# Decks. After a rare bid few fit, and there must be an end to looking.
USUAL_DRAWN_PER_DEAL, MOST_DRAWN_PER_DEAL = 6, 16
NEAR_ENOUGH = 0.6  # of the deals asked for; the last few are not worth another draw
MOST_AT_ONCE = 2048  # decks, which bounds the memory
MOST_IN_VAIN = 8 * MOST_AT_ONCE  # decks, before it is taken that none fits


class Deals(NamedTuple):
    """Deals that fit a view, each played up to the present, in the seats and suits of `form`."""

    form: Canonical
    batch: Batch
    weights: Floats  # how likely each is, given what the others did; they sum to 1
    drawn: Ints  # every deck drawn, before any was weighed

    def hands(self, seat: Seat) -> Flags:
        """What `seat` holds now in each deal, as flags over the cards of the game's deck."""
        board = self.form.view.board
        places = np.array([layout(board)[card] for card in board.rules.deck.cards])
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
    drawn, parts = np.zeros((0, len(view.board.rules.deck.cards)), int), []
    weights: Floats = np.zeros(0)
    while (size := effective_size(weights)) < NEAR_ENOUGH * count:
        if (left := (MOST_DRAWN_PER_DEAL * count if size else MOST_IN_VAIN) - len(drawn)) <= 0:
            break
        decks_per_deal = (len(drawn) + USUAL_DRAWN_PER_DEAL) / (size + 1)
        wanted = max(count, int((count - size) * decks_per_deal))
        decks = draw(form.view, min(wanted, MOST_AT_ONCE, left), rng)
        batch, likelihoods = weighed(form.view, decks, rng, unread)
        drawn, weights = np.vstack([drawn, decks]), np.append(weights, likelihoods)
        parts.append(batch)
    if not weights.any():
        raise IllegalError(NO_DEAL_FITS)
    kept, weights = thin(weights, count, rng)
    return Deals(form, Batch.joined(parts).take(kept), weights / weights.sum(), drawn)


def _seed(view: SeatView) -> bytes:
    """Each fact is listed, and a rule only if it is on, so that a new field changes no deal."""
    board = view.board
    cards, rules = [board.upcard, *view.dealt, *view.drawn], sorted(board.rules.names)
    facts = [board.dealer, *cards, *view.actions, *needs(view), *rules]
    return hashlib.sha256(",".join(map(str, facts)).encode()).digest()[:8]


def points(deals: Deals, actions: Sequence[Action]) -> Ints:
    """What each action comes to in each deal, for the seat's side, with experts in every seat."""
    instinct = shipped.for_rules(deals.form.view.board.rules).instinct
    batch = Batch.joined(_after(deals, deals.form.action(one)) for one in actions)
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
