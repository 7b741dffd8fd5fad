"""The analysis board."""

from tallydeck.api.routing import Routes

routes = Routes()
