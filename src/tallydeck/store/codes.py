"""Queries about short codes: each stands for something, until it expires."""

from time import time

from sqlalchemy import delete, insert, or_, select

from tallydeck.store.database import Transaction
from tallydeck.store.schema import codes


def add(
    transaction: Transaction, code: str, kind: str, target: str, expires_at: float | None
) -> None:
    transaction.execute(delete(codes).filter_by(code=code))  # One that has expired.
    row = {"code": code, "kind": kind, "target": target, "expires_at": expires_at}
    transaction.execute(insert(codes), row)


def find(transaction: Transaction, **values: str) -> tuple[str, str, str] | None:
    """The code, its kind and its target, unless it has expired."""
    fresh = or_(codes.c.expires_at.is_(None), codes.c.expires_at > time())
    row = transaction.execute(select(codes).filter_by(**values).where(fresh)).first()
    return (row.code, row.kind, row.target) if row else None


def remove(transaction: Transaction, **values: str) -> None:
    transaction.execute(delete(codes).filter_by(**values))


def remove_before(transaction: Transaction, moment: float) -> None:
    transaction.execute(delete(codes).where(codes.c.expires_at < moment))
