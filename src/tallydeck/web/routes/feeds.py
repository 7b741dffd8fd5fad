"""What one browser is shown of a table or a room that it watches, and what it has been sent."""

import asyncio
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass, field, fields
from functools import partial
from typing import Any, NamedTuple

from pydantic import TypeAdapter

from tallydeck.accounts import NotFound
from tallydeck.classroom.room_view import Room, RoomView, room_view
from tallydeck.play.war.seating import LoadedWar
from tallydeck.play.war.view import WarTable, war_table
from tallydeck.web.server.services import Visit

_WRITERS: dict[str, TypeAdapter[Any]] = {
    "table": TypeAdapter(WarTable | None),
    "room": TypeAdapter(RoomView | None),
}
_OF_A_TABLE = [each.name for each in fields(WarTable)]
_NOT_YET = object()


class Shown(NamedTuple):
    view: WarTable | RoomView | None = None
    subjects: Sequence[str] = ()  # that are at this browser: pupils, and a room that it reaches
    seats: Sequence[str] = ()

    def present(self, hidden: bool) -> Sequence[str]:
        return self.subjects if hidden else [*self.subjects, *self.seats]


@dataclass(slots=True)
class Feed:
    name: str
    topic: str
    load: Callable[[], Any]
    show: Callable[[Any], Shown]
    by_changes: bool = False
    shown: Shown = field(default_factory=Shown)
    turn: asyncio.Lock = field(default_factory=asyncio.Lock)
    """Held from a look until its message is sent, since each message builds on the one before."""
    _thing: object = _NOT_YET
    _sent: object = _NOT_YET

    @property
    def has_begun(self) -> bool:
        return self._sent is not _NOT_YET

    def look_at(self, thing: object) -> bool:
        """Whether there is news in it. A command's table comes twice: as its reply, and as news."""
        if thing is not self._thing:
            self._thing, self.shown = thing, Shown()
            with suppress(NotFound):
                if thing is not None:
                    self.shown = self.show(thing)
        return self.shown.view is not self._sent and self.shown.view != self._sent

    def next_field(self) -> str:
        """The last look, as a field of a JSON object."""
        before, view, write = self._sent, self.shown.view, _WRITERS[self.name].dump_json
        self._sent = view
        if not (self.by_changes and view and isinstance(before, WarTable)):
            return f'"{self.name}":{write(view).decode()}'
        changed = {name for name in _OF_A_TABLE if getattr(view, name) != getattr(before, name)}
        return f'"changed":{write(view, include=changed).decode()}'


def feeds_for(
    visit: Visit, table_id: str | None, key: str | None, by_changes: bool = False
) -> list[Feed]:
    """The table's comes first."""
    services, browser, feeds = visit.services, visit.browser, []

    def show_table(table: LoadedWar) -> Shown:
        view = war_table(table, browser)
        return Shown(view, table.pupils_in(view.mine), table.seat_keys(view.mine))

    def show_room(room: Room) -> Shown:
        view = room_view(room, key or "", browser, with_names=not table_id)
        reached = [] if visit.caller.local else [room.record.id]
        return Shown(view, [*reached, *(name.id for name in view.me)])

    if table_id:
        load_table = partial(services.wars.find, table_id)
        feeds.append(Feed("table", f"table {table_id}", load_table, show_table, by_changes))
    if key:
        class_id = services.rooms.class_at(key)
        load_room = partial(services.rooms.load, class_id)
        feeds.append(Feed("room", f"class {class_id}", load_room, show_room))
    return feeds
