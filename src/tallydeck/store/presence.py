"""Queries about when each device was last seen."""

from collections.abc import Collection, Mapping

from sqlalchemy import delete, select
from sqlalchemy.dialects import postgresql, sqlite

from tallydeck.store.database import Transaction
from tallydeck.store.schema import sightings


def save(transaction: Transaction, seen: Mapping[str, float]) -> None:
    upsert = (sqlite if transaction.dialect.name == "sqlite" else postgresql).insert(sightings)
    statement = upsert.on_conflict_do_update(
        index_elements=["subject"], set_={"at": upsert.excluded.at}
    )
    transaction.execute(statement, [{"subject": subject, "at": at} for subject, at in seen.items()])


def last_seen(transaction: Transaction, subjects: Collection[str]) -> dict[str, float]:
    query = select(sightings).where(sightings.c.subject.in_(subjects))
    return {row.subject: row.at for row in transaction.execute(query)}


def remove_before(transaction: Transaction, moment: float) -> None:
    transaction.execute(delete(sightings).where(sightings.c.at < moment))
