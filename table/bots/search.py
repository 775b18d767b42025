"""Search: deal the unseen cards in ways that fit a seat's view, and play actions out on them."""

import hashlib
from collections.abc import Sequence
from itertools import groupby
from typing import NamedTuple

import numpy as np

from table.bots import network
from table.bots.batch import BID, DISCARD, HAND_SIZE, PLAY, Batch, needs, number
from table.bots.bits import BITS, Ints, has_several
from table.bots.canonical import Canonical, canonical
from table.bots.estimates import worth_of_results
from table.bots.sight import look
from table.bots.stakes import Floats
from table.engine import DECK, SEATS, SUITS, Action, Phase, SeatView, Verb

# How far from the expert's choice another seat strays, in points, and how often it does
# something that the expert never would.
BID_LEEWAY, CARD_LEEWAY = (0.12, 0.008), (0.1, 0.04)
DRAWN_PER_KEPT = 2  # many deals fail to fit the bidding, which is cheap to test
_PHASES = {Verb.DISCARD: DISCARD, Verb.PLAY: PLAY}


class Deals(NamedTuple):
    """Deals that fit a view, each played up to the present, in the seats and suits of `form`."""

    form: Canonical
    batch: Batch
    weights: Floats  # how likely each is, given what the others did; they sum to 1
    drawn: Ints  # every deck drawn, before any was weighed


def draw(view: SeatView, count: int, rng: np.random.Generator) -> Ints:
    """Decks laid out as `Deal.cards`, drawn evenly from all that the rules allow.

    If another seat picked up the upcard, the first of that seat's cards is its discard.
    """
    board = view.board
    others = [seat for seat in SEATS if seat is not view.seat]
    known = {
        seat: [c for s, c in board.plays if s is seat and c != board.upcard] for seat in others
    }
    known[view.seat] = view.dealt
    hidden = [card for card in view.outstanding() if card != board.upcard]
    discarder = board.dealer if board.picked_up and board.phase is not Phase.DISCARD else None
    room = [HAND_SIZE - len(known[seat]) for seat in others]
    if discarder in others:
        room[others.index(discarder)] -= 1  # the discard is drawn with the undealt cards
    voids = [board.voids(seat) for seat in others]
    fits = np.array([[c.suit_under(board.trump) not in void for void in voids] for c in hidden])
    owners = _share_out(fits, room, count, rng)
    order = np.argsort(owners + rng.random(owners.shape))
    *shares, pile = np.split(np.array([DECK.index(c) for c in hidden])[order], np.cumsum(room), 1)
    undealt, discard = pile[:, :3], pile[:, 3:]
    parts = []
    for seat in SEATS:
        if seat is not view.seat:
            if seat is discarder:
                parts.append(discard)
            parts.append(shares[others.index(seat)])
        parts.append(np.tile(np.array([DECK.index(c) for c in known[seat]], int), (count, 1)))
    return np.hstack([*parts, np.full((count, 1), DECK.index(board.upcard)), undealt])


def _share_out(fits: Ints, room: list[int], count: int, rng: np.random.Generator) -> Ints:
    """Give each card to one of three seats, or to the undealt pile (3), filling every seat."""
    # ways[i][room left + 1] counts the ways to place the cards from i on; index 0 stays empty.
    ways = np.zeros((len(fits) + 1, *(size + 2 for size in room)))
    ways[-1, 1, 1, 1] = 1
    for at in reversed(range(len(fits))):
        ways[at] = ways[at + 1]
        for seat in np.flatnonzero(fits[at]):
            ways[at].swapaxes(0, seat)[1:] += ways[at + 1].swapaxes(0, seat)[:-1]
    strides = np.array([*ways.strides[1:], 0]) // ways.itemsize
    left = np.full(count, ways[0].size - 1)
    owners = np.zeros((count, len(fits)), int)
    for at, fit in enumerate(fits):
        may_own = np.append(fit, True)[:, None]  # the pile takes any card
        ways_after = ways[at + 1].ravel()[left - strides[:, None]]
        odds = (ways_after * may_own).cumsum(0)
        owners[:, at] = (odds <= rng.random(count) * odds[-1]).sum(0)
        left -= strides[owners[:, at]]
    return owners


def sample(view: SeatView, count: int, salt: int = 0) -> Deals:
    """Up to `count` weighed deals. Positions that mean the same get the same deals."""
    form = canonical(view)
    view, board = form.view, form.view.board
    rng = np.random.default_rng([salt, *_seed(view)])
    decks = draw(view, count * DRAWN_PER_KEPT, rng)
    batch = Batch.dealt(decks, SEATS.index(board.dealer))
    batch.needs, batch.stick = np.array(needs(view))[:, None], board.rules.stick_the_dealer
    weights: Floats = np.ones(len(decks))
    for phase, actions in groupby(view.actions, lambda action: _PHASES.get(action.verb, BID)):
        if phase == PLAY:
            kept, weights = _thin(weights, count, rng)
            batch = batch.take(kept)
        states, taken = [], []
        for action in actions:
            if phase == DISCARD and not action.card:
                bits = np.array([BITS[SUITS.index(board.upcard.suit)][card] for card in DECK])
                numbers = bits[decks[:, HAND_SIZE * SEATS.index(board.dealer)]]
            else:
                numbers = np.full(len(batch), number(view, action))
            if SEATS[batch.turn[0]] is not view.seat:
                states.append(batch.state.copy())
                taken.append(numbers)
            batch.step(numbers)
        if states:  # all of a phase's actions go through the network at once
            chances = _likelihood(Batch(np.hstack(states)), np.hstack(taken))
            weights = weights * chances.reshape(len(states), -1).prod(0)
    kept, weights = _thin(weights, count, rng)
    return Deals(form, batch.take(kept), weights / weights.sum(), decks)


def _seed(view: SeatView) -> bytes:
    """Each fact is listed, and a rule only if it is on, so that a new field changes no deal."""
    board = view.board
    rules = sorted(name for name, on in board.rules._asdict().items() if on)
    facts = [board.dealer, board.upcard, *view.dealt, *view.actions, *needs(view), *rules]
    return hashlib.sha256(",".join(map(str, facts)).encode()).digest()[:8]


def _likelihood(batch: Batch, numbers: Ints) -> Floats:
    """How likely the seat on turn was to take that action in each deal."""
    chances = np.ones(len(batch))
    if (free := np.flatnonzero(has_several(batch.legal()))).size:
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
    form, size, policy = deals.form, len(deals.batch), network.load()
    batch = deals.batch.take(np.tile(np.arange(size), len(actions)))
    batch.step(np.repeat([number(form.view, form.action(action)) for action in actions], size))
    ours = batch.play_out(lambda part, _: policy.choose(part))  # the form's seat is South
    return worth_of_results(view)[ours + 4].reshape(len(actions), size)
