"""One network under training: its recent examples, its loss and its optimiser."""

from itertools import pairwise
from typing import NamedTuple

import numpy as np

from table.bots.bits import Ints
from table.bots.network import SHAPES, Layers, activations
from table.bots.stakes import Floats

UNTRIED = 99
MOMENTUM, DECAY, AVERAGING = 0.95, 0.08, 0.004
LEVEL_WEIGHT = 0.15  # the chances themselves matter less than how the actions differ


class Examples(NamedTuple):
    words: Ints
    ladder: Ints
    points: Ints  # what each slot came to, or UNTRIED; last, what the best action came to

    @classmethod
    def join(cls, parts: "list[Examples]") -> "Examples":
        return cls(*(np.concatenate(arrays) for arrays in zip(*parts, strict=True)))


class Learner:
    """Muon for the hidden layers and Adam for the rest, with a moving average of the weights."""

    def __init__(self, name: str, widths: tuple[int, ...], rng: np.random.Generator) -> None:
        inputs, self.outputs = SHAPES[name]
        self.layers: Layers = []
        for before, after in pairwise([inputs, *widths, int(np.prod(self.outputs))]):
            weight = rng.standard_normal((before, after), np.float32) * (2 / before) ** 0.5
            self.layers += [weight, np.zeros(after, np.float32)]
        self.layers[-2] *= 0
        self.average = [layer.copy() for layer in self.layers]
        self.speeds = [np.zeros_like(layer) for layer in self.layers]
        self.squares = [np.zeros_like(layer) for layer in self.layers]
        self.steps = 0
        self.rng = rng

    def fit(self, examples: Examples, steps: int, size: int, rate: float) -> None:
        for _ in range(steps):
            rows = self.rng.integers(len(examples.words), size=size)
            self._descend(self.gradients(Examples(*(array[rows] for array in examples))), rate)

    def gradients(self, examples: Examples) -> Layers:
        *inputs, output = activations(self.layers, examples.words)
        error = _error(output.reshape(-1, *self.outputs), examples).reshape(output.shape)
        gradients: Layers = []
        for at in reversed(range(len(inputs))):
            gradients[:0] = inputs[at].T @ error, error.sum(0)
            if at:
                error = error @ self.layers[2 * at].T
                active = inputs[at] > 0
                error *= active
        return gradients

    def _descend(self, gradients: Layers, rate: float) -> None:
        self.steps += 1
        for at, (layer, gradient) in enumerate(zip(self.layers, gradients, strict=True)):
            speed, square = self.speeds[at], self.squares[at]
            speed += (1 - MOMENTUM) * (gradient - speed)
            if layer.ndim == 2 and at < len(self.layers) - 2:
                step = _orthogonal(speed + (1 - MOMENTUM) * (gradient - speed))
                step *= 0.2 * max(layer.shape) ** 0.5
                step += DECAY * layer
            else:
                square += 0.01 * (gradient**2 - square)
                step = 0.3 * speed / (np.sqrt(square / (1 - 0.99**self.steps)) + 1e-8)
            layer -= rate * step
            self.average[at] += max(AVERAGING, 8 / (self.steps + 7)) * (layer - self.average[at])


def _error(output: Floats, examples: Examples) -> Floats:
    """The gradient of the squared error, in each chance and in the points that they add up to."""
    ladder, points = examples.ladder, examples.points
    tried = (points != UNTRIED).astype(np.float32)[:, None]
    reached = points[:, None] >= ladder[:, 1:, None]
    error: Floats = (output - reached) * tried
    tried[:, :, -1] = 0
    # Luck of the deal is common to the actions tried in it, so their mean error is dropped.
    error -= (error @ tried.transpose(0, 2, 1) / tried.sum(2, keepdims=True)) * tried
    gains = np.diff(ladder).astype(np.float32)
    error += 0.5 * gains[:, :, None] * (gains[:, None] @ error)
    error[:, :, -1] *= LEVEL_WEIGHT
    return error / len(error)


def _orthogonal(matrix: Floats) -> Floats:
    """The matrix with its singular values brought near 1, by Newton-Schulz steps."""
    tall = matrix.shape[0] > matrix.shape[1]
    wide = (matrix.T if tall else matrix) / (float(np.linalg.norm(matrix)) + 1e-12)
    for _ in range(5):
        gram = wide @ wide.T
        wide = 3.4445 * wide + (2.0315 * gram @ gram - 4.775 * gram) @ wide
    return wide.T if tall else wide
