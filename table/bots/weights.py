"""The file that holds the expert's networks."""

import zipfile
import zlib
from collections.abc import Mapping
from functools import cache
from pathlib import Path
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from table.bots import repertoires, sight
from table.bots.network import Instinct, Judgement, Networks, run
from table.bots.repertoires import REPERTOIRES, Repertoire
from table.bots.stakes import POINTS, Floats, Stakes
from table.engine import Rules

SHIPPED = Path(__file__).with_name("expert.npz")
Arrays = Mapping[str, NDArray[np.number]]
_DAMAGE = (OSError, ValueError, LookupError, TypeError, EOFError, zipfile.BadZipFile, zlib.error)


class WeightsError(RuntimeError):
    """The expert's weights are missing or damaged."""


class Weights(NamedTuple):
    """The networks for one repertoire."""

    judgement: Judgement
    instinct: Instinct

    @property
    def stakes(self) -> Stakes:
        return self.judgement.stakes


def save(expert: Mapping[Repertoire, Weights], path: Path) -> None:
    arrays: dict[str, NDArray[np.generic]] = {"rules": np.array(Rules._fields)}
    for repertoire, weights in expert.items():
        arrays[f"{repertoire.name}.odds"] = weights.stakes.odds
        for player in weights:
            for name, layers in player.networks.items():
                for at, layer in enumerate(layers):
                    key = f"{repertoire.name}.{type(player).__name__}.{name}.{at}"
                    is_hidden = layer.ndim == 2 and at < len(layers) - 2
                    arrays.update(_in_bytes(key, layer) if is_hidden else {key: layer})
    with path.open("wb") as file:
        np.savez_compressed(file, allow_pickle=False, **arrays)


def _in_bytes(key: str, layer: Floats) -> Arrays:
    """A byte for each weight, and a scale for each unit, keep the file small."""
    scale = np.abs(layer).max(0) / 127 + 1e-12
    return {key: np.rint(layer / scale).astype(np.int8), f"scale.{key}": scale}


def for_rules(rules: Rules) -> Weights:
    return load()[repertoires.of_rules(rules)]


@cache
def load(path: Path = SHIPPED) -> dict[Repertoire, Weights]:
    try:
        with path.open("rb") as file:
            saved = dict(np.load(file))
        if untaught := [name for name in Rules._fields if name not in saved["rules"]]:
            raise WeightsError(f"The weights in {path} were not trained under {untaught[0]!r}.")
        return {repertoire: _weights(saved, repertoire) for repertoire in REPERTOIRES}
    except _DAMAGE as error:
        state = "damaged" if path.exists() else "missing"
        raise WeightsError(
            f"The expert's weights file {path} is {state}. Install euchre again to restore it."
        ) from error


def _weights(saved: Arrays, repertoire: Repertoire) -> Weights:
    stakes = Stakes(saved[f"{repertoire.name}.odds"].reshape(len(POINTS)).astype(float))
    judgement, instinct = (_networks(saved, repertoire, kind) for kind in (Judgement, Instinct))
    return Weights(Judgement(judgement, stakes), Instinct(instinct))


def _networks(saved: Arrays, repertoire: Repertoire, kind: type[Instinct]) -> Networks:
    networks = {}
    for name, shape in sight.shapes(repertoire).items():
        prefix = f"{repertoire.name}.{kind.__name__}.{name}."
        keys = [f"{prefix}{at}" for at in range(sum(key.startswith(prefix) for key in saved))]
        layers = [(saved[key] * saved.get(f"scale.{key}", 1)).astype(np.float32) for key in keys]
        trial = run(layers, np.full((1, shape.words), ~0))
        fits = len(layers[0]) == shape.words * shape.width and trial.size == kind.outputs(shape)
        if not fits or not np.isfinite(trial).all():
            raise ValueError(f"the network for {name} does not fit")
        networks[name] = layers
    return networks
