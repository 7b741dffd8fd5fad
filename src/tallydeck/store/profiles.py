"""Queries about profiles."""

from dataclasses import asdict, dataclass
from typing import Any

from sqlalchemy import delete, insert, select, update

from tallydeck.store.database import Transaction
from tallydeck.store.schema import profiles


@dataclass(frozen=True, slots=True)
class ProfileRecord:
    id: str
    browser: str
    name: str
    picture: str
    settings: dict[str, Any]
    created_at: float
    chosen_at: float


def of_browser(transaction: Transaction, browser: str) -> list[ProfileRecord]:
    """A browser's profiles, oldest first."""
    query = select(profiles).where(profiles.c.browser == browser).order_by(profiles.c.created_at)
    return [ProfileRecord(*row) for row in transaction.execute(query)]


def add(transaction: Transaction, record: ProfileRecord) -> None:
    transaction.execute(insert(profiles), asdict(record))


def save(transaction: Transaction, record: ProfileRecord) -> None:
    transaction.execute(update(profiles).where(profiles.c.id == record.id), asdict(record))


def remove(transaction: Transaction, profile_id: str) -> None:
    """Delete a profile, and with it its games and their logs."""
    transaction.execute(delete(profiles).where(profiles.c.id == profile_id))


def everyone(transaction: Transaction) -> list[ProfileRecord]:
    """Of every browser, the last one chosen first."""
    query = select(profiles).order_by(profiles.c.chosen_at.desc())
    return [ProfileRecord(*row) for row in transaction.execute(query)]
