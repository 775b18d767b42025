"""Policy iteration: play a round, learn from the latest rounds, and repeat."""

import pickle
from collections import deque
from pathlib import Path
from typing import NamedTuple

import numpy as np
from tqdm import tqdm

from table.bots.network import Policy
from table.bots.stakes import POINTS, Stakes
from table.training.learner import Examples, Learner
from table.training.mimic import mimic_casual
from table.training.selfplay import Round

ROUNDS_PER_CHECKPOINT = 50


class CheckpointError(Exception):
    """The checkpoint cannot carry this run on."""


class Plan(NamedTuple):
    seed: int = 1
    rounds: int = 2200
    hands: int = 4096  # in a round
    mimic_hands: int = 16000
    bid_widths: tuple[int, ...] = (160, 160, 160)
    card_widths: tuple[int, ...] = (320, 256, 192)
    memory: int = 80  # rounds
    batch: int = 4096
    reuse: float = 2.5  # times that an example is learnt from, on average
    rate: float = 0.0015


class Trainer:
    def __init__(self, plan: Plan) -> None:
        self.plan, self.done = plan, 0
        self.rng = np.random.default_rng(plan.seed)
        self.stakes = Stakes(np.ones(len(POINTS)) / len(POINTS))
        self.casual = Policy(mimic_casual(plan.mimic_hands, self.rng), self.stakes)
        self.learners = {
            "bids": Learner("bids", plan.bid_widths, self.rng),
            "cards": Learner("cards", plan.card_widths, self.rng),
        }
        self.examples: deque[dict[str, Examples]] = deque(maxlen=plan.memory)
        self.results: deque[np.ndarray] = deque(maxlen=plan.memory)

    @property
    def policy(self) -> Policy:
        return Policy({name: one.average for name, one in self.learners.items()}, self.stakes)

    def run_round(self) -> None:
        plan = self.plan
        fresh, points = Round(self.policy, self.casual, plan.hands, self.rng).play()
        self.examples.append(fresh)
        self.results.append(np.bincount(points + 4, minlength=len(POINTS)))
        rate = plan.rate * min(1, (self.done + 1) / 4) * (1 - self.done / plan.rounds)
        for name, learner in self.learners.items():
            steps = int(np.ceil(plan.reuse * len(fresh[name].words) / plan.batch))
            learner.fit(
                Examples.join([one[name] for one in self.examples]), steps, plan.batch, rate
            )
        self.done += 1
        if self.done % 10 == 0:
            counts = np.sum(self.results, axis=0)
            self.stakes = Stakes(counts / counts.sum())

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
            trainer.policy.save(weights)
    trainer.policy.save(weights)
