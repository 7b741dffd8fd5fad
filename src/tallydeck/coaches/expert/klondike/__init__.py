"""The Klondike coach: a learned value network, and a short search over the cards seen."""

from tallydeck.coaches.expert.klondike.coach import Coach, warm_up

__all__ = ["Coach", "warm_up"]
