"""A class as its pupils' devices reach it: tapping a name, being seated, and leaving."""

from collections.abc import Sequence
from contextlib import AbstractContextManager
from dataclasses import replace
from functools import partial
from time import time

from tallydeck.accounts import Caller
from tallydeck.classroom.arrivals import game_under_way, seat_arrival
from tallydeck.classroom.enrolment import enrol
from tallydeck.classroom.labels import made_up_name
from tallydeck.classroom.open_class import OpenClass, School, deal_after
from tallydeck.classroom.ownership import pupil_of
from tallydeck.classroom.picture_passwords import check_pictures
from tallydeck.classroom.room_view import Room, no_such_room
from tallydeck.classroom.rosters import Person
from tallydeck.errors import IllegalMove, Reason
from tallydeck.live.presence import Presence
from tallydeck.play.war.session import AWAY, BACK
from tallydeck.store.classes import ClassRecord, PupilRecord
from tallydeck.store.records import StoredWar, only
from tallydeck.store.transaction import SqlTransaction

SECONDS_UNTIL_OFFLINE = 20


class Rooms:
    """Whoever has a room's key has been invited."""

    def __init__(self, school: School, presence: Presence) -> None:
        self._database, self._school, self._presence = school.database, school, presence

    def class_at(self, key: str) -> str:
        """Its id, or else nothing."""
        with self._database.read() as transaction:
            return next((record.id for record in transaction.classes.where(room=key)), "")

    def name_at(self, key: str) -> str:
        with self._database.read() as transaction:
            return _record(transaction, room=key).name

    def joined_by(self, browser: str) -> str | None:
        """The key of the room in which a device is signed in."""
        with self._database.read() as transaction:
            here = transaction.classes.pupils_where(browser=browser)
            return _record(transaction, id=here[0].class_id).room if here else None

    def find(self, key: str) -> Room:
        return self.load(self.class_at(key))

    def load(self, class_id: str) -> Room:
        with self._database.read() as transaction:
            record = _record(transaction, id=class_id)
            pupils = transaction.classes.pupils_where(class_id=record.id)
            lesson, ids = record.lesson, {p.game_id for p in pupils if p.game_id}
            if lesson.stage != "ending":
                return Room(record, pupils, transaction.games.kinds(ids), 0)
            wars = only(StoredWar, transaction.games.with_ids(ids))
            counts = transaction.answers.counts(record.id, lesson.started_at)
        unfinished = {war.id: war.kind for war in wars if not war.summary.over}
        return Room(record, pupils, unfinished, sum(count.times for count in counts))

    def enter(
        self,
        caller: Caller,
        key: str,
        pupil_id: str | None,
        pictures: Sequence[str],
        sharing: bool,
        moving: bool = False,
    ) -> None:
        """As a pupil, or with `None` under a made-up name.

        A taken name comes here with its password; or, when asked for, if its device is offline.
        """
        proved = pupil_id is not None and self._prove(caller, key, pupil_id, pictures)
        with self._changing(key) as class_:
            here = class_.pupils(browser=caller.browser)
            if any(pupil.id == pupil_id for pupil in here) or (
                not pupil_id and len(here) > sharing
            ):
                return  # It is a resend.
            _require_open(class_.record)
            if len(here) >= 2:
                raise IllegalMove(Reason.DEVICE_FULL)
            pupil = class_.pupil(pupil_id) if pupil_id else _guest(class_)
            free = proved or not pupil.browser
            if not (free or ((sharing or moving) and self._is_offline(class_.transaction, pupil))):
                raise IllegalMove(Reason.NAME_TAKEN)
            self._presence.see([pupil.id])
            pupil = replace(pupil, browser=caller.browser, signed_in_at=time())
            class_.change_pupils([pupil], browser=pupil.browser, signed_in_at=pupil.signed_in_at)
            if class_.transaction.homework.pupil_at(caller.browser) != pupil.id:
                class_.transaction.homework.sign_out(caller.browser)
            seat_arrival(class_, pupil, next(iter(here), None))

    def choose_table(self, browser: str, key: str, game_id: str | None) -> None:
        """For two on one device who have a game each: play that one, or `None` for a new one."""
        with self._changing(key) as class_:
            here = class_.pupils(browser=browser)
            if len({pupil.game_id for pupil in here}) < 2:
                return
            if game_id:
                class_.tell([p for p in here if p.game_id != game_id], AWAY)
                class_.tell([p for p in here if p.game_id == game_id], BACK)
            elif class_.is_playing:
                class_.deal_together(here)
            else:
                raise IllegalMove(Reason.TEACHER_DECIDES)

    def leave(self, browser: str, key: str) -> None:
        with self._changing(key) as class_:
            here = class_.pupils(browser=browser)
            class_.tell(here, AWAY)
            class_.change_pupils(here, browser=None)

    def play_again(self, browser: str, key: str, finished: str) -> None:
        """With those still at the finished table, and any who wait at their devices.

        Whoever asks second changes nothing.
        """
        with self._database.read() as transaction:
            _record(transaction, room=key)
            if not transaction.classes.pupils_where(game_id=finished, browser=browser):
                return  # This spares a write, and news for the whole class.
        with self._changing(key) as class_:
            at_table = class_.pupils(game_id=finished)
            game = class_.transaction.games.find(finished)
            if not game or all(pupil.browser != browser for pupil in at_table):
                return
            unfinished = isinstance(game, StoredWar) and not game.summary.over
            if unfinished or not class_.is_playing:
                raise IllegalMove(Reason.TEACHER_DECIDES)
            devices = (
                {p.browser for p in at_table if p.browser} if game.kind == "war" else {browser}
            )
            present = [
                pupil
                for pupil in class_.pupils()
                if pupil.browser in devices
                and (pupil in at_table or not game_under_way(class_.transaction, pupil))
            ]
            class_.deal_together(present, deal_after(class_.record.in_play, game.number or 0))

    def _prove(self, caller: Caller, key: str, pupil_id: str, pictures: Sequence[str]) -> bool:
        with self._database.read() as transaction:
            record = _record(transaction, room=key)
            pupil = pupil_of(transaction, record.id, pupil_id)
        if not record.passwords or pupil.browser == caller.browser:
            return False
        _require_open(record)
        check_pictures(self._database, caller, pupil, pictures)
        return True

    def _is_offline(self, transaction: SqlTransaction, pupil: PupilRecord) -> bool:
        return self._presence.unseen_for(transaction, [pupil.id])[pupil.id] > SECONDS_UNTIL_OFFLINE

    def _changing(self, key: str) -> AbstractContextManager[OpenClass]:
        return self._school.changing(self.class_at(key), partial(_record, room=key))


def _record(transaction: SqlTransaction, **values: str) -> ClassRecord:
    if not (found := transaction.classes.where(**values)):
        raise no_such_room()
    return found[0]


def _require_open(record: ClassRecord) -> None:
    if record.lesson.stage == "closed":
        raise IllegalMove(Reason.NO_LESSON)
    if record.lesson.locked:
        raise IllegalMove(Reason.ROOM_LOCKED)


def _guest(class_: OpenClass) -> PupilRecord:
    if not class_.record.makes_names:
        raise IllegalMove(Reason.TEACHER_DECIDES)
    name = made_up_name([pupil.name for pupil in class_.pupils()])
    return enrol(class_.transaction, class_.record.id, [Person(name, name)])[0]
