"""Schema, migrations and queries. No other package speaks SQL."""

from tallydeck.store.database import Database, Transaction, announce, default_url
from tallydeck.store.engines import StorageError, lock

__all__ = ["Database", "StorageError", "Transaction", "announce", "default_url", "lock"]
