"""A Betsy Ross coach that counts the ways to finish, and solves the game once it has seen it."""

from tallydeck.coaches.expert.betsy_ross.coach import Coach, warm_up

__all__ = ["Coach", "warm_up"]
