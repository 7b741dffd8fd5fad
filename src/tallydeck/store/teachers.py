"""Queries about teachers' accounts and sign-ins."""

from dataclasses import asdict, dataclass
from time import time

from sqlalchemy import delete, insert, select, update

from tallydeck.store.engines import Queries
from tallydeck.store.schema import sign_ins, teachers


@dataclass(frozen=True, slots=True)
class TeacherRecord:
    id: str
    login: str
    name: str
    password: str


class TeacherQueries(Queries):
    def find(self, login: str) -> TeacherRecord | None:
        row = self._execute(select(teachers).filter_by(login=login)).first()
        return TeacherRecord(*row) if row else None

    def holding(self, ticket: str) -> TeacherRecord | None:
        valid = sign_ins.c.ticket == ticket, sign_ins.c.expires_at > time()
        row = self._execute(select(teachers).join(sign_ins).where(*valid)).first()
        return TeacherRecord(*row) if row else None

    def add(self, record: TeacherRecord) -> None:
        self._execute(insert(teachers), asdict(record))

    def remove(self, teacher_id: str) -> None:
        self._execute(delete(teachers).filter_by(id=teacher_id))

    def set_password(self, teacher_id: str, password: str) -> None:
        """This signs the teacher out everywhere."""
        self._execute(update(teachers).filter_by(id=teacher_id).values(password=password))
        self._execute(delete(sign_ins).filter_by(teacher_id=teacher_id))

    def has_used(self, teacher_id: str, browser: str) -> bool:
        query = select(sign_ins).filter_by(teacher_id=teacher_id, browser=browser)
        return self._execute(query).first() is not None

    def sign_in(self, teacher_id: str, browser: str, ticket: str, expires_at: float) -> None:
        key = {"teacher_id": teacher_id, "browser": browser}
        self._execute(delete(sign_ins).filter_by(**key))
        self._execute(insert(sign_ins), key | {"ticket": ticket, "expires_at": expires_at})

    def sign_out(self, ticket: str) -> None:
        """The row stays, to show that this browser is one of the teacher's."""
        self._execute(update(sign_ins).filter_by(ticket=ticket).values(expires_at=0))
