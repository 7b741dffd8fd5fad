"""A class as its pupils' devices reach it: tapping a name, being seated, and leaving."""

import secrets
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, replace
from typing import NamedTuple

from tallydeck.accounts import Caller, Denied, NotFound
from tallydeck.accounts.guesses import guessing
from tallydeck.classroom.enrolment import enrol
from tallydeck.classroom.labels import made_up_name
from tallydeck.classroom.ownership import pupil_of
from tallydeck.classroom.rosters import Person
from tallydeck.classroom.state import Lesson, Stage
from tallydeck.classroom.tables import Tables
from tallydeck.errors import IllegalMove, Reason
from tallydeck.language import N_, gettext
from tallydeck.play.campaign import AWAY, BACK
from tallydeck.store import Database, Transaction, announce, classes, games, tries
from tallydeck.store.classes import ClassRecord, PupilRecord

WRONG_FROM_A_BROWSER, WRONG_FOR_A_PUPIL = 15, 6
_NO_ROOM = N_("there is no such room. Ask your teacher for the code")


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


def room_view(room: Room, key: str, browser: str, with_names: bool = True) -> RoomView:
    if key != room.record.room:
        raise NotFound(gettext(_NO_ROOM))
    lesson, mine = Lesson(**room.record.lesson), [p for p in room.pupils if p.browser == browser]
    game_id = (mine[0].game_id or "") if mine else ""
    is_open = lesson.stage != "closed" and not lesson.locked
    return RoomView(
        name=room.record.name,
        stage=lesson.stage,
        paused=lesson.paused,
        locked=lesson.locked,
        passwords=room.record.passwords,
        names=list(map(_name, room.pupils)) if is_open and with_names else [],
        makes_names=is_open and room.record.host is not None,
        me=list(map(_name, mine)),
        table=Place(room.games[game_id], game_id) if game_id in room.games else None,
        total=room.total if lesson.stage == "ending" else None,
    )


def _name(pupil: PupilRecord) -> Name:
    return Name(pupil.id, pupil.label, pupil.browser is not None)


