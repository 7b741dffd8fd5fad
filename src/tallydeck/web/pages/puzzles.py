"""The page of a player's own puzzles."""

from tallydeck.api.routing import Routes

routes = Routes()
