"""How likely each possible deal makes what the other seats were seen to do."""

from itertools import groupby

import numpy as np

from table.bots import bits, repertoires
from table.bots import weights as shipped
from table.bots.batch import ANSWER, BID, BLIND, DISCARD, GIFT, PLAY, SPARE, Batch
from table.bots.bits import MASK_WIDTH, Ints, bit, has_bit, has_several, only_if
from table.bots.draws import unsettled
from table.bots.encoding import layout, needs, number
from table.bots.sight import look, put_away
from table.bots.stakes import Floats
from table.engine import HAND_SIZE, SEATS, Action, Board, SeatView, Verb

# How far from the expert's choice another seat strays, in points, and how often it does
# something that the expert never would.
_WITH_A_BID, _WITH_A_CARD = (0.12, 0.008), (0.1, 0.04)
# A defender with many trumps leaves so few sound lone bids that the usual share of wild ones would
# crowd them out, and tempt it to defend alone.
_OF_A_LONER = (0.12, 0.0005)
_PHASES = {Verb.DISCARD: DISCARD, Verb.GIVE: GIFT, Verb.DEFEND: ANSWER, Verb.PLAY: PLAY}


def weighed(
    view: SeatView, decks: Ints, rng: np.random.Generator, unread: int | None
) -> tuple[Batch, Floats]:
    """Those of `decks` that are worth keeping, each played up to the present, and their weights."""
    board = view.board
    batch = Batch.dealt(decks, SEATS.index(board.dealer), [board.rules])
    batch.needs = np.array(needs(view))[:, None]
    weights: Floats = np.ones(len(decks))
    for phase, steps in groupby(enumerate(view.actions), lambda at: _PHASES.get(at[1].verb, BID)):
        if phase == PLAY:  # bids are cheap to weigh and cards are not, so drop the unlikely now
            kept, weights = thin(weights, len(weights) // 2 + 1, rng)
            batch = batch.take(kept)
        if not weights.any():  # a house rule forbids what was done in all of them
            return batch.take(np.zeros(0, int)), np.zeros(0)
        states, taken = [], []
        for step, action in steps:
            seat = SEATS[batch.turn[0]]
            if action.verb is Verb.UNDER:  # the decks have the swap already
                batch.under, batch.buried = bit(batch.turn), batch.kitty
                continue
            if _is_face_down(action) and (phase == GIFT or seat in unsettled(board)):
                weights = weights * _guess_and_step(batch, board, rng)
                continue
            if _is_face_down(action):
                dropped = decks[:, HAND_SIZE * SEATS.index(seat)]
                numbers = bits.place_of(bits.CARD_MASKS[batch.deck, batch.trump, dropped])
            else:
                numbers = np.full(len(batch), number(view, action))
            if seat is not view.seat and step != unread and batch.phase[0] != BLIND:
                states.append(Batch(batch.state.copy()))
                taken.append(numbers)
            batch.step(numbers)
        if states:  # all of a phase's actions go through the network at once
            leeway = _WITH_A_BID if phase in (BID, ANSWER) else _WITH_A_CARD
            leeway = _OF_A_LONER if board.answering and phase == BID else leeway
            chances = _likelihood(Batch.joined(states), np.hstack(taken), leeway)
            weights = weights * chances.reshape(len(states), -1).prod(0)
    return batch, weights


def thin(weights: Floats, count: int, rng: np.random.Generator) -> tuple[Ints, Floats]:
    """Keep at most `count` deals, without bias: a light one is dropped or made heavier."""
    share = weights.sum() / count
    marks = (np.arange(count) + rng.random()) * share
    kept, copies = np.unique(weights.cumsum()[:-1].searchsorted(marks), return_counts=True)
    return kept, copies * share


def _is_face_down(action: Action) -> bool:
    return action.verb in (Verb.DISCARD, Verb.GIVE) and not action.card


def _guess_and_step(batch: Batch, board: Board, rng: np.random.Generator) -> Floats:
    """Pick the face-down card as the expert might, among those that fit the play since.

    Returns the chance that it would have picked any of those.
    """
    fitting = has_bit(_fitting(batch, board)[:, None], np.arange(MASK_WIDTH))
    running = (_odds(batch, _WITH_A_CARD) * fitting).cumsum(1)
    chances: Floats = running[:, -1]
    picked = (running > (rng.random(len(batch)) * chances)[:, None]).argmax(1)
    batch.step(np.where(chances > 0, picked, bits.place_of(_any_one(batch.legal()))))
    return chances


def _any_one(mask: Ints) -> Ints:
    return mask & -mask


def _fitting(batch: Batch, board: Board) -> Ints:
    """The cards that the seat on turn can have passed or discarded, given the tricks."""
    phase, held, places = batch.phase[0], batch.own(batch.held), layout(board)
    seat = SEATS[batch.maker[0] if phase == GIFT else batch.turn[0]]
    played = sum(bit(places[card]) for player, card in board.plays if player is seat)
    lacking = [
        at for card, at in places.items() if card.suit_under(board.trump) in board.voids(seat)
    ]
    is_last_chance = phase == SPARE or not (seat is board.maker and board.card_passed)
    if phase == GIFT:
        must_go, may_go = held & played, held
    else:
        may_go = held & ~played
        must_go = may_go & (sum(map(bit, lacking)) if is_last_chance else 0)
    return np.where(must_go, only_if(~has_several(must_go), must_go), may_go)


def _likelihood(batch: Batch, numbers: Ints, leeway: tuple[float, float]) -> Floats:
    """How likely the seat on turn was to take that action in each deal."""
    legal = batch.legal()
    allowed = has_bit(legal, numbers)
    chances = allowed.astype(float)
    if (free := np.flatnonzero(allowed & has_several(legal))).size:
        part, same = _distinct(batch.take(free))
        chances[free] = _odds(part, leeway)[same, numbers[free]]
    return chances


def _odds(batch: Batch, leeway: tuple[float, float]) -> Floats:
    """Each action's chance, by hand and the action's number."""
    (slack, odd), seen = leeway, look(batch)
    instinct = shipped.load()[repertoires.of_batch(batch)].instinct
    values = np.where(seen.sensible, instinct.values(batch, seen), -np.inf)
    keen = np.exp((values - values.max(1, keepdims=True)) / slack)
    odds = (1 - odd) * keen / keen.sum(1)[:, None] + odd / seen.legal.sum(1)[:, None]
    hands, slots = seen.legal.nonzero()
    by_action = np.zeros((len(batch), MASK_WIDTH))
    by_action[hands, seen.action(hands, slots)] = odds[hands, slots]
    return by_action


def _distinct(batch: Batch) -> tuple[Batch, Ints]:
    """One of each set of turns that look the same to their seat, and which stands for each.

    Every deal has had the same actions, so a seat's own cards and the passes tell which turn it is.
    """
    held, away = (
        np.unique(cards, return_inverse=True)[1]
        for cards in (batch.own(batch.held), put_away(batch))
    )
    facts = [held, away, batch.turn, batch.passes]
    turns = np.ravel_multi_index(facts, [fact.max() + 1 for fact in facts])
    _, firsts, same = np.unique(turns, return_index=True, return_inverse=True)
    return batch.take(firsts), same
