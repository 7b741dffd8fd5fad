"""A browser's profiles."""

from dataclasses import asdict
from typing import Any

from tallydeck.accounts import Household
from tallydeck.api import bodies
from tallydeck.api.routing import Routes
from tallydeck.api.visit import SoloVisit
from tallydeck.errors import bad_input, quoted
from tallydeck.play.copies.report import Brought
from tallydeck.records.looks import backs_on_offer
from tallydeck.records.statistics import Statistics, statistics

routes = Routes()


@routes.at("GET", "/api/profiles")
def list_profiles(visit: SoloVisit) -> Household:
    return visit.household()


@routes.at("POST", "/api/profiles")
def add_profile(visit: SoloVisit, body: bodies.NewProfile) -> Household:
    """Add a profile, and make it the present one."""
    return visit.services.households.add(visit.browser, body.name, body.picture)


@routes.at("PATCH", "/api/profiles/{profile_id}")
def change_profile(visit: SoloVisit, profile_id: str, body: bodies.ProfileChange) -> Household:
    back = body.settings.card_back if body.settings else None
    profile = visit.household().find(profile_id) if back else None
    if back and profile and back not in backs_on_offer(profile.settings.rewards):
        raise bad_input("the card back {name} has not been earned yet", name=quoted(back))
    changes = asdict(body, dict_factory=lambda pairs: {k: v for k, v in pairs if v is not None})
    return visit.services.households.change(visit.browser, profile_id, **changes)


@routes.at("DELETE", "/api/profiles/{profile_id}")
def remove_profile(visit: SoloVisit, profile_id: str) -> Household:
    """Take a profile off this browser. If no other holds it, it and its games are deleted."""
    return visit.services.households.remove(visit.browser, profile_id)


@routes.at("GET", "/api/copy")
def save_household(visit: SoloVisit) -> dict[str, Any]:
    """All of this browser's profiles, with their games and answers. The reply is the file."""
    from tallydeck.play.copies.saving import save_copy  # Loaded late, to keep starting quick.

    visit.household()
    return save_copy(visit.services.store, visit.browser)


@routes.at("POST", "/api/copy")
def open_household(visit: SoloVisit, body: bytes) -> Brought:
    """The body is a saved file. Whatever this browser's profiles lack of it is added to them."""
    from tallydeck.play.copies.opening import open_copy

    return open_copy(visit.services.store, visit.browser, body)


@routes.at("GET", "/api/statistics")
def show_statistics(visit: SoloVisit) -> Statistics:
    return statistics(visit.services.store, visit.household().present.id)
