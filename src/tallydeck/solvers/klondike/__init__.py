"""The exact Klondike solver, which knows every card. See docs/developers/solvers.md."""

import numpy as np

from tallydeck.games.klondike import Klondike
from tallydeck.kernels.budget import Budget
from tallydeck.solvers.klondike.searching import search
from tallydeck.solvers.klondike.visited import copy_rows
from tallydeck.solvers.klondike.walk import PATH_WIDTH, first_fork

__all__ = ["search", "warm_up"]


def warm_up() -> None:
    """Compile every kernel, or load it from the cache."""
    game = Klondike(draw=1)
    search(game, game.start(game.deal(1)), Budget(), plain_states=0).short_moves()
    table = np.zeros((1, 2), np.int64)
    copy_rows(table, table, 0, 0)
    first_fork(np.zeros((1, PATH_WIDTH), np.int64), 0)
