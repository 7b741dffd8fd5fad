"""Rebuild the Sir Tommy coach's weights: `python -m training.sir_tommy`."""

from argparse import ArgumentParser

import numpy as np

from tallydeck import SirTommy
from tallydeck.coaches.expert.calculation import learned
from tallydeck.coaches.expert.sir_tommy.coach import WEIGHTS, shipped
from training.calculation.calibration import FIRST_DEAL, fit
from training.calculation.forecasts import forecasts
from training.calculation.rounds import Training
from training.calculation.stages import STEADY, Stage
from training.ledger import add_keep_option

_PILES = {1: 0.02, 2: 0.04, 3: 0.14, 4: 0.64, 5: 0.11, 6: 0.05}
_MIX = {(piles, False): share for piles, share in _PILES.items()}
STAGE = Stage(
    "sir_tommy", "general", 4, 120, (1.5e-3, 1e-5), _MIX, 0, STEADY, repeats=2, steps=SirTommy.steps
)
_CALIBRATING_DEALS = {4: 800, 3: 100, 5: 200}


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    add_keep_option(parser, "sir-tommy-training")
    folder = parser.parse_args().keep
    training = Training(STAGE, learned.shipped()["general"].astype(np.float16), folder)
    for number, won in training.rounds():
        print(f"round {number} of {STAGE.rounds}, won {won:.1%}", flush=True)
    shipped()["network"] = training.weights().astype(np.float32)
    calibration = fit(
        forecast
        for piles, deals in _CALIBRATING_DEALS.items()
        for forecast in forecasts(
            SirTommy(piles=piles), range(FIRST_DEAL, FIRST_DEAL + deals), folder
        )
    )
    print(calibration)
    np.savez_compressed(
        WEIGHTS, network=training.weights(), calibration=np.array(calibration, np.float32)
    )


if __name__ == "__main__":
    main()
