"""Queries about what is soon out of date: short codes, wrong guesses and sightings."""

from collections.abc import Collection, Mapping
from time import time

from sqlalchemy import delete, func, insert, or_, select
from sqlalchemy.dialects import postgresql, sqlite

from tallydeck.store.database import Transaction
from tallydeck.store.schema import codes, sightings, strikes


def add_code(
    transaction: Transaction, code: str, kind: str, target: str, expires_at: float | None
) -> None:
    transaction.execute(delete(codes).filter_by(code=code))  # One that has expired.
    row = {"code": code, "kind": kind, "target": target, "expires_at": expires_at}
    transaction.execute(insert(codes), row)


def find_code(transaction: Transaction, **values: str) -> tuple[str, str, str] | None:
    """The code, its kind and its target, unless it has expired."""
    fresh = or_(codes.c.expires_at.is_(None), codes.c.expires_at > time())
    row = transaction.execute(select(codes).filter_by(**values).where(fresh)).first()
    return (row.code, row.kind, row.target) if row else None


def remove_codes(transaction: Transaction, **values: str) -> None:
    transaction.execute(delete(codes).filter_by(**values))


def count_strikes(transaction: Transaction, subject: str, since: float) -> int:
    recent = strikes.c.subject == subject, strikes.c.at > since
    return transaction.execute(select(func.count()).where(*recent)).scalar_one()


def add_strikes(transaction: Transaction, subjects: Collection[str], guess: str) -> None:
    rows = [{"subject": subject, "guess": guess, "at": time()} for subject in subjects]
    transaction.execute(insert(strikes), rows)


def remove_strikes(transaction: Transaction, **values: str) -> None:
    transaction.execute(delete(strikes).filter_by(**values))


def sight(transaction: Transaction, seen: Mapping[str, float]) -> None:
    upsert = (sqlite if transaction.dialect.name == "sqlite" else postgresql).insert(sightings)
    statement = upsert.on_conflict_do_update(
        index_elements=["subject"], set_={"at": upsert.excluded.at}
    )
    transaction.execute(statement, [{"subject": subject, "at": at} for subject, at in seen.items()])


def sighted(transaction: Transaction, subjects: Collection[str]) -> dict[str, float]:
    query = select(sightings).where(sightings.c.subject.in_(subjects))
    return {row.subject: row.at for row in transaction.execute(query)}


def remove_before(transaction: Transaction, moment: float) -> None:
    transaction.execute(delete(codes).where(codes.c.expires_at < moment))
    transaction.execute(delete(strikes).where(strikes.c.at < moment))
    transaction.execute(delete(sightings).where(sightings.c.at < moment))
