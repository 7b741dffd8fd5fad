"""What training leaves behind: the networks, and how to read their odds as chances."""

from functools import cache
from math import exp
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from tallydeck.coaches.expert.calculation.network import LOST, WON
from tallydeck.coaches.expert.calculation.plans import SLOTS
from tallydeck.games.calculation import Calculation

WEIGHTS = Path(__file__).with_name("weights.npz")
"""A table of weights for each network, and its slope and bonus as `<network>_calibration`."""


def network_name(game: Calculation) -> str:
    return "usual" if game.piles in (3, 4) and not game.must_play else "general"


def network_for(game: Calculation) -> NDArray[np.float32]:
    return _arrays()[network_name(game)]


def calibrated_chance(game: Calculation, odds: float, unseen: int) -> float:
    """The network learns from hasty games. The coach does better, the more cards are to come."""
    if not LOST < odds < WON:
        return float(odds > 0)
    slope, bonus = _arrays()[f"{network_name(game)}_calibration"].tolist()
    return 1 / (1 + exp(-slope * odds - bonus * unseen / SLOTS))


@cache
def _arrays() -> dict[str, NDArray[Any]]:
    with np.load(WEIGHTS) as arrays:
        return {name: array.astype(np.float32) for name, array in arrays.items()}
