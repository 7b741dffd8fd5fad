"""`/api/live`: a War table and a lesson's room, pushed over a WebSocket or else polled.

A message is `{"table": …}` or `{"room": …}`, with `null` for what is not this browser's to see.
"""

import asyncio
from collections.abc import Callable
from contextlib import aclosing, suppress
from dataclasses import dataclass, field
from typing import Annotated, Any

from fastapi import APIRouter, Query, Response, WebSocket, WebSocketDisconnect
from pydantic import TypeAdapter

from tallydeck.accounts import NotFound
from tallydeck.classroom.rooms import Room, RoomView, room_view
from tallydeck.errors import TallydeckError
from tallydeck.play.seating import Seated
from tallydeck.play.war_table import WarTable, war_table
from tallydeck.store import StorageError
from tallydeck.web.services import Visit, Visiting

router = APIRouter(include_in_schema=False)
Id = Annotated[str | None, Query(max_length=64)]
_TABLE, _ROOM = TypeAdapter(WarTable), TypeAdapter(RoomView)


@dataclass(slots=True)
class Feed:
    name: str
    topic: str
    load: Callable[[], Any]
    show: Callable[[Any], tuple[bytes, list[str]]]  # this browser's view, and who is at it
    present: list[str] = field(default_factory=list)

    def field_for(self, thing: Any) -> str:
        shown, self.present = b"null", []
        with suppress(NotFound):
            if thing is not None:
                shown, self.present = self.show(thing)
        return f'"{self.name}":{shown.decode()}'


def _feeds(visit: Visit, table_id: str | None, key: str | None) -> list[Feed]:
    services, browser, feeds = visit.services, visit.browser, []

    def show_table(table: Seated) -> tuple[bytes, list[str]]:
        return _TABLE.dump_json(war_table(table, browser)), table.who_is_at(browser)

    def show_room(room: Room) -> tuple[bytes, list[str]]:
        view = room_view(room, key or "", browser)
        reached = [] if visit.caller.local else [room.record.id]
        return _ROOM.dump_json(view), [*reached, *(name.id for name in view.me)]

    if table_id:
        feeds.append(
            Feed("table", f"table {table_id}", lambda: services.wars.find(table_id), show_table)
        )
    if key:
        class_id = services.rooms.class_at(key)
        feeds.append(
            Feed("room", f"class {class_id}", lambda: services.rooms.load(class_id), show_room)
        )
    return feeds


@router.get("/api/live")
def poll(visit: Visiting, table: Id = None, room: Id = None) -> Response:
    fields = []
    for feed in _feeds(visit, table, room):
        try:
            fields.append(feed.field_for(feed.load()))
        except NotFound:
            fields.append(feed.field_for(None))
        visit.services.presence.see(feed.present)
    return Response("{" + ",".join(fields) + "}", media_type="application/json")


@router.websocket("/api/live")
async def push(visit: Visiting, socket: WebSocket, table: Id = None, room: Id = None) -> None:
    """The page sends any text every few seconds, to show that it is there, and gets `{}`."""
    try:
        feeds = await asyncio.to_thread(_feeds, visit, table, room)
    except (TallydeckError, StorageError):
        return await socket.close()
    await socket.accept()
    pumps = [asyncio.create_task(_pump(visit, socket, feed)) for feed in feeds]
    try:
        with suppress(WebSocketDisconnect, RuntimeError):
            while (await socket.receive())["type"] != "websocket.disconnect":
                visit.services.presence.see(who for feed in feeds for who in feed.present)
                await socket.send_text("{}")
    finally:
        for pump in pumps:
            pump.cancel()


async def _pump(visit: Visit, socket: WebSocket, feed: Feed) -> None:
    sent = ""
    with suppress(WebSocketDisconnect, RuntimeError):  # The socket has closed.
        async with aclosing(visit.services.hub.watch(feed.topic, feed.load)) as changes:
            async for thing in changes:
                if (shown := feed.field_for(thing)) != sent:
                    if not sent:
                        visit.services.presence.see(feed.present)
                    await socket.send_text("{" + (sent := shown) + "}")
