"""What a pupil's device sends."""

from fastapi import APIRouter
from pydantic import Field

from tallydeck.accounts import Picture
from tallydeck.api.fields import Text
from tallydeck.classroom.room_view import RoomView, room_view
from tallydeck.web.routes.bodies import Body
from tallydeck.web.server.services import Visit, Visiting

router = APIRouter(prefix="/api/rooms/{key}", include_in_schema=False)


class Entering(Body):
    pupil: Text | None = None
    pictures: list[Picture] = Field([], max_length=8)
    sharing: bool = False  # with one who is here already
    moving: bool = False  # from a device that has gone offline


class Finished(Body):
    table: Text


class Chosen(Body):
    table: Text | None


def _view(visit: Visit, key: str) -> RoomView:
    view = room_view(visit.services.rooms.find(key), key, visit.browser)
    visit.services.presence.see(name.id for name in view.me)
    return view


@router.post("/me")
def enter(visit: Visiting, key: str, body: Entering) -> RoomView:
    visit.services.rooms.enter(
        visit.caller, key, body.pupil, body.pictures, body.sharing, body.moving
    )
    return _view(visit, key)


@router.delete("/me")
def leave(visit: Visiting, key: str) -> RoomView:
    visit.services.rooms.leave(visit.browser, key)
    return _view(visit, key)


@router.put("/table")
def choose_table(visit: Visiting, key: str, body: Chosen) -> RoomView:
    visit.services.rooms.choose_table(visit.browser, key, body.table)
    return _view(visit, key)


@router.post("/again")
def play_again(visit: Visiting, key: str, body: Finished) -> RoomView:
    visit.services.rooms.play_again(visit.browser, key, body.table)
    return _view(visit, key)
