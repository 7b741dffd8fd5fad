"""A Calculation coach that labels each waste card with the foundation it is meant for."""

from tallydeck.coaches.expert.calculation.coach import Coach, warm_up

__all__ = ["Coach", "warm_up"]