class Rooms:
    """Whoever has a room's key has been invited."""

    def __init__(self, database: Database, tables: Tables) -> None:
        self._database, self._tables = database, tables

    def class_at(self, key: str) -> str:
        """Its id, or else nothing."""
        with self._database.read() as transaction:
            return next((record.id for record in classes.where(transaction, room=key)), "")

    def name_at(self, key: str) -> str:
        with self._database.read() as transaction:
            return _record(transaction, room=key).name

    def joined_by(self, browser: str) -> str | None:
        """The key of the room in which a device is signed in."""
        with self._database.read() as transaction:
            here = classes.pupils_where(transaction, browser=browser)
            return _record(transaction, id=here[0].class_id).room if here else None

    def find(self, key: str) -> Room:
        return self.load(self.class_at(key))

    def load(self, class_id: str) -> Room:
        with self._database.read() as transaction:
            record = _record(transaction, id=class_id)
            pupils = classes.pupils_where(transaction, class_id=record.id)
            lesson, ids = Lesson(**record.lesson), {p.game_id for p in pupils if p.game_id}
            if lesson.stage != "ending":
                return Room(record, pupils, games.kinds(transaction, ids), 0)
            wars = [game for game in games.with_ids(transaction, ids) if game.kind == "war"]
            counts = tries.counts(transaction, record.id, lesson.started_at)
        unfinished = {war.id: war.kind for war in wars if not war.summary.get("over")}
        return Room(record, pupils, unfinished, sum(count.times for count in counts))

    def enter(
        self, caller: Caller, key: str, pupil_id: str | None, pictures: Sequence[str], sharing: bool
    ) -> None:
        """As a pupil, or with `None` under a made-up name. A password also moves a taken name."""
        proved = pupil_id is not None and self._prove(caller, key, pupil_id, pictures)
        with self._changing(key) as (transaction, record):
            here = classes.pupils_where(transaction, class_id=record.id, browser=caller.browser)
            if any(pupil.id == pupil_id for pupil in here) or (
                not pupil_id and len(here) > sharing
            ):
                return  # It is a resend.
            _require_open(record)
            if len(here) >= 2:
                raise IllegalMove(Reason.DEVICE_FULL)
            pupil = (
                pupil_of(transaction, record.id, pupil_id)
                if pupil_id
                else _guest(transaction, record)
            )
            if pupil.browser and not proved:
                raise IllegalMove(Reason.NAME_TAKEN)
            classes.change_pupil(transaction, pupil.id, browser=caller.browser)
            self._seat(transaction, record, [*here, pupil])

    def leave(self, browser: str, key: str) -> None:
        with self._changing(key) as (transaction, record):
            here = classes.pupils_where(transaction, class_id=record.id, browser=browser)
            self._tables.tell(transaction, here, AWAY)
            for pupil in here:
                classes.change_pupil(transaction, pupil.id, browser=None)

    def play_again(self, browser: str, key: str, finished: str) -> None:
        """With those who are still at the finished table. Whoever asks second changes nothing."""
        with self._changing(key) as (transaction, record):
            at_table = classes.pupils_where(transaction, class_id=record.id, game_id=finished)
            game = games.find(transaction, finished)
            if not game or all(pupil.browser != browser for pupil in at_table):
                return
            unfinished = game.kind == "war" and not game.summary.get("over")
            if unfinished or record.lesson["stage"] != "playing":
                raise IllegalMove(Reason.TEACHER_DECIDES)
            present = [pupil for pupil in at_table if pupil.browser]
            if record.plan["game"] != "war":
                present = [pupil for pupil in present if pupil.browser == browser]
            another = record.lesson | {"number": (game.number or 0) + 1}
            self._tables.deal(transaction, replace(record, lesson=another), present)

    def _prove(self, caller: Caller, key: str, pupil_id: str, pictures: Sequence[str]) -> bool:
        with self._database.read() as transaction:
            record = _record(transaction, room=key)
            pupil = pupil_of(transaction, record.id, pupil_id)
        if not record.passwords or pupil.browser == caller.browser:
            return False
        _require_open(record)
        limits = {
            f"pictures {pupil_id}": WRONG_FOR_A_PUPIL,
            f"pictures {caller.browser}": WRONG_FROM_A_BROWSER,
        }
        with guessing(self._database, limits, gettext("ask your teacher")):
            if not secrets.compare_digest(" ".join(pictures), pupil.password):
                raise Denied(
                    gettext("those are not your pictures. Look at your card, and try again")
                )
        return True

    def _seat(self, transaction: Transaction, record: ClassRecord, here: list[PupilRecord]) -> None:
        """One who comes back has their old seat. A latecomer plays at once."""
        old = games.find(transaction, here[0].game_id or "")
        if old and all(pupil.game_id == old.id for pupil in here):
            self._tables.tell(transaction, here[-1:], BACK)
        elif record.lesson["stage"] == "playing":
            self._tables.tell(transaction, here, AWAY)
            self._tables.deal(transaction, record, here)

    @contextmanager
    def _changing(self, key: str) -> Iterator[tuple[Transaction, ClassRecord]]:
        class_id = self.class_at(key)
        with self._database.write(class_id) as transaction:
            announce(transaction, "class", class_id)
            yield transaction, _record(transaction, room=key)


def _record(transaction: Transaction, **values: str) -> ClassRecord:
    if not (found := classes.where(transaction, **values)):
        raise NotFound(gettext(_NO_ROOM))
    return found[0]


def _require_open(record: ClassRecord) -> None:
    if record.lesson["stage"] == "closed":
        raise IllegalMove(Reason.NO_LESSON)
    if record.lesson["locked"]:
        raise IllegalMove(Reason.ROOM_LOCKED)


def _guest(transaction: Transaction, record: ClassRecord) -> PupilRecord:
    if not record.host:
        raise IllegalMove(Reason.TEACHER_DECIDES)
    name = made_up_name([p.name for p in classes.pupils_where(transaction, class_id=record.id)])
    return enrol(transaction, record.id, [Person(name, name)])[0]
