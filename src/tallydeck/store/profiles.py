"""Queries about profiles, and the browsers that hold them."""

from collections.abc import Collection
from dataclasses import asdict, dataclass
from typing import Any

from sqlalchemy import bindparam, delete, insert, select, update

from tallydeck.store.database import Transaction
from tallydeck.store.schema import households, profiles


@dataclass(frozen=True, slots=True)
class ProfileRecord:
    """A profile, as one browser holds it."""

    id: str
    name: str
    picture: str
    settings: dict[str, Any]
    created_at: float
    browser: str
    chosen_at: float


_HELD = select(profiles, households.c.browser, households.c.chosen_at).join(households)
_OF_BROWSER = _HELD.where(households.c.browser == bindparam("key")).order_by(profiles.c.created_at)
_WITH_IDS = _HELD.where(profiles.c.id.in_(bindparam("ids", expanding=True)))


def of_browser(transaction: Transaction, browser: str) -> list[ProfileRecord]:
    """A browser's profiles, oldest first."""
    return [ProfileRecord(*row) for row in transaction.execute(_OF_BROWSER, {"key": browser})]


def with_ids(transaction: Transaction, ids: Collection[str]) -> list[ProfileRecord]:
    """Each once for every browser that holds it."""
    return [ProfileRecord(*row) for row in transaction.execute(_WITH_IDS, {"ids": list(ids)})]


def everyone(transaction: Transaction) -> dict[str, str]:
    """Every profile's name."""
    return {row.id: row.name for row in transaction.execute(select(profiles))}


def add(transaction: Transaction, record: ProfileRecord) -> None:
    transaction.execute(insert(profiles), asdict(record))
    hold(transaction, record.browser, record.id, record.chosen_at)


def save(transaction: Transaction, record: ProfileRecord) -> None:
    changes = {"name": record.name, "picture": record.picture, "settings": record.settings}
    transaction.execute(update(profiles).where(profiles.c.id == record.id), changes)
    hold(transaction, record.browser, record.id, record.chosen_at)


def hold(transaction: Transaction, browser: str, profile_id: str, chosen_at: float) -> None:
    transaction.execute(delete(households).filter_by(browser=browser, profile_id=profile_id))
    row = {"browser": browser, "profile_id": profile_id, "chosen_at": chosen_at}
    transaction.execute(insert(households), row)


def release(transaction: Transaction, browser: str, profile_id: str) -> None:
    transaction.execute(delete(households).filter_by(browser=browser, profile_id=profile_id))


def remove(transaction: Transaction, profile_id: str) -> None:
    """Its answers go with it, and so do the games that are still its own."""
    transaction.execute(delete(profiles).filter_by(id=profile_id))
