"""The measure of skill, and a player's own puzzles."""

from tallydeck.api.routing import Routes

routes = Routes()
