"""What training leaves behind: the networks, and how to read their odds as chances."""

from functools import cache
from math import exp
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from tallydeck.coaches.expert.calculation.care import has_few_piles
from tallydeck.coaches.expert.calculation.network import LOST, WON
from tallydeck.games.calculation_family import CalculationFamily

WEIGHTS = Path(__file__).with_name("weights.npz")
"""A table of weights for each `network_name`, and a `Calibration` for each `calibration_name`."""
BEND = 3.0
"""The log-odds below which a position is in doubt. The network errs differently on each side."""


class Calibration(NamedTuple):
    """A line with one bend, from the network's log-odds to those of the coach's real games."""

    offset: float
    slope: float
    steepening: float  # what the slope gains above `BEND`

    def chance(self, odds: float) -> float:
        if not LOST < odds < WON:
            return float(odds > 0)
        corrected = self.offset + self.slope * odds + self.steepening * max(odds - BEND, 0)
        return 1 / (1 + exp(-corrected))


def network_name(game: CalculationFamily) -> str:
    if game.must_play:
        return "general"
    return {3: "three_piles", 4: "usual"}.get(game.piles, "general")


def calibration_name(game: CalculationFamily) -> str:
    """The same odds mean more where the coach searches more."""
    return f"{network_name(game)}_{'thorough' if has_few_piles(game) else 'brisk'}_calibration"


def network_for(game: CalculationFamily) -> NDArray[np.float32]:
    return shipped()[network_name(game)]


def calibration_for(game: CalculationFamily) -> Calibration:
    return Calibration(*shipped()[calibration_name(game)].tolist())


@cache
def shipped() -> dict[str, NDArray[Any]]:
    return read_weights(WEIGHTS)


def read_weights(file: Path) -> dict[str, NDArray[Any]]:
    with np.load(file) as arrays:
        return {name: array.astype(np.float32) for name, array in arrays.items()}
