"""`/api/live`: a War table and a lesson's room, pushed over a WebSocket or else polled.

A message is `{"table": …}` or `{"room": …}`, with `null` for what is not this browser's to see.
The page may send a War command, as it would POST it, and gets `{"reply": id}` with `table` or
`refused`. Any other text shows that it is still there, and gets `{}`. A page that is out of sight
says `hidden`: its device is still there, but nobody is at its seats.

A socket that is opened with `changes=true` gets a whole table only when it has none. After that,
`changed` comes in place of `table`, with just the fields that differ from the last one sent.
"""

import asyncio
import json
from contextlib import aclosing, suppress
from typing import Annotated

from fastapi import APIRouter, Query, Response, WebSocket, WebSocketDisconnect
from pydantic import TypeAdapter, ValidationError

from tallydeck.accounts import NotFound
from tallydeck.api.bodies import WarCommand
from tallydeck.errors import TallydeckError, Unavailable
from tallydeck.language import gettext
from tallydeck.logs import log_failure
from tallydeck.store import StorageError
from tallydeck.web.routes.feeds import Feed, feeds_for
from tallydeck.web.server.refusals import describe
from tallydeck.web.server.services import Visit, Visiting

_WAR_COMMAND = TypeAdapter(WarCommand)
router = APIRouter(include_in_schema=False)
Id = Annotated[str | None, Query(max_length=64)]


@router.get("/api/live")
def poll(visit: Visiting, table: Id = None, room: Id = None, hidden: bool = False) -> Response:
    fields = []
    for feed in feeds_for(visit, table, room):
        with suppress(NotFound, Unavailable):
            feed.look_at(feed.load())
        fields.append(feed.next_field())
        visit.services.presence.see(feed.shown.present(hidden))
    return Response("{" + ",".join(fields) + "}", media_type="application/json")


@router.websocket("/api/live")
async def push(
    visit: Visiting, socket: WebSocket, table: Id = None, room: Id = None, changes: bool = False
) -> None:
    try:
        feeds = await asyncio.to_thread(feeds_for, visit, table, room, changes)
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
                    async with feeds[0].turn:  # So its own move is not also pushed to it.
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
        feed.look_at(await asyncio.wrap_future(done))
    except (TallydeckError, StorageError) as error:
        _, code, message = describe(error)
        return json.dumps({"reply": body.id, "refused": {"code": code, "message": message}})
    return f'{{"reply":{json.dumps(body.id)},{feed.next_field()}}}'


async def _pump(visit: Visit, socket: WebSocket, feed: Feed) -> None:
    with log_failure("Pushing"), suppress(WebSocketDisconnect):
        async with aclosing(visit.services.hub.watch(feed.topic, feed.load)) as changes:
            async for thing in changes:
                async with feed.turn:
                    if feed.look_at(thing):
                        if not feed.has_begun:
                            visit.services.presence.see(feed.shown.present(hidden=False))
                        await _send(socket, "{" + feed.next_field() + "}")


async def _send(socket: WebSocket, text: str) -> None:
    try:
        await socket.send_text(text)
    except RuntimeError:  # This is how Starlette and uvicorn say that it has already closed.
        raise WebSocketDisconnect from None
