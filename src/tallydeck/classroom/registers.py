"""A teacher's classes between lessons: making them, their pupils, and deleting either."""

import secrets
from collections.abc import Sequence
from dataclasses import asdict, dataclass
from time import time
from typing import Any

from tallydeck.accounts import Caller, Denied, codes
from tallydeck.accounts.names import checked_name
from tallydeck.accounts.teachers import teacher_of
from tallydeck.classroom.enrolment import Candidate, candidates, enrol, picture_password
from tallydeck.classroom.labels import LONGEST_LABEL
from tallydeck.classroom.ownership import changing, held_games, own_class, own_classes, pupil_of
from tallydeck.classroom.rosters import Person, Roster
from tallydeck.classroom.rosters.reading import LONGEST_NAME
from tallydeck.classroom.state import Aids, Lesson, Plan
from tallydeck.errors import BadInput, quoted
from tallydeck.language import gettext
from tallydeck.store import Database, Transaction, announce, classes, games, teachers
from tallydeck.store.classes import ClassRecord, PupilRecord

USUAL_KEEP_DAYS = 365
MOST_CLASSES = 50


@dataclass(frozen=True, slots=True)
class Preview:
    pupils: list[Candidate]
    notes: list[str]
    groups: list[str]


def new_class(
    transaction: Transaction, name: str, teacher_id: str | None, host: str | None = None
) -> ClassRecord:
    """One with a `host` has no account, begins in a lesson, and is kept for a day."""
    now = time()
    record = ClassRecord(
        id=secrets.token_hex(8),
        teacher_id=teacher_id,
        host=host,
        room=secrets.token_hex(8),
        name=checked_name(name, LONGEST_NAME),
        passwords=False,
        keep_days=1 if host else USUAL_KEEP_DAYS,
        plan=asdict(Plan()),
        lesson=asdict(Lesson("gathering", now) if host else Lesson()),
        created_at=now,
    )
    classes.add(transaction, record)
    codes.issue(transaction, "room", record.room)
    return record


def erase(transaction: Transaction, record: ClassRecord) -> None:
    held_games(transaction, record.id)
    announce(transaction, "class", record.id)
    codes.withdraw(transaction, "room", record.room)
    classes.remove(transaction, record.id)


