"""The expert's two networks, one to bid and one for cards, and the file that holds them."""

import zipfile
import zlib
from functools import cache
from pathlib import Path

import numpy as np

from table.bots import bits, sight
from table.bots.batch import BID, Batch
from table.bots.bits import Flags, Ints
from table.bots.sight import WORD, Sight
from table.bots.stakes import POINTS, Floats, Stakes

WEIGHTS = Path(__file__).with_name("expert.npz")
Layers = list[Floats]  # weight, bias, weight, bias and so on
# Inputs, and outputs as (rungs of the ladder, slots + 1).
SHAPES = {
    "bids": (WORD * sight.BID_WORDS, (6, sight.BID_SLOTS + 1)),
    "cards": (WORD * sight.CARD_WORDS, (3, sight.CARD_SLOTS + 1)),
}
_CHUNK = 1024  # rows that stay in the cache from one layer to the next


class WeightsError(RuntimeError):
    """The expert's weights are missing or damaged."""


def activations(layers: Layers, words: Ints) -> list[Floats]:
    """The input, then each layer's output."""
    values: list[Floats] = [sight.unpack(words).astype(np.float32)]
    for at in range(0, len(layers), 2):
        value = values[-1] @ layers[at]
        value += layers[at + 1]
        values.append(np.maximum(value, 0, out=value) if at + 2 < len(layers) else value)
    return values


def best(values: Floats, allowed: Flags) -> Ints:
    slots: Ints = np.where(allowed, values, -np.inf).argmax(1)
    return slots


class Policy:
    """For each rung of the ladder of results, the networks estimate the chance of reaching it.

    The last slot holds that chance under the best action. The others hold how each action shifts
    it, so only their differences mean anything.
    """

    def __init__(self, networks: dict[str, Layers], stakes: Stakes) -> None:
        self.networks, self.stakes = networks, stakes

    def estimate(self, batch: Batch, seen: Sight) -> Floats:
        name = "bids" if batch.phase[0] == BID else "cards"
        chunks = [
            activations(self.networks[name], seen.words[at : at + _CHUNK])[-1]
            for at in range(0, len(batch), _CHUNK)
        ]
        return np.concatenate(chunks).reshape(len(batch), *SHAPES[name][1])

    def worth(self, batch: Batch, seen: Sight) -> Floats:
        """What each result on the ladder is worth to the actor's side."""
        ours, theirs = bits.ours_first(batch.turn, batch.needs)[:, :, None]
        we_deal = bits.side_of(batch.turn) == bits.side_of(batch.dealer)
        return self.stakes.worth[ours, theirs, we_deal.astype(int)[:, None], seen.ladder + 4]

    def values(self, batch: Batch, seen: Sight) -> Floats:
        """Each slot's worth, up to a constant for each hand."""
        gains = np.diff(self.worth(batch, seen))
        return (gains[:, None] @ self.estimate(batch, seen))[:, 0, :-1]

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

    def save(self, path: Path) -> None:
        arrays = {
            f"{name}{at}": layer.astype(np.float16)
            for name, layers in self.networks.items()
            for at, layer in enumerate(layers)
        }
        with path.open("wb") as file:
            np.savez_compressed(file, allow_pickle=False, odds=self.stakes.odds, **arrays)


@cache
def load(path: Path = WEIGHTS) -> Policy:
    try:
        with path.open("rb") as file:
            saved = dict(np.load(file))
        networks = {
            name: [
                saved[f"{name}{at}"].astype(np.float32)
                for at in range(sum(key.startswith(name) for key in saved))
            ]
            for name in SHAPES
        }
        for name, (inputs, outputs) in SHAPES.items():
            every_input_on = np.full((1, inputs // WORD), ~0)
            trial = activations(networks[name], every_input_on)[-1]
            if trial.size != np.prod(outputs) or not np.isfinite(trial).all():
                raise ValueError(f"the network for {name} does not fit")
        return Policy(networks, Stakes(saved["odds"].reshape(len(POINTS))))
    except (
        OSError,
        ValueError,
        LookupError,
        TypeError,
        EOFError,
        zipfile.BadZipFile,
        zlib.error,
    ) as error:
        state = "damaged" if path.exists() else "missing"
        raise WeightsError(
            f"The expert's weights file {path} is {state}. Install euchre again to restore it."
        ) from error
