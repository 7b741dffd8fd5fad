"""Rebuild the Calculation coach's weights: `python -m training.calculation`."""

import argparse
from pathlib import Path
from typing import Any

import numpy as np

from tallydeck.coaches.expert.calculation.learned import WEIGHTS, shipped
from training.calculation.calibration import calibrations
from training.calculation.rounds import Training, Weights
from training.calculation.stages import STAGES
from training.ledger import add_keep_option

NETWORKS = [stage.network for stage in STAGES]


def trained(names: list[str], folder: Path) -> dict[str, Weights]:
    """Every network: those named are trained, and the others are as shipped."""
    networks: dict[str, Weights] = {}
    for stage in STAGES:
        if stage.network not in names:
            networks[stage.network] = shipped()[stage.network].astype(np.float16)
            continue
        training = Training(stage, networks[stage.start] if stage.start else None, folder)
        for number, won in training.rounds():
            print(f"{stage.network}: round {number} of {stage.rounds}, won {won:.1%}", flush=True)
        networks[stage.network] = training.weights()
    return networks


def ship(networks: dict[str, Any], folder: Path) -> None:
    """The coach plays with the new networks to be calibrated. The file is written only then."""
    shipped().update({name: weights.astype(np.float32) for name, weights in networks.items()})
    arrays = dict(networks)
    for name, calibration in calibrations(folder).items():
        arrays[name] = np.array(calibration, np.float32)
        print(f"{name}: {calibration}")
    np.savez_compressed(WEIGHTS, **arrays)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    which = parser.add_mutually_exclusive_group()
    which.add_argument("--only", nargs="+", choices=NETWORKS, help="keep the other networks")
    which.add_argument("--calibrate-only", action="store_true", help="keep the shipped networks")
    add_keep_option(parser, "calculation-training")
    asked = parser.parse_args()
    names = [] if asked.calibrate_only else asked.only or NETWORKS
    ship(trained(names, asked.keep), asked.keep)


if __name__ == "__main__":
    main()
