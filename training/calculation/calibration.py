"""Fitting the chances that the coach gives to how its games then end."""

from collections import defaultdict
from collections.abc import Iterable
from pathlib import Path

import numpy as np

from tallydeck.coaches.expert.calculation.learned import BEND, Calibration, calibration_name
from tallydeck.games.calculation import Calculation
from training.calculation.forecasts import Forecast, forecasts

FIRST_DEAL = 1_000_000
_DEALS = {
    Calculation(): 2000,
    Calculation(piles=3): 600,
    Calculation(piles=3, starters=False): 300,
    Calculation(must_play=True): 800,
    Calculation(piles=3, must_play=True): 300,
    Calculation(piles=2): 200,
}
_PRIOR = 10.0  # the pull towards leaving the network's odds alone


def calibrations(folder: Path) -> dict[str, Calibration]:
    """By name, for the networks that are shipped. The games are kept in the folder."""
    given = defaultdict[str, list[Forecast]](list)
    for game, deals in _DEALS.items():
        numbers = range(FIRST_DEAL, FIRST_DEAL + deals)
        given[calibration_name(game)] += forecasts(game, numbers, folder)
    return {name: fit(its_forecasts) for name, its_forecasts in given.items()}


def fit(given: Iterable[Forecast]) -> Calibration:
    """The line that best explains the outcomes, by logistic regression."""
    odds, won = np.array(list(given)).T
    facts = np.column_stack([np.ones_like(odds), odds, np.maximum(odds - BEND, 0)])
    fitted = plain = np.array(Calibration(offset=0.0, slope=1.0, steepening=0.0))
    for _ in range(20):
        expected = 1 / (1 + np.exp(-facts @ fitted))
        slope = facts.T @ (expected - won) + _PRIOR * (fitted - plain)
        curvature = (facts.T * expected * (1 - expected)) @ facts + _PRIOR * np.eye(len(plain))
        fitted = fitted - np.linalg.solve(curvature, slope)
    return Calibration(*fitted.tolist())
