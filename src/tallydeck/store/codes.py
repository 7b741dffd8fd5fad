"""Queries about short codes: each stands for something, until it expires."""

from dataclasses import asdict
from time import time

from sqlalchemy import delete, insert

from tallydeck.store.engines import Queries
from tallydeck.store.records import Code
from tallydeck.store.schema import codes


class CodeQueries(Queries):
    def add(self, code: Code) -> None:
        self._execute(delete(codes).filter_by(code=code.code))  # One that has expired.
        self._execute(insert(codes), asdict(code))

    def find(self, **values: str) -> Code | None:
        found = (Code(**row) for row in self._rows_where(codes, **values))
        return next((c for c in found if c.expires_at is None or c.expires_at > time()), None)

    def remove(self, **values: str) -> None:
        self._execute(delete(codes).filter_by(**values))

    def remove_before(self, moment: float) -> None:
        self._execute(delete(codes).where(codes.c.expires_at < moment))
