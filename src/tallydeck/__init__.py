"""Card games that make people better at mathematics. `docs/developers/library.md` is the manual.

Only the names exported here are promised to keep working; every submodule is private.
"""

from tallydeck.advisers import advise, solve
from tallydeck.errors import BadInput, IllegalMove, TallydeckError
from tallydeck.games.betsy_ross import BetsyRoss
from tallydeck.games.calculation import Calculation
from tallydeck.games.klondike import Klondike
from tallydeck.games.sir_tommy import SirTommy
from tallydeck.games.war import War
from tallydeck.lab import Estimate, study
from tallydeck.wording import explain

__all__ = [
    "BadInput",
    "BetsyRoss",
    "Calculation",
    "Estimate",
    "IllegalMove",
    "Klondike",
    "SirTommy",
    "TallydeckError",
    "War",
    "advise",
    "explain",
    "solve",
    "study",
]
