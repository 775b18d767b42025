"""Hands of self-play, with each choice labelled by playing its alternatives out."""

from typing import NamedTuple

import numpy as np

from table.bots.batch import ANSWER, BID, DISCARD, PLAY, Batch
from table.bots.bits import Flags, Ints, bit, has_bit, has_several, only_if, side_of
from table.bots.network import Instinct, Judgement, best, name_for
from table.bots.sight import Sight, look
from table.bots.stakes import Floats
from table.engine import DECK, Rules
from table.training.losses import NOT_CONSIDERED, UNTRIED, Examples

WITH_SCORE, WITH_HOUSE_RULES, MIXED_TABLES = 0.5, 0.45, 0.35
# How often each is on, in a hand that has house rules.
RULE_SHARES = [0.45 if rule == "stick_the_dealer" else 0.3 for rule in Rules._fields]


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


def deal(count: int, rng: np.random.Generator) -> Batch:
    decks = np.argsort(rng.random((count, len(DECK))))
    batch = Batch.dealt(decks, rng.integers(4, size=count))
    target = np.where(rng.random(count) < 0.3, 5, 10)
    needs = 1 + (rng.random((2, count)) * target).astype(np.int32)
    has_score = rng.random(count) < WITH_SCORE
    batch.needs = only_if(has_score, needs)
    for place, share in enumerate(RULE_SHARES):
        batch.rules |= only_if(rng.random(count) < share, bit(place))
    batch.rules = only_if(rng.random(count) < WITH_HOUSE_RULES, batch.rules)
    return batch


def _sign(seat: Ints) -> Ints:
    """What turns North-South's points into those of `seat`'s side."""
    return np.where(side_of(seat), -1, 1)


class Round:
    """Some seats are played by `casual`, so that the expert cannot lean on private signals."""

    def __init__(
        self, expert: Judgement, casual: Instinct, count: int, rng: np.random.Generator
    ) -> None:
        self.expert, self.casual, self.rng = expert, casual, rng
        self.batch = deal(count, rng)
        any_seats = rng.integers(bit(4), size=count)  # a bit for each seat
        mixed = rng.random(count) < MIXED_TABLES
        self.casual_seats = only_if(mixed, any_seats)
        self.choices: list[Choices] = []
        self.branches: list[Batch] = []

    def play(self) -> tuple[dict[str, Examples], list[int]]:
        """Examples for each network, and how often a dealer's side netted -4, -3 and so on."""
        points = self.batch.play_out(self._explore)
        hands = np.concatenate([step.hands[step.tried.nonzero()[0]] for step in self.choices])
        branches = Batch(np.concatenate([branch.state for branch in self.branches], axis=1))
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
        among_experts = (self.casual_seats == 0) & (self.batch.rules == 0)
        dealers_points = (points * _sign(self.batch.dealer))[among_experts]
        results = [int((dealers_points == net).sum()) for net in range(-4, 5)]
        return {name: Examples.join(parts) for name, parts in examples.items()}, results

    def _is_casual(self, part: Batch, hands: Ints) -> Flags:
        return has_bit(self.casual_seats[hands], part.turn)

    def _greedy(self, part: Batch, hands: Ints) -> Ints:
        actions, casual = np.zeros(len(part), np.int32), self._is_casual(part, hands)
        for policy, seats in ((self.casual, casual), (self.expert, ~casual)):
            if seats.any():
                actions[seats] = policy.choose(part.take(np.flatnonzero(seats)))
        return actions

    def _explore(self, part: Batch, hands: Ints) -> Ints:
        actions = np.zeros(len(part), np.int32)
        free = ~self._is_casual(part, hands) & has_several(part.legal())
        if not free.all():
            actions[~free] = self._greedy(part.take(np.flatnonzero(~free)), hands[~free])
        if free.any():
            actions[free] = self._branch(part.take(np.flatnonzero(free)), hands[free])
        return actions

    def _branch(self, part: Batch, hands: Ints) -> Ints:
        name, curiosity = name_for(part), CURIOSITY[int(part.phase[0])]
        seen, rows, rng = look(part), np.arange(len(part)), self.rng
        values = self.expert.values(part, seen)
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
