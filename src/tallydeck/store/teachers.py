"""Queries about teachers' accounts and sign-ins."""

from dataclasses import asdict, dataclass
from time import time

from sqlalchemy import delete, insert, select, update

from tallydeck.store.database import Transaction
from tallydeck.store.schema import sign_ins, teachers


@dataclass(frozen=True, slots=True)
class TeacherRecord:
    id: str
    login: str
    name: str
    password: str


def find(transaction: Transaction, login: str) -> TeacherRecord | None:
    row = transaction.execute(select(teachers).filter_by(login=login)).first()
    return TeacherRecord(*row) if row else None


def holding(transaction: Transaction, ticket: str) -> TeacherRecord | None:
    valid = sign_ins.c.ticket == ticket, sign_ins.c.expires_at > time()
    row = transaction.execute(select(teachers).join(sign_ins).where(*valid)).first()
    return TeacherRecord(*row) if row else None


def add(transaction: Transaction, record: TeacherRecord) -> None:
    transaction.execute(insert(teachers), asdict(record))


def remove(transaction: Transaction, teacher_id: str) -> None:
    transaction.execute(delete(teachers).filter_by(id=teacher_id))


def set_password(transaction: Transaction, teacher_id: str, password: str) -> None:
    """This signs the teacher out everywhere."""
    transaction.execute(update(teachers).filter_by(id=teacher_id).values(password=password))
    transaction.execute(delete(sign_ins).filter_by(teacher_id=teacher_id))


def has_used(transaction: Transaction, teacher_id: str, browser: str) -> bool:
    query = select(sign_ins).filter_by(teacher_id=teacher_id, browser=browser)
    return transaction.execute(query).first() is not None


def sign_in(
    transaction: Transaction, teacher_id: str, browser: str, ticket: str, expires_at: float
) -> None:
    key = {"teacher_id": teacher_id, "browser": browser}
    transaction.execute(delete(sign_ins).filter_by(**key))
    transaction.execute(insert(sign_ins), key | {"ticket": ticket, "expires_at": expires_at})


def sign_out(transaction: Transaction, ticket: str) -> None:
    """The row stays, to show that this browser is one of the teacher's."""
    transaction.execute(update(sign_ins).filter_by(ticket=ticket).values(expires_at=0))