class Registers:
    def __init__(self, database: Database) -> None:
        self._database = database

    def of(self, caller: Caller) -> list[ClassRecord]:
        with self._database.read() as transaction:
            return own_classes(transaction, caller)

    def pupils(self, caller: Caller, class_id: str) -> tuple[ClassRecord, list[PupilRecord]]:
        with self._database.read() as transaction:
            record = own_class(transaction, caller, class_id)
            return record, classes.pupils_where(transaction, class_id=class_id)

    def add(self, caller: Caller, name: str | None) -> str:
        """Without a name, it is a lesson that starts now and needs no account."""
        with self._database.write(caller.browser) as transaction:
            if len(own_classes(transaction, caller)) >= MOST_CLASSES:
                raise BadInput(
                    gettext(
                        "you have {most_classes} classes already: delete one first",
                        most_classes=MOST_CLASSES,
                    )
                )
            if name is None:
                return new_class(transaction, gettext("Today’s lesson"), None, caller.browser).id
            if not (teacher := teacher_of(transaction, caller)):
                raise Denied(gettext("sign in to keep a class"))
            return new_class(transaction, name, teacher.id).id

    def change(self, caller: Caller, class_id: str, new_code: bool, **values: Any) -> None:
        with changing(self._database, caller, class_id) as (transaction, record):
            values["name"] = checked_name(values.get("name", record.name), LONGEST_NAME)
            if new_code:
                codes.withdraw(transaction, "room", record.room)
                values["room"] = secrets.token_hex(8)
                codes.issue(transaction, "room", values["room"])
            classes.change(transaction, class_id, **values)

    def keep(self, caller: Caller, class_id: str) -> None:
        """Move a lesson that was started without an account into the caller's."""
        with changing(self._database, caller, class_id) as (transaction, record):
            if not (teacher := teacher_of(transaction, caller)):
                raise Denied(gettext("sign in to keep a class"))
            if record.host:
                kept = {"teacher_id": teacher.id, "host": None, "keep_days": USUAL_KEEP_DAYS}
                classes.change(transaction, class_id, **kept)

    def remove(self, caller: Caller, class_id: str) -> None:
        with changing(self._database, caller, class_id) as (transaction, record):
            erase(transaction, record)
        self._database.forget_deleted()

    def close_account(self, caller: Caller) -> None:
        with self._database.write("teachers") as transaction:
            if not (teacher := teacher_of(transaction, caller)):
                raise Denied(gettext("sign in first"))
            for record in classes.where(transaction, teacher_id=teacher.id):
                erase(transaction, record)
            teachers.remove(transaction, teacher.id)
        self._database.forget_deleted()

    def preview(self, caller: Caller, class_id: str, roster: Roster) -> Preview:
        _, pupils = self.pupils(caller, class_id)
        return Preview(candidates(roster.pupils, pupils), roster.notes, roster.groups)

    def enrol(self, caller: Caller, class_id: str, people: Sequence[Person]) -> int:
        with changing(self._database, caller, class_id) as (transaction, _):
            return len(enrol(transaction, class_id, people))

    def change_pupil(
        self, caller: Caller, class_id: str, pupil_id: str, new_password: bool, **values: Any
    ) -> None:
        """`values` may hold a name, a label, and any of the aids."""
        with changing(self._database, caller, class_id) as (transaction, _):
            pupil = pupil_of(transaction, class_id, pupil_id)
            name = checked_name(values.pop("name", pupil.name), LONGEST_NAME)
            label = checked_name(values.pop("label", pupil.label), LONGEST_LABEL)
            others = [p for p in classes.pupils_where(transaction, class_id=class_id) if p != pupil]
            if any(other.label.casefold() == label.casefold() for other in others):
                raise BadInput(gettext("another pupil is shown as {label}", label=quoted(label)))
            if "apart" in values:
                values["apart"] = [other.id for other in others if other.id in values["apart"]]
                _keep_apart(transaction, pupil_id, others, values["apart"])
            password = picture_password() if new_password else pupil.password
            changes = {"name": name, "label": label, "password": password}
            classes.change_pupil(transaction, pupil_id, aids=pupil.aids | values, **changes)

    def remove_pupil(self, caller: Caller, class_id: str, pupil_id: str) -> None:
        """A game that holds their answers goes too. Its other players are left waiting."""
        with changing(self._database, caller, class_id) as (transaction, _):
            pupil_of(transaction, class_id, pupil_id)
            for game in held_games(transaction, class_id):
                if any(seat["pupil"] == pupil_id for seat in game.setup.get("seats", ())):
                    games.remove(transaction, [game.id])
            _keep_apart(
                transaction, pupil_id, classes.pupils_where(transaction, class_id=class_id), []
            )
            classes.remove_pupil(transaction, pupil_id)
        self._database.forget_deleted()


def _keep_apart(
    transaction: Transaction, pupil_id: str, others: list[PupilRecord], apart: list[str]
) -> None:
    """Each of two pupils names the other."""
    for other in others:
        theirs = Aids(**other.aids).apart
        if (pupil_id in theirs) != (other.id in apart):
            aids = other.aids | {"apart": sorted(set(theirs) ^ {pupil_id})}
            classes.change_pupil(transaction, other.id, aids=aids)


def import_for(database: Database, teacher: str, name: str, people: Sequence[Person]) -> int:
    """For the command. The class is made if the teacher has none of that name."""
    with database.write("teachers") as transaction:
        if not (account := teachers.find(transaction, checked_name(teacher, 80).casefold())):
            raise BadInput(
                gettext(
                    "no teacher is called {teacher}: make the account at /teach",
                    teacher=quoted(teacher),
                )
            )
        own = classes.where(transaction, teacher_id=account.id)
        named = [record for record in own if record.name.casefold() == name.strip().casefold()]
        record = named[0] if named else new_class(transaction, name, account.id)
        announce(transaction, "class", record.id)
        return len(enrol(transaction, record.id, people))
