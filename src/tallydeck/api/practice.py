"""Today's practice."""

from tallydeck.api.routing import Routes
from tallydeck.api.visit import SoloVisit
from tallydeck.play.practice.service import next_practice
from tallydeck.play.practice.view import Practice

routes = Routes()


@routes.at("POST", "/api/profiles/{profile_id}/practice", described=False)
def open_practice(visit: SoloVisit, profile_id: str) -> Practice:
    """The leg that is to be played now, with War's commands; or else the day's work."""
    services = visit.services
    return next_practice(
        services.store, services.wars, services.households, visit.browser, profile_id
    )
