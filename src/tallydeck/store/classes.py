"""Queries about classes and their pupils."""

from collections.abc import Collection
from dataclasses import dataclass, field

from sqlalchemy import bindparam, delete, insert, select, update

from tallydeck.store.documents import Aids, Lesson, Plan, SignedIn, from_json, to_json
from tallydeck.store.engines import Queries
from tallydeck.store.records import UNKNOWN_SIGN_IN, PupilAtGame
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
    plan: Plan
    lesson: Lesson
    created_at: float

    @property
    def in_play(self) -> Plan:
        """The game that was dealt last in this lesson; or before any, the one that is saved."""
        return self.lesson.plan or self.plan

    @property
    def makes_names(self) -> bool:
        return bool(self.host or self.lesson.made_up_names)


@dataclass(frozen=True, slots=True)
class PupilRecord:
    id: str
    class_id: str
    name: str
    label: str
    identifier: str | None
    password: str
    aids: Aids = field(default_factory=Aids)
    browser: str | None = None
    game_id: str | None = None
    signed_in_at: float | None = None

    @property
    def signed_in(self) -> SignedIn:
        return SignedIn(self.id, self.signed_in_at or UNKNOWN_SIGN_IN)


_AT_GAMES = (
    select(pupils.c.game_id, pupils.c.id, pupils.c.label, pupils.c.browser)
    .add_columns(pupils.c.signed_in_at, classes.c.lesson["paused"].as_boolean())
    .join(classes)
    .where(pupils.c.game_id.in_(bindparam("ids", expanding=True)))
)


class ClassQueries(Queries):
    def where(self, **values: str) -> list[ClassRecord]:
        """The oldest first."""
        found = [from_json(ClassRecord, row) for row in self._rows_where(classes, **values)]
        return sorted(found, key=lambda record: record.created_at)

    def add(self, record: ClassRecord) -> None:
        self._execute(insert(classes), to_json(record))

    def change(self, class_id: str, **values: object) -> None:
        self._execute(update(classes).filter_by(id=class_id).values(to_json(values)))

    def remove(self, class_id: str) -> None:
        """Its pupils, games and answers go with it."""
        self._execute(delete(classes).filter_by(id=class_id))

    def pupils_where(self, **values: str) -> list[PupilRecord]:
        """By name."""
        found = [from_json(PupilRecord, row) for row in self._rows_where(pupils, **values)]
        return sorted(found, key=lambda pupil: (pupil.name.casefold(), pupil.id))

    def at_games(self, game_ids: Collection[str]) -> list[PupilAtGame]:
        return [PupilAtGame(*row) for row in self._execute(_AT_GAMES, {"ids": list(game_ids)})]

    def add_pupil(self, record: PupilRecord) -> None:
        self._execute(insert(pupils), to_json(record) | {"aids": {}})

    def change_aids(self, pupil_id: str, **values: object) -> None:
        """Only those that a teacher has set are stored."""
        stored = self._execute(select(pupils.c.aids).filter_by(id=pupil_id)).scalar_one()
        self.change_pupils([pupil_id], aids=stored | values)

    def change_pupils(self, ids: Collection[str], **values: object) -> None:
        self._execute(update(pupils).where(pupils.c.id.in_(ids)).values(values))

    def remove_pupil(self, pupil_id: str) -> None:
        self._execute(delete(pupils).filter_by(id=pupil_id))
