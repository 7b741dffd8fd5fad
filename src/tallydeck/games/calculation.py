"""Calculation: four foundations count on by 1, 2, 3 and 4, modulo 13."""

from dataclasses import dataclass

from tallydeck.errors import require_one_of
from tallydeck.games.calculation_family import CalculationFamily
from tallydeck.games.counting import sequence
from tallydeck.language import N_

STEPS = (1, 2, 3, 4)
SEQUENCES = {step: sequence(step) for step in STEPS}


@dataclass(frozen=True, slots=True, kw_only=True)
class Calculation(CalculationFamily):
    """The rules of Calculation.

    >>> game = Calculation(piles=2)
    >>> game.legal_moves(game.start(game.deal(1)))
    ['s-f2', 's-w1', 's-w2']
    """

    name, title, steps = "calculation", N_("Calculation"), STEPS
    piles: int = 4
    starters: bool = True
    must_play: bool = False

    def __post_init__(self) -> None:
        require_one_of("piles", self.piles, range(1, 7))
        require_one_of("starters", self.starters, (True, False))
        require_one_of("must_play", self.must_play, (True, False))
