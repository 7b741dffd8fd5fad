"""Rebuild the Calculation coach's weights: `python -m training.calculation`."""

import argparse
from itertools import chain
from typing import Any

import numpy as np

from tallydeck.coaches.expert.calculation.learned import WEIGHTS
from tallydeck.games.calculation import Calculation
from training.calculation.calibration import fit, forecasts
from training.calculation.stages import STAGES, train

_FIRST_DEAL = 1_000_000
# For each network, the rules that it is calibrated on and how many games of each.
_TRIALS = {
    "general": [
        (Calculation(piles=2), 400),
        (Calculation(piles=3, must_play=True), 300),
        (Calculation(piles=4, must_play=True), 200),
    ],
    "usual": [
        (Calculation(piles=3), 500),
        (Calculation(piles=3, starters=False), 400),
        (Calculation(piles=4), 500),
    ],
}


def train_networks() -> dict[str, Any]:
    networks: dict[str, Any] = {}
    for stage in STAGES:
        rounds = train(stage, networks[stage.start] if stage.start else None)
        for number, (won, weights) in enumerate(rounds, 1):
            print(f"{stage.network}: round {number} of {stage.rounds}, won {won:.1%}", flush=True)
            networks[stage.network] = weights
    return networks


def calibrate(networks: dict[str, Any]) -> None:
    """Ship the networks with their odds as they are, watch the coach play, and correct them."""
    arrays = dict(networks)
    for name in networks:
        arrays[f"{name}_calibration"] = np.array([1, 0], np.float32)
    np.savez_compressed(WEIGHTS, **arrays)
    for name, trials in _TRIALS.items():
        given = (forecasts(game, range(_FIRST_DEAL, _FIRST_DEAL + n)) for game, n in trials)
        arrays[f"{name}_calibration"] = fitted = fit(chain.from_iterable(given))
        print(f"{name}: slope {fitted[0]:.3f}, bonus {fitted[1]:.3f}", flush=True)
    np.savez_compressed(WEIGHTS, **arrays)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--calibrate-only", action="store_true", help="keep the shipped networks")
    if parser.parse_args().calibrate_only:
        with np.load(WEIGHTS) as shipped:
            networks = {name: shipped[name] for name in _TRIALS}
    else:
        networks = train_networks()
    calibrate(networks)


if __name__ == "__main__":
    main()
