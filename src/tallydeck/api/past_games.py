"""A player's past games."""

from tallydeck.api.routing import Routes

routes = Routes()
