"""Hosts for a `KeyedStore`, which keep its entries in a dictionary."""

from contextlib import contextmanager

from tallydeck.store import Store
from tallydeck.store.keyed import KeyedStore


def empty_store():
    return KeyedStore([], {}.__getitem__)


class Host:
    """It does what the static edition does after each request, and notes what is read."""

    def __init__(self, entries=()):
        self.entries, self.characters_read = dict(entries), 0

    def open(self):
        return KeyedStore(self.entries, self._read)

    def save(self, store):
        changes = store.take_changes()
        self.entries = {key: text for key, text in (self.entries | changes).items() if text}
        return changes

    def _read(self, key):
        self.characters_read += len(self.entries[key])
        return self.entries[key]


class ReopenedStore(Host, Store):
    """Every transaction has a new store, which knows only what was saved."""

    is_shared = False

    def read(self):
        return self.open().read()

    @contextmanager
    def write(self, *keys):
        store = self.open()
        try:
            with store.write(*keys) as transaction:
                yield transaction
        finally:
            self.save(store)

    def forget_deleted(self):
        self.open().forget_deleted()
