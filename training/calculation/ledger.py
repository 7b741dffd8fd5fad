"""The ledger of a measure of the Calculation or Sir Tommy coach."""

from collections.abc import Callable, Iterable
from functools import partial
from pathlib import Path
from typing import Any, cast

from tallydeck.catalogue import coach_for
from tallydeck.coaches.expert.calculation import Coach
from tallydeck.games.calculation_family import CalculationFamily
from training import ledger


def new_coach(game: CalculationFamily) -> Coach:
    return cast(Coach, coach_for(game))


def results(
    measure: Callable[[CalculationFamily, int], Any],
    game: CalculationFamily,
    numbers: Iterable[int],
    folder: Path | None,
) -> list[Any]:
    """Other rules, another network or another `Care` get a new file in the folder."""
    coach = new_coach(game)
    conditions = f"{measure.__name__} {game} {coach.care_for(game)}".encode()
    conditions += coach.network_for(game).tobytes()
    return ledger.results(partial(measure, game), numbers, folder, conditions)
