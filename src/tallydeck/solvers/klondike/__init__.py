"""The exact Klondike solver, which knows every card. See docs/developers/solvers.md."""

import numpy as np

from tallydeck.games.klondike import Klondike
from tallydeck.kernels.budget import Budget
from tallydeck.solvers.klondike.searching import search
from tallydeck.solvers.klondike.shortening import shorten
from tallydeck.solvers.klondike.visited import copy_rows

__all__ = ["search", "shorten", "warm_up"]


def warm_up() -> None:
    """Compile every kernel, or load it from the cache."""
    game = Klondike(draw=1)
    position = game.start(game.deal(1))
    shorten(game, position, search(game, position, Budget(), plain_states=0).moves())
    table = np.zeros((1, 2), np.int64)
    copy_rows(table, table, 0, 0)
