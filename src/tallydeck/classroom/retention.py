"""Deleting what has been kept for long enough."""

from tallydeck.classroom.classes import erase
from tallydeck.classroom.lessons import close
from tallydeck.logs import log_failure
from tallydeck.store import (
    Database,
    StorageError,
    answers,
    attempts,
    classes,
    codes,
    games,
    presence,
)

_DAY = 24 * 3600
LONGEST_LESSON = _DAY / 2


def sweep(database: Database, now: float) -> None:
    with log_failure("Sweeping codes", StorageError), database.write("sightings") as transaction:
        for short_lived in (codes, attempts, presence):
            short_lived.remove_before(transaction, now - _DAY)
    with database.read() as transaction:
        everyone = classes.where(transaction)
    for listed in everyone:
        task = f"Sweeping class {listed.id}"
        with log_failure(task, StorageError), database.write(listed.id) as transaction:
            for record in classes.where(transaction, id=listed.id):
                started_at, oldest = record.lesson["started_at"], now - record.keep_days * _DAY
                if record.host and started_at < now - _DAY:
                    erase(transaction, record)
                    continue
                if record.lesson["stage"] != "closed" and started_at < now - LONGEST_LESSON:
                    close(transaction, record)
                answers.remove_before(transaction, record.id, oldest)
                stored = games.where(transaction, class_id=record.id)
                games.remove(transaction, [game.id for game in stored if game.opened_at < oldest])
    database.forget_deleted()
