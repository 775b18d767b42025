"""Policy iteration: play a round, learn from it, and repeat."""

import pickle
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import NamedTuple

import numpy as np
from tqdm import tqdm

from table.bots import weights
from table.bots.network import Instinct, Judgement, Networks
from table.bots.repertoires import REPERTOIRES, STANDARD, WIDE, Repertoire
from table.bots.sight import shapes
from table.bots.stakes import POINTS, Floats, Stakes
from table.bots.weights import Weights
from table.training import selfplay
from table.training.learner import Learner, untrained
from table.training.losses import Examples
from table.training.mimic import mimic_casual

ROUNDS = {STANDARD: 3000, WIDE: 1200}  # as the shipped networks had
ROUNDS_PER_CHECKPOINT = 20
ROUNDS_TO_WARM_UP = 3
RATE_FROM_NOTHING, RATE_FROM_WEIGHTS = 0.0025, 0.0007
STEPS_BEHIND, HANDS_BEHIND = 4000, 10_000  # what weights that a run starts from count for
STEPS_A_ROUND = {"bids": 4, "cards": 10}  # which go through each example about once


class CheckpointError(Exception):
    """The checkpoint cannot carry this run on."""


class Plan(NamedTuple):
    seed: int = 1
    rounds: int | None = None  # for each repertoire, in place of its own `ROUNDS`
    hands: int = 4096  # in a round
    mimic_hands: int = 32000
    judgement: dict[str, tuple[int, ...]] = {"bids": (160, 160, 160), "cards": (320, 256, 192)}
    instinct: dict[str, tuple[int, ...]] = {"bids": (96, 96), "cards": (160, 128, 96)}
    start: Path | None = None  # weights to train on from; their sizes replace those above


class Played(NamedTuple):
    """What one round of hands has to teach."""

    batches: dict[str, Examples]  # for each network
    results: list[int]


class Trainer:
    """Of one repertoire's networks."""

    def __init__(self, repertoire: Repertoire, plan: Plan) -> None:
        self.repertoire, self.plan = repertoire, plan
        self.rounds, self.done = plan.rounds or ROUNDS[repertoire], 0
        self.results: Floats = np.ones(len(POINTS))  # of the latest rounds, for the dealer's side
        shape = shapes(repertoire)
        if plan.start:
            start = weights.load(plan.start)[repertoire]
            self.results += HANDS_BEHIND * start.stakes.odds
            self.learners = {
                (type(player), name): Learner(type(player), shape[name], layers, STEPS_BEHIND)
                for player in start
                for name, layers in player.networks.items()
            }
        else:
            self.learners = {
                (kind, name): Learner(
                    kind, shape[name], untrained(kind, shape[name], widths, plan.seed)
                )
                for kind, sizes in ((Judgement, plan.judgement), (Instinct, plan.instinct))
                for name, widths in sizes.items()
            }
        self.casual = Instinct(mimic_casual(repertoire, plan.mimic_hands, plan.seed))
        self.unlearnt: Played | None = None

    @property
    def weights(self) -> Weights:
        stakes = Stakes(self.results / self.results.sum())
        return Weights(Judgement(self._of(Judgement), stakes), Instinct(self._of(Instinct)))

    def run_round(self) -> None:
        """Learn from one round's hands while the next round's are played, each on its own core."""
        expert, unlearnt = self.weights, self.unlearnt or self._play(self.weights, self.done)
        with ThreadPoolExecutor(1) as other_core:
            next_round = other_core.submit(self._play, expert, self.done + 1)
            self._learn(unlearnt)
        self.unlearnt, self.done = next_round.result(), self.done + 1

    def _play(self, expert: Weights, number: int) -> Played:
        rng, players = np.random.default_rng([self.plan.seed, number]), (expert, self.casual)
        examples, results = selfplay.Round(self.repertoire, *players, self.plan.hands, rng).play()
        batches = {
            name: fresh.in_batches(STEPS_A_ROUND[name], self.plan.hands, rng)
            for name, fresh in examples.items()
        }
        return Played(batches, results)

    def _learn(self, played: Played) -> None:
        self.results = 0.9 * self.results + played.results
        warmth = min(1, (self.done + 1) / ROUNDS_TO_WARM_UP)
        first_rate = RATE_FROM_WEIGHTS if self.plan.start else RATE_FROM_NOTHING
        rate = first_rate * warmth * (1 - self.done / self.rounds)
        for (_, name), learner in self.learners.items():
            learner.fit(played.batches[name], rate)

    def _of(self, kind: type[Instinct]) -> Networks:
        return {name: self.learners[kind, name].layers for name in shapes(self.repertoire)}

    def save(self, checkpoint: Path) -> None:
        partial = checkpoint.with_suffix(".partial")
        partial.write_bytes(pickle.dumps(self))
        partial.replace(checkpoint)

    @classmethod
    def resume(cls, repertoire: Repertoire, plan: Plan, checkpoint: Path) -> "Trainer":
        """Carry on from `checkpoint` if there is one. It is a pickle, so use only your own."""
        if not checkpoint.exists():
            return cls(repertoire, plan)
        try:
            trainer = pickle.loads(checkpoint.read_bytes())
        except (pickle.UnpicklingError, EOFError) as error:
            raise CheckpointError(f"The checkpoint {checkpoint} is damaged: {error}.") from None
        if not isinstance(trainer, cls) or trainer.plan != plan:
            raise CheckpointError(f"The checkpoint {checkpoint} is from a run with other settings.")
        return trainer


def train(plan: Plan, path: Path, repertoires: Sequence[Repertoire] = REPERTOIRES) -> None:
    """Run the rest of `plan` for each, keeping the weights and a checkpoint fresh along the way.

    Until its turn comes, a repertoire keeps the starting weights, or else the shipped ones.
    """
    expert = dict(weights.load(plan.start or weights.SHIPPED))
    for repertoire in repertoires:
        checkpoint = path.with_suffix(f".{repertoire.name}.checkpoint")
        trainer = Trainer.resume(repertoire, plan, checkpoint)
        rounds = range(trainer.done, trainer.rounds)
        for _ in tqdm(rounds, repertoire.name, trainer.rounds, initial=trainer.done):
            trainer.run_round()
            if trainer.done % ROUNDS_PER_CHECKPOINT == 0 or trainer.done == trainer.rounds:
                trainer.save(checkpoint)
                weights.save(expert | {repertoire: trainer.weights}, path)
        expert[repertoire] = trainer.weights
    weights.save(expert, path)
