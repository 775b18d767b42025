"""What the networks learn from, and how their errors are counted."""

from typing import NamedTuple

import jax
import jax.numpy as jnp
import numpy as np

from table.bots.bits import Ints
from table.bots.network import as_chances
from table.bots.sight import Shape
from table.bots.stakes import Floats

UNTRIED = 99  # in place of a slot's points
NOT_CONSIDERED = -1e4  # in place of a slot's value
LEVEL_WEIGHT = 0.15  # the chances themselves matter less than how the actions differ
# In points. The first teaches which action is best, and the second how far behind the rest are.
TEMPERATURES = (0.03, 0.15)


class Examples(NamedTuple):
    words: Ints
    ladder: Ints
    points: Ints  # what each slot came to
    values: Floats  # what the player to be copied thought of each slot

    @classmethod
    def join(cls, parts: "list[Examples]") -> "Examples":
        return cls(*(np.concatenate(arrays) for arrays in zip(*parts, strict=True)))

    def in_batches(self, count: int, size: int, rng: np.random.Generator) -> "Examples":
        """Shuffled, and gone through as often as it takes to fill the batches."""
        order = rng.permutation(len(self.words))
        rows = order[np.arange(count * size) % len(order)].reshape(count, size)
        return self.take(rows)

    def take(self, rows: Ints) -> "Examples":
        return Examples._make(array.take(rows, axis=0) for array in self)


def of_judgement(output: Floats, examples: Examples, shape: Shape) -> jax.Array:
    """The squared error, in each chance and in the points that they add up to."""
    ladder, points = examples.ladder, examples.points
    tried = (points != UNTRIED)[:, None]
    error = jnp.where(
        tried, as_chances(output, shape) - (points[:, None] >= ladder[:, 1:, None]), 0
    )
    # Luck of the deal is common to the actions tried in it, so their mean error is set apart.
    level = error.sum(2, keepdims=True) / tried.sum(2, keepdims=True)
    gains = jnp.diff(ladder)[:, :, None]

    def squared(miss: jax.Array) -> jax.Array:
        return (miss**2).sum() + 0.5 * ((gains * miss).sum(1) ** 2).sum()

    return (squared(error - level * tried) + LEVEL_WEIGHT * squared(level)) / len(points)


def of_instinct(output: Floats, examples: Examples, shape: Shape) -> jax.Array:
    """The cross-entropy between its choices and its teacher's, were both to stray a little."""
    values = jnp.where(examples.values > NOT_CONSIDERED, output, NOT_CONSIDERED)
    total = jnp.zeros(())
    for temperature in TEMPERATURES:
        taught = jax.nn.softmax(examples.values / temperature)
        total -= temperature * (taught * jax.nn.log_softmax(values / temperature)).sum()
    return total / len(values)
