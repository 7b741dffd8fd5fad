"""What is stored. `interface` and `records` are plain Python, and the rest is the SQL store."""

from tallydeck.store.interface import StorageError, Store, Transaction, shared

__all__ = ["StorageError", "Store", "Transaction", "shared"]
