"""Sir Tommy: Calculation's ancestor, in which every foundation counts on from the Ace in ones."""

from dataclasses import dataclass

from tallydeck.errors import require_one_of
from tallydeck.games.calculation_family import CalculationFamily
from tallydeck.language import N_


@dataclass(frozen=True, slots=True, kw_only=True)
class SirTommy(CalculationFamily):
    """The rules of Sir Tommy."""

    name, title, steps = "sir-tommy", N_("Sir Tommy"), (1, 1, 1, 1)
    starters = must_play = False
    piles: int = 4

    def __post_init__(self) -> None:
        require_one_of("piles", self.piles, range(1, 7))
