"""One network under training: Muon for its hidden layers, Adam for the rest, and an average."""

from collections.abc import Callable
from functools import partial
from itertools import pairwise
from typing import Any, NamedTuple

import jax
import jax.numpy as jnp
import numpy as np
import optax

from table.bots.network import Instinct, Judgement, Layers
from table.bots.sight import Shape, unpack
from table.bots.stakes import Floats
from table.training import losses
from table.training.losses import Examples

DECAY, AVERAGING = 0.03, 0.002
Loss = Callable[[Floats, Examples, Shape], jax.Array]
_LOSSES: dict[type[Instinct], Loss] = {Judgement: losses.of_judgement, Instinct: losses.of_instinct}


def _hidden_weights(layers: Layers) -> list[Any]:
    muon = optax.contrib.MuonDimensionNumbers()
    return [muon if at % 2 == 0 else None for at in range(len(layers) - 2)] + [None, None]


# These are shares of the rate, which changes from round to round.
_OPTIMISER = optax.contrib.muon(
    learning_rate=1.0,
    adam_learning_rate=0.3,
    adam_b2=0.99,
    weight_decay=DECAY,
    consistent_rms=0.2,
    muon_weight_dimension_numbers=_hidden_weights,
)


class Progress(NamedTuple):
    layers: Layers
    average: Layers  # over the latest steps; it is this that plays
    momentum: Any
    steps: Any


def untrained(kind: type[Instinct], shape: Shape, widths: tuple[int, ...], seed: int) -> Layers:
    rng = np.random.default_rng([seed, *widths])
    layers: Layers = []
    for before, after in pairwise([shape.words * shape.width, *widths, kind.outputs(shape)]):
        weight = rng.standard_normal((before, after), np.float32) * (2 / before) ** 0.5
        layers += [weight, np.zeros(after, np.float32)]
    layers[-2] *= 0
    return layers


class Learner:
    def __init__(self, kind: type[Instinct], shape: Shape, layers: Layers, steps: int = 0) -> None:
        """The more `steps` lie behind `layers`, the more slowly their average leaves them."""
        self.kind, self.shape = kind, shape
        self.progress = Progress(layers, layers, _OPTIMISER.init(layers), np.int32(steps))

    @property
    def layers(self) -> Layers:
        return list(self.progress.average)

    def fit(self, batches: Examples, rate: float) -> float:
        """Take a step on each of `batches`, and give the mean loss."""
        count, size, words = batches.words.shape
        inputs = unpack(batches.words.reshape(-1, words), self.shape.width).reshape(count, size, -1)
        fitted = _fit(
            self.progress, batches._replace(words=inputs), rate, _LOSSES[self.kind], self.shape
        )
        self.progress, loss = jax.device_get(fitted)
        return float(loss)


@partial(jax.jit, static_argnames=["loss", "shape"])
def _fit(progress: Progress, batches: Examples, rate: float, loss: Loss, shape: Shape) -> Any:
    """Here the examples' words are unpacked, since JAX has no numbers of 64 bits by default."""

    def loss_of(layers: Layers, batch: Examples) -> jax.Array:
        value: Any = batch.words.astype(jnp.float32)
        for at in range(0, len(layers), 2):
            value = (jax.nn.relu(value) if at else value) @ layers[at] + layers[at + 1]
        return loss(value, batch, shape)

    def step(now: Progress, batch: Examples) -> tuple[Progress, jax.Array]:
        error, gradients = jax.value_and_grad(loss_of)(now.layers, batch)
        updates, momentum = _OPTIMISER.update(gradients, now.momentum, now.layers)
        layers = optax.apply_updates(now.layers, optax.tree.scale(rate, updates))
        share = jnp.maximum(AVERAGING, 8 / (now.steps + 8))
        average = optax.incremental_update(layers, now.average, share)
        return Progress(layers, average, momentum, now.steps + 1), error

    progress, errors = jax.lax.scan(step, progress, batches)
    return progress, errors.mean()
