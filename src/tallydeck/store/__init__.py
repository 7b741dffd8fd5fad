"""Schema, migrations and queries. No other package speaks SQL."""

from tallydeck.store.database import Database, StorageError, Transaction, default_url

__all__ = ["Database", "StorageError", "Transaction", "default_url"]
