"""Opening the database, bringing it up to date, and its transactions."""

import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from threading import Lock

from platformdirs import user_data_path
from sqlalchemy import URL, Connection, create_engine, event, inspect, make_url
from sqlalchemy.exc import ArgumentError, DatabaseError, OperationalError

from tallydeck.errors import BadInput
from tallydeck.store.schema import REVISION

Transaction = Connection


class StorageError(Exception):
    """The database could not be read or written just now. The transaction left no trace."""


def default_url(folder: Path | None = None) -> str:
    """The SQLite database in a folder: by default, the user's data folder."""
    path = (folder or user_data_path("tallydeck", appauthor=False)) / "tallydeck.sqlite3"
    return URL.create("sqlite", database=str(path.expanduser())).render_as_string()


class Database:
    def __init__(self, url: str) -> None:
        """Open or create a database. One that is damaged, foreign or newer is left untouched."""
        self.path = _sqlite_path(url)
        self._engine = create_engine(url, connect_args={"timeout": 10})
        # SQLite lets a waiting writer sleep for ever longer; a lock of our own wakes it at once.
        self._writer = Lock()
        event.listen(self._engine, "connect", _configure)
        try:
            self.path.parent.mkdir(parents=True, exist_ok=True)
            self._prepare()
        except (OSError, DatabaseError, StorageError, BadInput) as error:
            self.close()
            cause = getattr(error, "orig", None) or getattr(error, "strerror", None) or error
            raise BadInput(f"cannot use {self.path}: {cause}. Nothing was changed") from None

    @contextmanager
    def read(self) -> Iterator[Transaction]:
        with self._transaction("BEGIN") as transaction:
            yield transaction

    @contextmanager
    def write(self) -> Iterator[Transaction]:
        """A transaction that is on disk when the block ends."""
        # Without IMMEDIATE, a transaction that reads and then writes fails when another overlaps.
        with self._writer, self._transaction("BEGIN IMMEDIATE") as transaction:
            yield transaction

    def close(self) -> None:
        self._engine.dispose()

    @contextmanager
    def _transaction(self, begin: str) -> Iterator[Transaction]:
        try:
            with self._engine.begin() as connection:
                connection.exec_driver_sql(begin)
                yield connection
        except OperationalError as error:
            raise StorageError(str(error.orig)) from error

    def _prepare(self) -> None:
        with self.read() as transaction:
            revision = _revision(transaction)
        if revision != REVISION:
            with self.write() as transaction:
                _migrate(transaction)
        with self._engine.connect() as connection:
            connection.exec_driver_sql("PRAGMA journal_mode = WAL")


def _sqlite_path(url: str) -> Path:
    try:
        parsed = make_url(url)
    except (ArgumentError, ValueError):
        parsed = None
    if not parsed or parsed.drivername != "sqlite" or parsed.database in (None, "", ":memory:"):
        raise BadInput("--database takes the URL of an SQLite file, like sqlite:///games.sqlite3")
    return Path(str(parsed.database))


def _configure(connection: sqlite3.Connection, _record: object) -> None:
    connection.isolation_level = None  # We say BEGIN ourselves, which covers migrations too.
    connection.execute("PRAGMA foreign_keys = ON")
    connection.execute("PRAGMA synchronous = FULL")


def _revision(transaction: Transaction) -> str | None:
    if transaction.exec_driver_sql("PRAGMA quick_check(1)").scalar() != "ok":
        raise BadInput("it is damaged")
    if not (tables := inspect(transaction).get_table_names()):
        return None
    if "alembic_version" not in tables or "events" not in tables:
        raise BadInput("it is not a Tallydeck database")
    revision = str(transaction.exec_driver_sql("SELECT version_num FROM alembic_version").scalar())
    if revision > REVISION:
        raise BadInput("it was saved by a newer Tallydeck, so please update")
    return revision


def _migrate(transaction: Transaction) -> None:
    from alembic import command  # Loaded late: most starts have nothing to migrate.
    from alembic.config import Config

    config = Config(attributes={"connection": transaction})
    scripts = str(Path(__file__).with_name("migrations"))
    config.set_main_option("script_location", scripts.replace("%", "%%"))
    command.upgrade(config, "head")
