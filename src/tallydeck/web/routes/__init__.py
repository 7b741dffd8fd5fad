"""The HTTP API. A browser reaches only its own profiles, seats and classes.

Routes that the schema leaves out serve our own pages. They too keep working in later releases.
"""

from fastapi import APIRouter

from tallydeck.web.routes import (
    classes,
    experiments,
    invitations,
    profiles,
    rooms,
    solitaires,
    teachers,
    wars,
)
from tallydeck.web.routes.bodies import REFUSALS

router = APIRouter(responses=REFUSALS)
_PARTS = wars, solitaires, profiles, invitations, rooms, classes, teachers, experiments
ROUTERS = [*(part.router for part in _PARTS), router]


@router.get("/healthz")
async def health() -> dict[str, str]:
    return {"status": "ok"}
