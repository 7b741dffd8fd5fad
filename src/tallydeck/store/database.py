"""Opening the database, bringing it up to date, its transactions, and news of their changes."""

import secrets
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, contextmanager
from pathlib import Path
from threading import Event, Thread
from time import time

from platformdirs import user_data_path
from sqlalchemy import URL, Connection, inspect
from sqlalchemy.exc import DatabaseError, DataError, ProgrammingError, TimeoutError

from tallydeck.errors import BadInput, bad_input
from tallydeck.language import gettext
from tallydeck.logs import log_failure
from tallydeck.store.engines import Mode, Postgres, Sqlite, backend_for, notify
from tallydeck.store.interface import StorageError, Store
from tallydeck.store.schema import REVISION
from tallydeck.store.transaction import SqlTransaction

Listener = Callable[[str | None, object], None]
"""Gets a topic, or `None` for any, and what was announced with it if that was in this process."""


def default_url(folder: Path | None = None) -> str:
    """The SQLite database in a folder: by default, the user's data folder."""
    return file_url((folder or user_data_path("tallydeck", appauthor=False)) / "tallydeck.sqlite3")


def file_url(path: Path) -> str:
    return URL.create("sqlite", database=str(path.expanduser())).render_as_string()


class Database(Store):
    def __init__(self, url: str, create: bool = True) -> None:
        """Open or create a database. One that is damaged, foreign or newer is left untouched."""
        self._backend = backend_for(url)
        self.place = self._backend.place
        self.is_shared = isinstance(self._backend, Postgres)
        self._sender, self._closed = secrets.token_hex(8), Event()
        self._listener: Listener = lambda topic, news: None
        with self._opening():
            if not (create or self.is_shared or Path(self.place).exists()):
                raise bad_input("there is no such file")
            self._prepare()

    def read(self, snapshot: bool = False) -> AbstractContextManager[SqlTransaction]:
        """With `snapshot`, every statement sees the same moment, as it always does in SQLite."""
        return self._transaction("snapshot" if snapshot else "read")

    @contextmanager
    def write(self, *keys: str) -> Iterator[SqlTransaction]:
        with self._backend.head_of_the_queue(), self.write_first(*keys) as transaction:
            yield transaction

    @contextmanager
    def write_first(self, *keys: str) -> Iterator[SqlTransaction]:
        with self._backend.turn_to_write():
            with self._transaction("write") as transaction:
                transaction.lock(*keys)
                yield transaction
                if self.is_shared:
                    notify(transaction.connection, self._sender, list(transaction.news))
                if isinstance(self._backend, Sqlite):
                    self._backend.require_in_place()
            for topic, told in transaction.news.items():
                self._listener(topic, told)

    @contextmanager
    def write_alone(self) -> Iterator[SqlTransaction]:
        """For a change that a running server would not survive, since it remembers its games.

        While another program has the database open, it raises a `StorageError` of the kind `held`.
        One that comes meanwhile has to wait. No other thread may be using this `Database`.
        """
        self._backend.engine.dispose()  # Our own idle connections would count as others.
        try:
            with self._transaction("alone") as transaction:
                yield transaction
        finally:
            self._backend.engine.dispose()

    def is_open_elsewhere(self) -> bool:
        """Whether another program has the same SQLite file open. Ask before any other use."""
        if not isinstance(self._backend, Sqlite):
            return False
        try:
            with self.write_alone():
                return False
        except StorageError as error:
            return error.kind == "held"
        finally:
            with self._opening():
                self._backend.write_ahead()

    def try_out(self, write: bool) -> None:
        """Raises the `StorageError` that a move would meet. Only a write finds a full disk."""
        if write:
            with self.write("health") as transaction:
                transaction.sightings.save({"health": time()})
        else:
            with self.read() as transaction:
                transaction.sightings.last_seen(["health"])
            if isinstance(self._backend, Sqlite):
                self._backend.require_in_place()

    def listen(self, listener: Listener) -> None:
        self._listener = listener
        if isinstance(self._backend, Postgres):
            Thread(target=self._backend.relay, args=(self._hear, self._closed), daemon=True).start()

    def forget_deleted(self) -> None:
        """PostgreSQL does this in its own time, when it vacuums. A failure waits for next time."""
        if isinstance(self._backend, Sqlite):
            with log_failure("Emptying SQLite's log", DatabaseError, StorageError):
                self._backend.tidy()

    def close(self) -> None:
        self._closed.set()
        self._backend.engine.dispose()

    def _hear(self, message: str | None) -> None:
        if message is None:
            self._listener(None, None)
        elif not message.startswith(self._sender):
            for topic in message.split("\n")[1:]:
                self._listener(topic, None)

    @contextmanager
    def _transaction(self, mode: Mode) -> Iterator[SqlTransaction]:
        try:
            with self._backend.engine.begin() as connection:
                self._backend.begin(connection, mode)
                yield SqlTransaction(connection)
        except DataError as error:
            raise bad_input("that cannot be stored: {cause}", cause=error.orig) from error
        except ProgrammingError:
            raise
        except DatabaseError as error:
            raise StorageError(str(error.orig), self._backend.trouble(error.orig)) from error
        except TimeoutError as error:
            raise StorageError(gettext("it is too busy"), "unreachable") from error

    @contextmanager
    def _opening(self) -> Iterator[None]:
        try:
            yield
        except (OSError, DatabaseError, StorageError, BadInput) as error:
            self.close()
            cause = getattr(error, "orig", None) or getattr(error, "strerror", None) or error
            reason = str(cause).partition("\n")[0]
            if isinstance(error, StorageError) and error.kind == "held":
                reason = gettext("another program is holding it, as a restore does until it ends")
            raise bad_input(
                "cannot use {place}: {reason}. Nothing was changed", place=self.place, reason=reason
            ) from None

    def _prepare(self) -> None:
        with self.read() as transaction:
            if isinstance(self._backend, Sqlite):
                self._backend.check(transaction.connection)
            revision = _revision(transaction.connection)
        if revision != REVISION:
            with self.write("schema") as transaction:
                _migrate(transaction.connection)
        if isinstance(self._backend, Sqlite):
            self._backend.write_ahead()


def _revision(connection: Connection) -> str | None:
    if not (tables := inspect(connection).get_table_names()):
        return None
    if "alembic_version" not in tables or "events" not in tables:
        raise bad_input("it is not a Tallydeck database")
    revision = str(connection.exec_driver_sql("SELECT version_num FROM alembic_version").scalar())
    if revision > REVISION:
        raise bad_input("it was saved by a newer Tallydeck, so please update")
    return revision


def _migrate(connection: Connection) -> None:
    from alembic import command  # Loaded late: most starts have nothing to migrate.
    from alembic.config import Config

    config = Config(attributes={"connection": connection})
    scripts = str(Path(__file__).with_name("migrations"))
    config.set_main_option("script_location", scripts.replace("%", "%%"))
    command.upgrade(config, "head")
