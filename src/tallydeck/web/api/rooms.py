"""What a pupil's device sends."""

from fastapi import APIRouter
from pydantic import Field

from tallydeck.accounts import Picture
from tallydeck.classroom.rooms import RoomView, room_view
from tallydeck.web.api.bodies import Body, Text
from tallydeck.web.services import Visit, Visiting

router = APIRouter(prefix="/api/rooms/{key}", include_in_schema=False)


class Entering(Body):
    pupil: Text | None = None
    pictures: list[Picture] = Field([], max_length=8)
    sharing: bool = False  # with one who is here already


class Finished(Body):
    table: Text


def _view(visit: Visit, key: str) -> RoomView:
    view = room_view(visit.services.rooms.find(key), key, visit.browser)
    visit.services.presence.see(name.id for name in view.me)
    return view


@router.post("/me")
def enter(visit: Visiting, key: str, body: Entering) -> RoomView:
    visit.services.rooms.enter(visit.caller, key, body.pupil, body.pictures, body.sharing)
    return _view(visit, key)


@router.delete("/me")
def leave(visit: Visiting, key: str) -> RoomView:
    visit.services.rooms.leave(visit.browser, key)
    return _view(visit, key)


@router.post("/again")
def play_again(visit: Visiting, key: str, body: Finished) -> RoomView:
    visit.services.rooms.play_again(visit.browser, key, body.table)
    return _view(visit, key)
