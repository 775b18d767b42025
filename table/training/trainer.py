"""Policy iteration: play a round, learn from it, and repeat."""

import pickle
from pathlib import Path
from typing import NamedTuple

import numpy as np
from tqdm import tqdm

from table.bots.network import Instinct, Judgement, Networks
from table.bots.stakes import POINTS, Floats, Stakes
from table.bots.weights import Weights, load
from table.training import selfplay
from table.training.learner import Learner, untrained
from table.training.mimic import mimic_casual

ROUNDS_PER_CHECKPOINT = 20
ROUNDS_TO_WARM_UP = 3
STEPS_BEHIND, HANDS_BEHIND = 4000, 10_000  # what weights that a run starts from count for
STEPS_A_ROUND = {"bids": 4, "cards": 8}  # which go through each example once or twice


class CheckpointError(Exception):
    """The checkpoint cannot carry this run on."""


class Plan(NamedTuple):
    seed: int = 1
    rounds: int = 2200
    hands: int = 4096  # in a round
    mimic_hands: int = 32000
    judgement: dict[str, tuple[int, ...]] = {"bids": (160, 160, 160), "cards": (320, 256, 192)}
    instinct: dict[str, tuple[int, ...]] = {"bids": (96, 96), "cards": (160, 128, 96)}
    rate: float = 0.0007
    start: Path | None = None  # weights to train on from; their sizes replace those above


class Trainer:
    def __init__(self, plan: Plan) -> None:
        self.plan, self.done = plan, 0
        self.results: Floats = np.ones(len(POINTS))  # of the latest rounds, for the dealer's side
        if plan.start:
            start = load(plan.start)
            self.results += HANDS_BEHIND * start.stakes.odds
            self.learners = [
                Learner(type(player), name, layers, STEPS_BEHIND)
                for player in start
                for name, layers in player.networks.items()
            ]
        else:
            self.learners = [
                Learner(kind, name, untrained(kind, name, widths, plan.seed))
                for kind, shapes in ((Judgement, plan.judgement), (Instinct, plan.instinct))
                for name, widths in shapes.items()
            ]
        self.casual = mimic_casual(plan.mimic_hands, plan.seed)

    @property
    def weights(self) -> Weights:
        stakes = Stakes(self.results / self.results.sum())
        return Weights(Judgement(self._of(Judgement), stakes), Instinct(self._of(Instinct)))

    def run_round(self) -> None:
        plan = self.plan
        rng = np.random.default_rng([plan.seed, self.done])
        players = self.weights.judgement, Instinct(self.casual)
        examples, results = selfplay.Round(*players, plan.hands, rng).play()
        self.results = 0.9 * self.results + results
        warmth = min(1, (self.done + 1) / ROUNDS_TO_WARM_UP)
        rate = plan.rate * warmth * (1 - self.done / plan.rounds)
        for name, fresh in examples.items():
            batches = fresh.in_batches(STEPS_A_ROUND[name], plan.hands, rng)
            for learner in self.learners:
                if learner.name == name:
                    learner.fit(batches, rate)
        self.done += 1

    def _of(self, kind: type[Instinct]) -> Networks:
        return {one.name: one.layers for one in self.learners if one.kind is kind}

    def save(self, checkpoint: Path) -> None:
        partial = checkpoint.with_suffix(".partial")
        partial.write_bytes(pickle.dumps(self))
        partial.replace(checkpoint)

    @classmethod
    def resume(cls, plan: Plan, checkpoint: Path) -> "Trainer":
        """Carry on from `checkpoint` if there is one. It is a pickle, so use only your own."""
        if not checkpoint.exists():
            return cls(plan)
        try:
            trainer = pickle.loads(checkpoint.read_bytes())
        except (pickle.UnpicklingError, EOFError) as error:
            raise CheckpointError(f"The checkpoint {checkpoint} is damaged: {error}.") from None
        if not isinstance(trainer, cls) or trainer.plan != plan:
            raise CheckpointError(f"The checkpoint {checkpoint} is from a run with other settings.")
        return trainer


def train(plan: Plan, weights: Path, checkpoint: Path) -> None:
    """Run the rest of `plan`, keeping the weights and the checkpoint fresh along the way."""
    trainer = Trainer.resume(plan, checkpoint)
    for _ in tqdm(range(trainer.done, plan.rounds), "Training", plan.rounds, initial=trainer.done):
        trainer.run_round()
        if trainer.done % ROUNDS_PER_CHECKPOINT == 0:
            trainer.save(checkpoint)
            trainer.weights.save(weights)
    trainer.weights.save(weights)
