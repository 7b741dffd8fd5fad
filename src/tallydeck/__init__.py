"""Card games that make people better at mathematics. `docs/library.md` is the manual.

Only the names exported here are promised to keep working; every submodule is private.
"""

from tallydeck.errors import BadInput, IllegalMove, TallydeckError
from tallydeck.games.calculation import Calculation
from tallydeck.games.klondike import Klondike
from tallydeck.games.war import War
from tallydeck.wording import explain

__all__ = [
    "BadInput",
    "Calculation",
    "IllegalMove",
    "Klondike",
    "TallydeckError",
    "War",
    "explain",
]
