"""Hands of self-play, with each choice labelled by playing its alternatives out."""

from typing import NamedTuple

import numpy as np

from table.bots.batch import BID, Batch, rule_bits
from table.bots.bits import Flags, Ints, bit, has_bit, has_several, only_if, side_of
from table.bots.network import Policy, best
from table.bots.sight import Sight, look
from table.bots.stakes import Floats
from table.engine import Rules
from table.training.learner import UNTRIED, Examples

WITH_SCORE, STICK_THE_DEALER, MIXED_TABLES = 0.5, 0.2, 0.35


class Curiosity(NamedTuple):
    temperature: float  # of the action taken, in points
    random: float  # the chance of taking any legal action instead
    reach: float  # an action this far behind the best is played out about a third of the time
    floor: float  # the least chance that an action is played out


BIDS, CARDS = Curiosity(0.04, 0.005, 0.3, 0.06), Curiosity(0.015, 0.02, 0.2, 0.1)


class Choices(NamedTuple):
    """One step's choices, waiting for their results."""

    name: str
    hands: Ints
    seen: Sight
    sign: Ints  # from North-South's points to the actor's
    best: Ints
    taken: Ints
    tried: Flags


def deal(count: int, rng: np.random.Generator) -> Batch:
    decks = rng.permuted(np.tile(np.arange(24), (count, 1)), axis=1)
    batch = Batch.dealt(decks, rng.integers(4, size=count))
    target = rng.choice([5, 10, 10], count)
    needs = rng.integers(1, target + 1, (2, count))
    has_score = rng.random(count) < WITH_SCORE
    batch.needs = only_if(has_score, needs)
    stick = rng.random(count) < STICK_THE_DEALER
    batch.rules = only_if(stick, rule_bits(Rules(stick_the_dealer=True)))
    return batch


def _sign(seat: Ints) -> Ints:
    """What turns North-South's points into those of `seat`'s side."""
    return np.where(side_of(seat), -1, 1)


class Round:
    """Some seats are played by `casual`, so that the expert cannot lean on private signals."""

    def __init__(
        self, expert: Policy, casual: Policy, count: int, rng: np.random.Generator
    ) -> None:
        self.expert, self.casual, self.rng = expert, casual, rng
        self.batch = deal(count, rng)
        any_seats = rng.integers(bit(4), size=count)  # a bit for each seat
        mixed = rng.random(count) < MIXED_TABLES
        self.casual_seats = only_if(mixed, any_seats)
        self.choices: list[Choices] = []
        self.branches: list[Batch] = []

    def play(self) -> tuple[dict[str, Examples], Ints]:
        """Examples for each network, and the dealer's side's points where all four were experts."""
        points = self.batch.play_out(self._explore)
        hands = np.concatenate([step.hands[step.tried.nonzero()[0]] for step in self.choices])
        branches = Batch(np.concatenate([branch.state for branch in self.branches], axis=1))
        outcomes = branches.play_out(lambda part, places: self._greedy(part, hands[places]))
        examples: dict[str, list[Examples]] = {"bids": [], "cards": []}
        # Going backwards, `points` is what best play makes of the rest of each hand, so the action
        # that was taken needs no playing out of its own.
        for step in reversed(self.choices):
            rows, cut = np.arange(len(step.hands)), len(outcomes) - step.tried.sum()
            table = np.full((len(rows), step.tried.shape[1] + 1), UNTRIED, np.int8)
            table[:, :-1][step.tried] = outcomes[cut:] * step.sign[step.tried.nonzero()[0]]
            table[rows, step.taken] = points[step.hands] * step.sign
            table[:, -1] = table[rows, step.best]
            points[step.hands], outcomes = table[:, -1] * step.sign, outcomes[:cut]
            kept = step.tried.any(1)
            examples[step.name].append(
                Examples(step.seen.words[kept], step.seen.ladder[kept], table[kept])
            )
        dealers_points = (points * _sign(self.batch.dealer))[self.casual_seats == 0]
        return {name: Examples.join(parts) for name, parts in examples.items()}, dealers_points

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
        name, curiosity = ("bids", BIDS) if part.phase[0] == BID else ("cards", CARDS)
        seen, rows, rng = look(part), np.arange(len(part)), self.rng
        values = self.expert.values(part, seen)
        top, noise = best(values, seen.sensible), rng.gumbel(size=values.shape)
        taken = np.where(
            rng.random(len(part)) < curiosity.random,
            best(noise, seen.legal),
            best(values + curiosity.temperature * noise, seen.sensible),
        )
        gap: Floats = np.abs(values[rows, top, None] - values)
        interest = np.where(seen.sensible, np.exp(-gap / curiosity.reach), 0)
        chance = np.maximum(interest, curiosity.floor)
        tried = seen.legal & (rng.random(values.shape) < chance)
        tried[rows, top] = True
        tried[rows, taken] = False
        if tried.any():
            branch = part.take(tried.nonzero()[0])
            branch.step(seen.action(*tried.nonzero()))
            self.branches.append(branch)
        self.choices.append(Choices(name, hands, seen, _sign(part.turn), top, taken, tried))
        return seen.action(rows, taken)
