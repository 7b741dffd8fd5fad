"""The HTTP API. A browser reaches only its own profiles, seats and classes."""

from typing import Any

from fastapi import APIRouter

from tallydeck.web.api import (
    bodies,
    classes,
    experiments,
    invitations,
    profiles,
    rooms,
    solitaires,
    teachers,
    wars,
)

_REFUSALS: dict[int | str, dict[str, Any]] = {
    status: {"model": bodies.Refusal, "description": meaning}
    for status, meaning in {
        400: "The body is not JSON",
        403: "It comes from another site, or is not the caller's to do",
        404: "There is no such thing, or it is somebody else's",
        409: "The rules refuse it",
        413: "It is too large",
        422: "It cannot be read",
        429: "Too many requests, or too many wrong codes",
        503: "It could not be saved",
    }.items()
}
router = APIRouter(responses=_REFUSALS)
for _part in (wars, solitaires, profiles, invitations):
    router.include_router(_part.router)
# These serve our own pages, and are not promised.
for _part in (rooms, classes, teachers, experiments):
    router.include_router(_part.router, include_in_schema=False)


@router.get("/healthz")
async def health() -> dict[str, str]:
    return {"status": "ok"}
