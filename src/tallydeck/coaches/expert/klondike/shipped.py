"""The file of trained weights. They are whole multiples of a small step, which compress well."""

from collections.abc import Mapping
from functools import cache
from importlib.resources import files
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from tallydeck.kernels.intrinsics.vectors import Rows, blank_rows

WEIGHTS = files(__package__) / "weights.npz"
_STEP = np.float32(1 / 256)


@cache
def shipped_weights(name: str) -> Rows:
    with WEIGHTS.open("rb") as file:
        return as_rows(np.load(file)[name] * _STEP)


def as_rows(weights: NDArray[np.float32]) -> Rows:
    rows = blank_rows(len(weights))
    rows[:] = weights
    return rows


def save_weights(path: Path, networks: Mapping[str, NDArray[np.float32]]) -> None:
    steps: dict[str, Any] = {
        name: np.rint(weights / _STEP).astype(np.int16) for name, weights in networks.items()
    }
    np.savez_compressed(path, **steps)
