"""The analysis board's pages."""

from tallydeck.api.routing import Routes

routes = Routes()
