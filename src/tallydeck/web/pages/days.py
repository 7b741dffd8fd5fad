"""The calendar of the deals of the day."""

from tallydeck.api.routing import Routes
from tallydeck.api.visit import SoloVisit
from tallydeck.web.pages.rendering import page

routes = Routes()


@routes.at("GET", "/days")
def calendar(visit: SoloVisit) -> str:
    return page("days.html", visit)
