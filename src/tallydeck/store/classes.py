"""Queries about classes and their pupils."""

from collections.abc import Collection
from dataclasses import asdict, dataclass
from typing import Any, NamedTuple

from sqlalchemy import bindparam, delete, insert, select, update

from tallydeck.store.database import Transaction
from tallydeck.store.games import Json
from tallydeck.store.schema import classes, pupils


@dataclass(frozen=True, slots=True)
class ClassRecord:
    id: str
    teacher_id: str | None
    host: str | None
    room: str
    name: str
    passwords: bool
    keep_days: int
    plan: Json
    lesson: Json
    created_at: float


@dataclass(frozen=True, slots=True)
class PupilRecord:
    id: str
    class_id: str
    name: str
    label: str
    identifier: str | None
    password: str
    aids: Json
    browser: str | None = None
    game_id: str | None = None
    signed_in_at: float | None = None


class AtGame(NamedTuple):
    """A pupil at their present game."""

    game_id: str
    pupil_id: str
    label: str
    browser: str | None
    signed_in_at: float | None
    paused: bool


_AT_GAMES = (
    select(pupils.c.game_id, pupils.c.id, pupils.c.label, pupils.c.browser)
    .add_columns(pupils.c.signed_in_at, classes.c.lesson["paused"].as_boolean())
    .join(classes)
    .where(pupils.c.game_id.in_(bindparam("ids", expanding=True)))
)


def where(transaction: Transaction, **values: str) -> list[ClassRecord]:
    query = select(classes).filter_by(**values).order_by(classes.c.created_at)
    return [ClassRecord(*row) for row in transaction.execute(query)]


def add(transaction: Transaction, record: ClassRecord) -> None:
    transaction.execute(insert(classes), asdict(record))


def change(transaction: Transaction, class_id: str, **values: Any) -> None:
    transaction.execute(update(classes).filter_by(id=class_id).values(values))


def remove(transaction: Transaction, class_id: str) -> None:
    """Its pupils, games and answers go with it."""
    transaction.execute(delete(classes).filter_by(id=class_id))


def pupils_where(transaction: Transaction, **values: str) -> list[PupilRecord]:
    """By name."""
    found = [PupilRecord(*row) for row in transaction.execute(select(pupils).filter_by(**values))]
    return sorted(found, key=lambda pupil: (pupil.name.casefold(), pupil.id))


def at_games(transaction: Transaction, game_ids: Collection[str]) -> list[AtGame]:
    return [AtGame(*row) for row in transaction.execute(_AT_GAMES, {"ids": list(game_ids)})]


def add_pupil(transaction: Transaction, record: PupilRecord) -> None:
    transaction.execute(insert(pupils), asdict(record))


def change_pupil(transaction: Transaction, pupil_id: str, **values: Any) -> None:
    transaction.execute(update(pupils).filter_by(id=pupil_id).values(values))


def change_pupils(transaction: Transaction, class_id: str, **values: Any) -> None:
    transaction.execute(update(pupils).filter_by(class_id=class_id).values(values))


def remove_pupil(transaction: Transaction, pupil_id: str) -> None:
    transaction.execute(delete(pupils).filter_by(id=pupil_id))
