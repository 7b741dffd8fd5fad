"""The HTTP API. A browser reaches only its own profiles, seats and classes.

Routes that the schema leaves out serve our own pages. They too keep working in later releases.
"""

from collections.abc import Callable
from functools import partial, update_wrapper
from inspect import signature

from fastapi import APIRouter

from tallydeck import api
from tallydeck.web.routes import classes, friends, invitations, rooms, teachers
from tallydeck.web.routes.bodies import REFUSALS
from tallydeck.web.server.services import Visiting

router = APIRouter(responses=REFUSALS)
ROUTERS = [router, *(part.router for part in (friends, invitations, rooms, classes, teachers))]


def _given_its_visit(function: Callable[..., object]) -> Callable[..., object]:
    """The same function, with a signature that tells FastAPI where `visit` comes from."""
    plain = signature(function)
    visit, *others = plain.parameters.values()
    endpoint = update_wrapper(partial(function), function)
    parameters = [visit.replace(annotation=Visiting), *others]
    vars(endpoint)["__signature__"] = plain.replace(parameters=parameters)
    return endpoint


for _method, _path, _function, _described in api.ROUTES:
    _endpoint = _given_its_visit(_function)
    router.add_api_route(_path, _endpoint, methods=[_method], include_in_schema=_described)


@router.get("/healthz")
async def health() -> dict[str, str]:
    return {"status": "ok"}
