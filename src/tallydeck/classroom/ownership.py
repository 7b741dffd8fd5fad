"""Finding a class for its teacher, and for nobody else."""

from collections.abc import Iterator
from contextlib import contextmanager

from tallydeck.accounts import Caller, NotFound
from tallydeck.accounts.teachers import teacher_of
from tallydeck.language import gettext
from tallydeck.store import Database, Transaction, announce, classes, games, lock
from tallydeck.store.classes import ClassRecord, PupilRecord
from tallydeck.store.games import GameRecord


def own_classes(transaction: Transaction, caller: Caller) -> list[ClassRecord]:
    """An account's classes, and the lessons that this browser started without one."""
    teacher = teacher_of(transaction, caller)
    kept = classes.where(transaction, teacher_id=teacher.id) if teacher else []
    hosted = classes.where(transaction, host=caller.browser)
    return kept + [record for record in hosted if not record.teacher_id]


def own_class(transaction: Transaction, caller: Caller, class_id: str) -> ClassRecord:
    for record in own_classes(transaction, caller):
        if record.id == class_id:
            return record
    raise NotFound(gettext("you have no such class. If it is yours, sign in"))


@contextmanager
def changing(
    database: Database, caller: Caller, class_id: str
) -> Iterator[tuple[Transaction, ClassRecord]]:
    with database.write(class_id) as transaction:
        record = own_class(transaction, caller, class_id)
        announce(transaction, "class", class_id)
        yield transaction, record


def held_games(transaction: Transaction, class_id: str) -> list[GameRecord]:
    """A class's games, kept from changing until the transaction ends. Its tables are announced."""
    stored = games.where(transaction, class_id=class_id)
    lock(transaction, *(game.id for game in stored if game.kind == "war"))
    for game in stored:
        if game.kind == "war":
            announce(transaction, "table", game.id)
    return stored


def pupil_of(transaction: Transaction, class_id: str, pupil_id: str) -> PupilRecord:
    if not (found := classes.pupils_where(transaction, class_id=class_id, id=pupil_id)):
        raise NotFound(gettext("this class has no such pupil"))
    return found[0]
