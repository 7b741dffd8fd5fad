"""The calendar of the deals of the day."""

from tallydeck.api.routing import Routes

routes = Routes()
