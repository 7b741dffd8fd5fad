"""Queries about wrong guesses at a code or a password. Each one is a strike."""

from collections.abc import Collection
from time import time

from sqlalchemy import delete, func, insert, select

from tallydeck.store.engines import Queries
from tallydeck.store.schema import strikes


class StrikeQueries(Queries):
    def count(self, subject: str, since: float) -> int:
        recent = strikes.c.subject == subject, strikes.c.at > since
        return self._execute(select(func.count()).where(*recent)).scalar_one()

    def add(self, subjects: Collection[str], guess: str) -> None:
        rows = [{"subject": subject, "guess": guess, "at": time()} for subject in subjects]
        self._execute(insert(strikes), rows)

    def remove(self, **values: str) -> None:
        self._execute(delete(strikes).filter_by(**values))

    def remove_before(self, moment: float) -> None:
        self._execute(delete(strikes).where(strikes.c.at < moment))
