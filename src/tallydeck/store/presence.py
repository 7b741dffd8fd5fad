"""Queries about when each device was last seen."""

from collections.abc import Collection, Mapping

from sqlalchemy import delete, select
from sqlalchemy.dialects import postgresql, sqlite

from tallydeck.store.engines import Queries
from tallydeck.store.schema import sightings


class SightingQueries(Queries):
    def save(self, seen: Mapping[str, float]) -> None:
        upsert = (sqlite if self._connection.dialect.name == "sqlite" else postgresql).insert(
            sightings
        )
        statement = upsert.on_conflict_do_update(
            index_elements=["subject"], set_={"at": upsert.excluded.at}
        )
        self._execute(statement, [{"subject": subject, "at": at} for subject, at in seen.items()])

    def last_seen(self, subjects: Collection[str]) -> dict[str, float]:
        query = select(sightings).where(sightings.c.subject.in_(subjects))
        return {row.subject: row.at for row in self._execute(query)}

    def remove_before(self, moment: float) -> None:
        self._execute(delete(sightings).where(sightings.c.at < moment))
