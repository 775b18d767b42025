"""Networks as players of many hands at once. Each player has one to bid and one for the rest."""

import numpy as np

from table.bots import bits, repertoires, sight
from table.bots.batch import BID, Batch
from table.bots.bits import Flags, Ints
from table.bots.sight import Shape, Sight
from table.bots.stakes import Floats, Stakes

Layers = list[Floats]  # weight, bias, weight, bias and so on
Networks = dict[str, Layers]  # by the names in `sight.shapes`
ROWS_AT_ONCE = 512  # so many stay in the cache from one layer to the next


def name_for(batch: Batch) -> str:
    return "bids" if batch.phase[0] == BID else "cards"


def shape_for(batch: Batch) -> Shape:
    return sight.shapes(repertoires.of_batch(batch))[name_for(batch)]


def run(layers: Layers, words: Ints) -> Floats:
    width = len(layers[0]) // words.shape[1]
    # Hands from one search have much in common, so nearly half of the inputs are off in them all.
    used = np.flatnonzero(sight.unpack(np.bitwise_or.reduce(words, keepdims=True), width))
    inputs, layers = sight.unpack(words, width).take(used, 1), [layers[0][used], *layers[1:]]
    starts = range(0, len(inputs), ROWS_AT_ONCE)
    return np.concatenate([_forward(layers, inputs[at : at + ROWS_AT_ONCE]) for at in starts])


def _forward(layers: Layers, inputs: Ints) -> Floats:
    value: Floats = inputs.astype(np.float32)
    for at in range(0, len(layers), 2):
        if at:
            np.maximum(value, 0, out=value)
        value = value @ layers[at]
        value += layers[at + 1]
    return value


def as_chances(output: Floats, shape: Shape) -> Floats:
    """By [hand, rung, slot]. What the slots have in common is an output of its own, the last."""
    table = output.reshape(len(output), shape.rungs, shape.slots + 1)
    return table[:, :, :-1] + table[:, :, -1:]


def best(values: Floats, allowed: Flags) -> Ints:
    slots: Ints = np.where(allowed, values, -np.inf).argmax(1)
    return slots


class Instinct:
    """Small networks that give each slot's worth and no more, quickly enough for play-outs."""

    def __init__(self, networks: Networks) -> None:
        self.networks = networks

    @staticmethod
    def outputs(shape: Shape) -> int:
        return shape.slots

    def values(self, batch: Batch, seen: Sight) -> Floats:
        """Each slot's worth in points, up to a constant for each hand."""
        return run(self.networks[name_for(batch)], seen.words)

    def choose(self, batch: Batch) -> Ints:
        """The best sensible action in each hand."""
        options = sight.sensible(batch, batch.legal())
        actions = bits.place_of(options)  # right where there is only one; the rest come below
        if (open_hands := np.flatnonzero(bits.has_several(options))).size:
            part = batch.take(open_hands)
            seen = sight.look(part)
            slots = best(self.values(part, seen), seen.sensible)
            actions[open_hands] = seen.action(np.arange(len(part)), slots)
        return actions


class Judgement(Instinct):
    """Large networks that give each action's chance of reaching each rung of the ladder."""

    def __init__(self, networks: Networks, stakes: Stakes) -> None:
        super().__init__(networks)
        self.stakes = stakes

    @staticmethod
    def outputs(shape: Shape) -> int:
        return shape.rungs * (shape.slots + 1)

    def chances(self, batch: Batch, seen: Sight) -> Floats:
        return as_chances(run(self.networks[name_for(batch)], seen.words), shape_for(batch))

    def values(self, batch: Batch, seen: Sight) -> Floats:
        """Each slot's worth to the actor's side, as `Stakes.worth` counts points."""
        ours, theirs = bits.ours_first(batch.turn, batch.needs)[:, :, None]
        we_deal = (bits.side_of(batch.turn) == bits.side_of(batch.dealer)).astype(int)
        worth = self.stakes.worth[ours, theirs, we_deal[:, None], seen.ladder + 4]
        return worth[:, :1] + (np.diff(worth)[:, :, None] * self.chances(batch, seen)).sum(1)
