"""Bringing the summaries that an older Tallydeck stored up to date, from the games' logs."""

from typing import Any

from tallydeck.play.journal import Journal
from tallydeck.store import Database, games

_IN_A_COMMIT = 100


def update_summaries(database: Database, *journals: Journal[Any]) -> None:
    """If it is interrupted, the next start goes on from there."""
    with database.read() as transaction:
        old = games.with_old_summaries(transaction)
    for first in range(0, len(old), _IN_A_COMMIT):
        ids = old[first : first + _IN_A_COMMIT]
        with database.write(*ids) as transaction:
            for record in games.with_ids(transaction, ids):
                for journal in journals:
                    journal.summarise_again(transaction, record)
