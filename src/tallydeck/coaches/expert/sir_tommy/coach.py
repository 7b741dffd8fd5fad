"""What Sir Tommy's coach does not share with Calculation's."""

from functools import cache
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from tallydeck.cards import ACE
from tallydeck.coaches.advice import Advice
from tallydeck.coaches.expert import calculation
from tallydeck.coaches.expert.calculation.care import THOROUGH
from tallydeck.coaches.expert.calculation.foresight import Care
from tallydeck.coaches.expert.calculation.learned import Calibration, read_weights
from tallydeck.coaches.expert.calculation.planner import Line
from tallydeck.coaches.expert.calculation.table import Labels, Table, goes_up
from tallydeck.coaches.expert.sir_tommy.reasons import explain
from tallydeck.games.calculation_family import CalculationFamily
from tallydeck.games.counting import CountingView

WEIGHTS = Path(__file__).with_name("weights.npz")
"""One `network` and one `calibration`, for any number of piles."""


@cache
def shipped() -> dict[str, NDArray[Any]]:
    return read_weights(WEIGHTS)


class Coach(calculation.Coach):
    @staticmethod
    def network_for(game: CalculationFamily) -> NDArray[np.float32]:
        return shipped()["network"]

    @staticmethod
    def calibration_for(game: CalculationFamily) -> Calibration:
        return Calibration(*shipped()["calibration"].tolist())

    @staticmethod
    def care_for(game: CalculationFamily) -> Care:
        return THOROUGH

    def _weigh(self, table: Table, seen: CountingView) -> dict[str, tuple[Line, float]]:
        """Every foundation needs an Ace first, so no move is better than to play one."""
        lines = super()._weigh(table, seen)
        highest = max((odds for _, odds in lines.values()), default=0)
        return {
            move: (line, highest if goes_up(move) and table.rank_moved(move) == ACE else odds)
            for move, (line, odds) in lines.items()
        }

    def _advice(self, seen: CountingView, table: Table, move: str, after: Labels) -> Advice:
        """It shows no plan: the foundations are all alike, so a label would mean nothing."""
        return explain(seen, table, move, after)
