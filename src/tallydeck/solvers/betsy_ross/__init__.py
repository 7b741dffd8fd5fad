"""The exact Betsy Ross solver, which sees the whole stock. See docs/developers/solvers.md."""

from tallydeck.solvers.betsy_ross.searching import search, warm_up

__all__ = ["search", "warm_up"]
