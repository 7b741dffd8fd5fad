"""A browser's profiles."""

from fastapi import APIRouter

from tallydeck.accounts import Household
from tallydeck.records.statistics import Statistics
from tallydeck.web.routes import bodies
from tallydeck.web.routes.bodies import REFUSALS
from tallydeck.web.server.services import Visiting

router = APIRouter(responses=REFUSALS)


@router.get("/api/profiles")
def list_profiles(visit: Visiting) -> Household:
    return visit.household()


@router.post("/api/profiles")
def add_profile(visit: Visiting, body: bodies.NewProfile) -> Household:
    """Add a profile, and make it the present one."""
    return visit.services.households.add(visit.browser, body.name, body.picture)


@router.patch("/api/profiles/{profile_id}")
def change_profile(visit: Visiting, profile_id: str, body: bodies.ProfileChange) -> Household:
    changes = body.model_dump(exclude_none=True)
    return visit.services.households.change(visit.browser, profile_id, **changes)


@router.delete("/api/profiles/{profile_id}")
def remove_profile(visit: Visiting, profile_id: str) -> Household:
    """Take a profile off this browser. If no other holds it, it and its games are deleted."""
    return visit.services.households.remove(visit.browser, profile_id)


@router.get("/api/statistics")
def show_statistics(visit: Visiting) -> Statistics:
    return visit.statistics()


@router.post("/api/profiles/{profile_id}/code")
def carry_profile(visit: Visiting, profile_id: str) -> dict[str, str]:
    """A code that puts this profile on another browser too. It works once, for 15 minutes."""
    return {"code": visit.services.households.code_for(visit.browser, profile_id)}
