"""Hands of self-play, with each choice labelled by playing its alternatives out."""

from typing import NamedTuple

import numpy as np

from table.bots.batch import ANSWER, BID, BLIND, DISCARD, GIFT, OVER, PLAY, SPARE, Batch
from table.bots.bits import Flags, Ints, bit, has_bit, has_several, only_if, side_of
from table.bots.network import Instinct, best, name_for
from table.bots.repertoires import Repertoire
from table.bots.sight import Sight, look
from table.bots.stakes import Floats
from table.bots.weights import Weights
from table.training.dealing import deal
from table.training.losses import NOT_CONSIDERED, UNTRIED, Examples

MIXED_TABLES = 0.35
# Lone hands and those with no trump are rare, so more deals are bid to find some, and those are
# played too. Their bids teach nothing, since the hands were picked for them.
DEALS_TO_SIFT, MOST_SIFTED = 2, 0.4  # for each ordinary hand


class Curiosity(NamedTuple):
    temperature: float  # of the action taken, in points
    random: float  # the chance of taking any legal action instead
    reach: float  # an action this far behind the best is played out about a third of the time
    floor: float  # the least chance that an action is played out


_CARDS = Curiosity(0.015, 0.02, 0.2, 0.1)
# Defending alone is seldom right, so it takes much curiosity to learn how to play it.
CURIOSITY = {
    BID: Curiosity(0.04, 0.01, 0.3, 0.06),
    ANSWER: Curiosity(0.2, 0.1, 1.0, 0.3),
    DISCARD: _CARDS,
    GIFT: _CARDS,
    SPARE: _CARDS,
    PLAY: _CARDS,
}


class Choices(NamedTuple):
    """One step's choices, waiting for their results."""

    name: str
    hands: Ints
    seen: Sight
    values: Floats
    sign: Ints  # from North-South's points to the actor's
    best: Ints
    taken: Ints
    tried: Flags


def _sign(seat: Ints) -> Ints:
    """What turns North-South's points into those of `seat`'s side."""
    return np.where(side_of(seat), -1, 1)


class Round:
    """Some seats are played by `casual`, so that the expert cannot lean on private signals."""

    def __init__(
        self,
        repertoire: Repertoire,
        expert: Weights,
        casual: Instinct,
        count: int,
        rng: np.random.Generator,
    ) -> None:
        self.expert, self.casual, self.count, self.rng = expert, casual, count, rng
        dealt = deal(repertoire, count * (1 + DEALS_TO_SIFT), rng)
        any_seats = rng.integers(bit(4), size=len(dealt))  # a bit for each seat
        self.casual_seats = only_if(rng.random(len(dealt)) < MIXED_TABLES, any_seats)
        ordinary, further = np.split(np.arange(len(dealt)), [count])
        bid = dealt.take(further)
        bid.play_until(DISCARD, lambda part, places: self._greedy(part, further[places]))
        is_rare = (bid.phase != OVER) & (bid.alone | ~bid.has_trumps)
        rare = np.flatnonzero(is_rare)[: int(MOST_SIFTED * count)]
        self.batch = Batch.joined([dealt.take(ordinary), bid.take(rare)])
        self.casual_seats = self.casual_seats[np.append(ordinary, further[rare])]
        self.choices: list[Choices] = []
        self.branches: list[Batch] = []

    def play(self) -> tuple[dict[str, Examples], list[int]]:
        """Examples for each network, and how often a dealer's side netted -4, -3 and so on."""
        points = self.batch.play_out(self._explore)
        hands = np.concatenate([step.hands[step.tried.nonzero()[0]] for step in self.choices])
        branches = Batch.joined(self.branches)
        self.branches.clear()
        outcomes = branches.play_out(lambda part, places: self._greedy(part, hands[places]))
        examples: dict[str, list[Examples]] = {"bids": [], "cards": []}
        # Going backwards, `points` is what best play makes of the rest of each hand, so the action
        # that was taken needs no playing out of its own.
        for step in reversed(self.choices):
            rows, cut = np.arange(len(step.hands)), len(outcomes) - int(step.tried.sum())
            table, tried = np.full(step.tried.shape, UNTRIED, np.int8), step.tried.nonzero()
            table[tried] = outcomes[cut:] * step.sign[tried[0]]
            table[rows, step.taken] = points[step.hands] * step.sign
            points[step.hands], outcomes = table[rows, step.best] * step.sign, outcomes[:cut]
            values = np.where(step.seen.sensible, step.values, np.float32(NOT_CONSIDERED))
            found = Examples(step.seen.words, step.seen.ladder, table, values)
            examples[step.name].append(found.take(np.flatnonzero(step.tried.any(1))))
        among_experts = self.casual_seats[: self.count] == 0
        dealers_points = (points * _sign(self.batch.dealer))[: self.count][among_experts]
        results = [int((dealers_points == net).sum()) for net in range(-4, 5)]
        return {name: Examples.join(parts) for name, parts in examples.items()}, results

    def _is_casual(self, part: Batch, hands: Ints) -> Flags:
        return has_bit(self.casual_seats[hands], part.turn)

    def _greedy(self, part: Batch, hands: Ints) -> Ints:
        actions, casual = np.zeros(len(part), np.int64), self._is_casual(part, hands)
        for policy, seats in ((self.casual, casual), (self.expert.instinct, ~casual)):
            if seats.any():
                actions[seats] = policy.choose(part.take(np.flatnonzero(seats)))
        return actions

    def _explore(self, part: Batch, hands: Ints) -> Ints:
        actions = np.zeros(len(part), np.int64)
        free = ~self._is_casual(part, hands) & has_several(part.legal()) & (part.phase != BLIND)
        if not free.all():
            actions[~free] = self._greedy(part.take(np.flatnonzero(~free)), hands[~free])
        if free.any():
            actions[free] = self._branch(part.take(np.flatnonzero(free)), hands[free])
        return actions

    def _branch(self, part: Batch, hands: Ints) -> Ints:
        name, curiosity = name_for(part), CURIOSITY[int(part.phase[0])]
        seen, rows, rng = look(part), np.arange(len(part)), self.rng
        values = self.expert.judgement.values(part, seen)
        top = best(values, seen.sensible)
        noise = rng.gumbel(size=values.shape)
        taken = np.where(
            rng.random(len(part)) < curiosity.random,
            best(noise, seen.legal),
            best(values + curiosity.temperature * noise, seen.sensible),
        )
        gap: Floats = np.abs(values[rows, top][:, None] - values)
        interest = np.where(seen.sensible, np.exp(-gap / curiosity.reach), 0)
        chance = np.maximum(interest, curiosity.floor)
        tried = seen.legal & (rng.random(values.shape) < chance)
        tried[rows, top] = True
        tried[rows, taken] = False
        if tried.any():
            branch = part.take(tried.nonzero()[0])
            branch.step(seen.action(*tried.nonzero()))
            self.branches.append(branch)
        self.choices.append(Choices(name, hands, seen, values, _sign(part.turn), top, taken, tried))
        return seen.action(rows, taken)
