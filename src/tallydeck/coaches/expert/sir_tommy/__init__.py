"""A Sir Tommy coach: Calculation's search, with a network and reasons of its own."""

from tallydeck.coaches.expert.calculation import warm_up
from tallydeck.coaches.expert.sir_tommy.coach import Coach

__all__ = ["Coach", "warm_up"]
