"""The exact solver for Calculation and Sir Tommy. See docs/developers/solvers.md."""

from tallydeck.solvers.calculation.blockage import lone_foundation
from tallydeck.solvers.calculation.searching import search, warm_up
from tallydeck.solvers.calculation.shortening import shorten

__all__ = ["lone_foundation", "search", "shorten", "warm_up"]
