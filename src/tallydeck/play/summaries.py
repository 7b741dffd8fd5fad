"""Bringing the summaries that an older Tallydeck stored up to date, from the games' logs."""

from typing import Any

from tallydeck.play.journal import Journal
from tallydeck.store import Store

_IN_A_COMMIT = 100


def update_summaries(store: Store, *journals: Journal[Any, Any]) -> None:
    """If it is interrupted, the next start goes on from there."""
    with store.read() as transaction:
        old = transaction.games.with_old_summaries()
    for first in range(0, len(old), _IN_A_COMMIT):
        ids = old[first : first + _IN_A_COMMIT]
        with store.write(*ids) as transaction:
            for record in transaction.games.with_ids(ids):
                for journal in journals:
                    journal.summarise_again(transaction, record)
