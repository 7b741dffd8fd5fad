"""Queries about classes and their pupils."""

from collections.abc import Collection
from dataclasses import asdict, dataclass
from typing import Any

from sqlalchemy import bindparam, delete, insert, select, update

from tallydeck.store.engines import Queries
from tallydeck.store.records import Json, PupilAtGame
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


_AT_GAMES = (
    select(pupils.c.game_id, pupils.c.id, pupils.c.label, pupils.c.browser)
    .add_columns(pupils.c.signed_in_at, classes.c.lesson["paused"].as_boolean())
    .join(classes)
    .where(pupils.c.game_id.in_(bindparam("ids", expanding=True)))
)


class ClassQueries(Queries):
    def where(self, **values: str) -> list[ClassRecord]:
        query = select(classes).filter_by(**values).order_by(classes.c.created_at)
        return [ClassRecord(*row) for row in self._execute(query)]

    def add(self, record: ClassRecord) -> None:
        self._execute(insert(classes), asdict(record))

    def change(self, class_id: str, **values: Any) -> None:
        self._execute(update(classes).filter_by(id=class_id).values(values))

    def remove(self, class_id: str) -> None:
        """Its pupils, games and answers go with it."""
        self._execute(delete(classes).filter_by(id=class_id))

    def pupils_where(self, **values: str) -> list[PupilRecord]:
        """By name."""
        found = [PupilRecord(*row) for row in self._execute(select(pupils).filter_by(**values))]
        return sorted(found, key=lambda pupil: (pupil.name.casefold(), pupil.id))

    def at_games(self, game_ids: Collection[str]) -> list[PupilAtGame]:
        return [PupilAtGame(*row) for row in self._execute(_AT_GAMES, {"ids": list(game_ids)})]

    def add_pupil(self, record: PupilRecord) -> None:
        self._execute(insert(pupils), asdict(record))

    def change_pupil(self, pupil_id: str, **values: Any) -> None:
        self._execute(update(pupils).filter_by(id=pupil_id).values(values))

    def change_pupils(self, class_id: str, **values: Any) -> None:
        self._execute(update(pupils).filter_by(class_id=class_id).values(values))

    def remove_pupil(self, pupil_id: str) -> None:
        self._execute(delete(pupils).filter_by(id=pupil_id))
