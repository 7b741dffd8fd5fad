"""Queries about wrong guesses at a code or a password. Each one is a strike."""

from collections.abc import Collection
from time import time

from sqlalchemy import delete, func, insert, select

from tallydeck.store.database import Transaction
from tallydeck.store.schema import strikes


def count_strikes(transaction: Transaction, subject: str, since: float) -> int:
    recent = strikes.c.subject == subject, strikes.c.at > since
    return transaction.execute(select(func.count()).where(*recent)).scalar_one()


def add_strikes(transaction: Transaction, subjects: Collection[str], guess: str) -> None:
    rows = [{"subject": subject, "guess": guess, "at": time()} for subject in subjects]
    transaction.execute(insert(strikes), rows)


def remove_strikes(transaction: Transaction, **values: str) -> None:
    transaction.execute(delete(strikes).filter_by(**values))


def remove_before(transaction: Transaction, moment: float) -> None:
    transaction.execute(delete(strikes).where(strikes.c.at < moment))
