"""`/api/live`: a War table and a lesson's room, pushed over a WebSocket or else polled.

A message is `{"table": …}` or `{"room": …}`, with `null` for what is not this browser's to see.
The page may send a War command, as it would POST it, and gets `{"reply": id}` with `table` or
`refused`. Any other text shows that it is still there, and gets `{}`. A page that is out of sight
says `hidden`: its device is still there, but nobody is at its seats.
"""

import asyncio
import json
from collections.abc import Callable, Sequence
from contextlib import aclosing, suppress
from dataclasses import dataclass
from functools import partial
from typing import Annotated, Any, NamedTuple

from fastapi import APIRouter, Query, Response, WebSocket, WebSocketDisconnect
from pydantic import TypeAdapter, ValidationError

from tallydeck.accounts import NotFound
from tallydeck.api.bodies import WarCommand
from tallydeck.classroom.room_view import Room, RoomView, room_view
from tallydeck.errors import TallydeckError, Unavailable
from tallydeck.language import gettext
from tallydeck.logs import log_failure
from tallydeck.play.war.seating import LoadedWar
from tallydeck.play.war.view import WarTable, war_table
from tallydeck.store import StorageError
from tallydeck.web.server.refusals import describe
from tallydeck.web.server.services import Visit, Visiting

_WAR_COMMAND = TypeAdapter(WarCommand)
router = APIRouter(include_in_schema=False)
Id = Annotated[str | None, Query(max_length=64)]
_TABLE, _ROOM = TypeAdapter(WarTable), TypeAdapter(RoomView)


class Shown(NamedTuple):
    view: bytes
    subjects: Sequence[str] = ()  # that are at this browser: pupils, and a room that it reaches
    seats: Sequence[str] = ()

    def present(self, hidden: bool) -> Sequence[str]:
        return self.subjects if hidden else [*self.subjects, *self.seats]


_NOTHING = Shown(b"null")


@dataclass(slots=True)
class Feed:
    name: str
    topic: str
    load: Callable[[], Any]
    show: Callable[[Any], Shown]
    shown: Shown = _NOTHING
    sent: str = ""
    _last: tuple[object, str] | None = None  # A command's table comes as its reply, and as news.

    def field_for(self, thing: Any) -> str:
        if not self._last or self._last[0] is not thing:
            self.shown = _NOTHING
            with suppress(NotFound):
                if thing is not None:
                    self.shown = self.show(thing)
            self._last = thing, f'"{self.name}":{self.shown.view.decode()}'
        return self._last[1]


def _feeds(visit: Visit, table_id: str | None, key: str | None) -> list[Feed]:
    services, browser, feeds = visit.services, visit.browser, []

    def show_table(table: LoadedWar) -> Shown:
        view = _TABLE.dump_json(war_table(table, browser))
        return Shown(view, table.pupils_at(browser), table.seat_keys(browser))

    def show_room(room: Room) -> Shown:
        view = room_view(room, key or "", browser, with_names=not table_id)
        reached = [] if visit.caller.local else [room.record.id]
        return Shown(_ROOM.dump_json(view), [*reached, *(name.id for name in view.me)])

    if table_id:
        load_table = partial(services.wars.find, table_id)
        feeds.append(Feed("table", f"table {table_id}", load_table, show_table))
    if key:
        class_id = services.rooms.class_at(key)
        load_room = partial(services.rooms.load, class_id)
        feeds.append(Feed("room", f"class {class_id}", load_room, show_room))
    return feeds


@router.get("/api/live")
def poll(visit: Visiting, table: Id = None, room: Id = None, hidden: bool = False) -> Response:
    fields = []
    for feed in _feeds(visit, table, room):
        try:
            fields.append(feed.field_for(feed.load()))
        except (NotFound, Unavailable):
            fields.append(feed.field_for(None))
        visit.services.presence.see(feed.shown.present(hidden))
    return Response("{" + ",".join(fields) + "}", media_type="application/json")


@router.websocket("/api/live")
async def push(visit: Visiting, socket: WebSocket, table: Id = None, room: Id = None) -> None:
    try:
        feeds = await asyncio.to_thread(_feeds, visit, table, room)
    except (TallydeckError, StorageError):
        return await socket.close()
    await socket.accept()
    pumps = [asyncio.create_task(_pump(visit, socket, feed)) for feed in feeds]
    try:
        with suppress(WebSocketDisconnect):
            while (message := await socket.receive())["type"] != "websocket.disconnect":
                text = message.get("text") or ""
                for feed in feeds:
                    visit.services.presence.see(feed.shown.present(hidden=text == "hidden"))
                if table and text.startswith("{"):
                    await _send(socket, await _reply(visit, table, feeds[0], text))
                else:
                    await _send(socket, "{}")
    finally:
        for pump in pumps:
            pump.cancel()


async def _reply(visit: Visit, table_id: str, feed: Feed, text: str) -> str:
    try:
        body = _WAR_COMMAND.validate_json(text)
    except ValidationError:
        message = gettext("That is not a command.")
        return json.dumps({"refused": {"code": "bad_input", "message": message}})
    try:
        done = visit.services.wars.command(body.for_table(visit.browser, table_id))
        feed.sent = feed.field_for(await asyncio.wrap_future(done))
    except (TallydeckError, StorageError) as error:
        _, code, message = describe(error)
        return json.dumps({"reply": body.id, "refused": {"code": code, "message": message}})
    return f'{{"reply":{json.dumps(body.id)},{feed.sent}}}'


async def _pump(visit: Visit, socket: WebSocket, feed: Feed) -> None:
    with log_failure("Pushing"), suppress(WebSocketDisconnect):
        async with aclosing(visit.services.hub.watch(feed.topic, feed.load)) as changes:
            async for thing in changes:
                if (shown := feed.field_for(thing)) != feed.sent:
                    if not feed.sent:
                        visit.services.presence.see(feed.shown.present(hidden=False))
                    feed.sent = shown
                    await _send(socket, "{" + shown + "}")


async def _send(socket: WebSocket, text: str) -> None:
    try:
        await socket.send_text(text)
    except RuntimeError:  # This is how Starlette and uvicorn say that it has already closed.
        raise WebSocketDisconnect from None
