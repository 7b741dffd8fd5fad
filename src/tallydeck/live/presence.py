"""Who is still there. Sightings gather in memory, and go to the database for other processes."""

from collections.abc import Collection, Iterable
from time import time

from tallydeck.store import Store, Transaction, shared

SECONDS_BETWEEN_SAVES = 5
_SECONDS_KEPT = 24 * 3600


class Presence:
    def __init__(self, store: Store) -> None:
        self._store = store
        self._unsaved: dict[str, float] = {}

    def see(self, subjects: Iterable[str]) -> None:
        self._unsaved.update(dict.fromkeys(subjects, time()))

    def save(self) -> None:
        seen = self._unsaved.copy()
        if not self._store.is_shared:  # With no other process, only the stale are dropped.
            seen = {subject: at for subject, at in seen.items() if at < time() - _SECONDS_KEPT}
        elif seen:
            with self._store.write("sightings") as transaction:
                shared(transaction).sightings.save(seen)
        for subject, at in seen.items():
            if self._unsaved.get(subject) == at:
                self._unsaved.pop(subject, None)

    def unseen_for(self, transaction: Transaction, subjects: Collection[str]) -> dict[str, float]:
        """Seconds since each was seen. For one who never was, that is very many."""
        unsaved = {subject: self._unsaved.get(subject, 0) for subject in subjects}
        saved = shared(transaction).sightings.last_seen(subjects) if self._store.is_shared else {}
        now = time()
        return {subject: now - max(at, saved.get(subject, 0)) for subject, at in unsaved.items()}
