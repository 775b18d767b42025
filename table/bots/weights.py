"""The file that holds the expert's networks."""

import zipfile
import zlib
from collections.abc import Mapping
from functools import cache
from pathlib import Path
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from table.bots.network import WORDS, Instinct, Judgement, Networks, run
from table.bots.stakes import POINTS, Floats, Stakes

SHIPPED = Path(__file__).with_name("expert.npz")
Arrays = Mapping[str, NDArray[np.number]]
_DAMAGE = (OSError, ValueError, LookupError, TypeError, EOFError, zipfile.BadZipFile, zlib.error)


class WeightsError(RuntimeError):
    """The expert's weights are missing or damaged."""


class Weights(NamedTuple):
    judgement: Judgement
    instinct: Instinct

    @property
    def stakes(self) -> Stakes:
        return self.judgement.stakes

    def save(self, path: Path) -> None:
        arrays: dict[str, NDArray[np.number]] = {"odds": self.stakes.odds}
        for player in self:
            for name, layers in player.networks.items():
                for at, layer in enumerate(layers):
                    key = f"{type(player).__name__}.{name}.{at}"
                    is_hidden = layer.ndim == 2 and at < len(layers) - 2
                    arrays |= _in_bytes(key, layer) if is_hidden else {key: layer}
        with path.open("wb") as file:
            np.savez_compressed(file, allow_pickle=False, **arrays)


def _in_bytes(key: str, layer: Floats) -> Arrays:
    """A byte for each weight, and a scale for each unit, keep the file small."""
    scale = np.abs(layer).max(0) / 127 + 1e-12
    return {key: np.rint(layer / scale).astype(np.int8), f"scale.{key}": scale}


@cache
def load(path: Path = SHIPPED) -> Weights:
    try:
        with path.open("rb") as file:
            saved = dict(np.load(file))
        stakes = Stakes(saved["odds"].reshape(len(POINTS)))
        return Weights(Judgement(_read(saved, Judgement), stakes), Instinct(_read(saved, Instinct)))
    except _DAMAGE as error:
        state = "damaged" if path.exists() else "missing"
        raise WeightsError(
            f"The expert's weights file {path} is {state}. Install euchre again to restore it."
        ) from error


def _read(saved: Arrays, kind: type[Instinct]) -> Networks:
    networks = {}
    for name, words in WORDS.items():
        prefix = f"{kind.__name__}.{name}."
        keys = [f"{prefix}{at}" for at in range(sum(key.startswith(prefix) for key in saved))]
        layers = [(saved[key] * saved.get(f"scale.{key}", 1)).astype(np.float32) for key in keys]
        trial = run(layers, np.full((1, words), ~0))
        if trial.size != kind.outputs(name) or not np.isfinite(trial).all():
            raise ValueError(f"the network for {name} does not fit")
        networks[name] = layers
    return networks
