"""What a pupil's device is shown of its class."""

from dataclasses import dataclass
from typing import NamedTuple

from tallydeck.accounts import NotFound
from tallydeck.language import gettext
from tallydeck.store.classes import ClassRecord, PupilRecord
from tallydeck.store.documents import Stage


def no_such_room() -> NotFound:
    return NotFound(gettext("there is no such room. Ask your teacher for the code"))


class Room(NamedTuple):
    """All that is needed to show a class to any device."""

    record: ClassRecord
    pupils: list[PupilRecord]
    games: dict[str, str]  # the kind of each one that is to be shown
    total: int  # questions answered in this lesson


@dataclass(frozen=True, slots=True)
class Name:
    id: str
    label: str
    taken: bool


@dataclass(frozen=True, slots=True)
class Place:
    game: str
    id: str


@dataclass(frozen=True, slots=True)
class OwnGame:
    label: str
    table: Place | None


@dataclass(frozen=True, slots=True)
class RoomView:
    name: str
    stage: Stage
    paused: bool
    locked: bool
    passwords: bool
    names: list[Name]  # to tap, while the room is open
    makes_names: bool  # a newcomer may have a made-up name
    me: list[Name]
    table: Place | None
    total: int | None  # at the end
    apart: list[OwnGame]  # of two who share the device, when they are not at one table


def room_view(room: Room, key: str, browser: str, with_names: bool = True) -> RoomView:
    if key != room.record.room:
        raise no_such_room()
    lesson, mine = room.record.lesson, [p for p in room.pupils if p.browser == browser]
    by_arrival = sorted(mine, key=lambda pupil: pupil.signed_in_at or 0)
    own = [OwnGame(pupil.label, _place(room, pupil)) for pupil in by_arrival]
    is_open = lesson.stage != "closed" and not lesson.locked
    return RoomView(
        name=room.record.name,
        stage=lesson.stage,
        paused=lesson.paused,
        locked=lesson.locked,
        passwords=room.record.passwords,
        names=list(map(_name, room.pupils)) if is_open and with_names else [],
        makes_names=is_open and room.record.makes_names,
        me=list(map(_name, mine)),
        table=next((each.table for each in own if each.table), None),
        total=room.total if lesson.stage == "ending" else None,
        apart=own if len({each.table for each in own}) > 1 else [],
    )


def _place(room: Room, pupil: PupilRecord) -> Place | None:
    game_id = pupil.game_id or ""
    return Place(room.games[game_id], game_id) if game_id in room.games else None


def _name(pupil: PupilRecord) -> Name:
    return Name(pupil.id, pupil.label, pupil.browser is not None)
