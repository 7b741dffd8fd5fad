"""Schema, migrations and queries. No other package speaks SQL."""

from tallydeck.store.database import Database, StorageError, Transaction, announce, default_url
from tallydeck.store.engines import lock

__all__ = ["Database", "StorageError", "Transaction", "announce", "default_url", "lock"]
