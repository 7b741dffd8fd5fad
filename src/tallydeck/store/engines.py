"""What differs between SQLite and PostgreSQL: connecting, locking, and passing on news."""

import sqlite3
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, contextmanager, nullcontext, suppress
from pathlib import Path
from threading import Event, Lock
from typing import Any, Literal

from sqlalchemy import URL, Connection, create_engine, event, make_url, text
from sqlalchemy.exc import ArgumentError

from tallydeck.errors import BadInput
from tallydeck.language import gettext

Mode = Literal["read", "snapshot", "write"]
Trouble = Literal["full", "unreachable", "damaged", "other"]
CHANNEL = "tallydeck"
_TOPICS_IN_A_MESSAGE = 100  # It may have 8,000 bytes.
_PATIENCE = 10  # seconds
_LOCK = text(
    "SELECT pg_advisory_xact_lock(hashtextextended(key, 0)) FROM unnest(CAST(:keys AS text[])) key"
)
_NOTIFY = text(f"SELECT pg_notify('{CHANNEL}', :message)")


class Sqlite:
    def __init__(self, url: URL) -> None:
        self.place = str(url.database)
        self.engine = create_engine(url, connect_args={"timeout": _PATIENCE}, max_overflow=-1)
        # SQLite lets a waiting writer sleep for ever longer; a lock of our own wakes it at once.
        self._writer = Lock()
        event.listen(self.engine, "do_connect", self._make_folder)
        event.listen(self.engine, "connect", self._configure)

    def turn_to_write(self) -> AbstractContextManager[object]:
        return self._writer

    def begin(self, connection: Connection, mode: Mode) -> None:
        # Without IMMEDIATE, a transaction that reads and then writes fails when another overlaps.
        connection.exec_driver_sql("BEGIN IMMEDIATE" if mode == "write" else "BEGIN")

    def trouble(self, error: BaseException | None) -> Trouble:
        name = getattr(error, "sqlite_errorname", "").removeprefix("SQLITE_").partition("_")[0]
        if name in ("FULL", "IOERR", "READONLY", "CANTOPEN"):
            return "full"
        return "damaged" if name in ("CORRUPT", "NOTADB") else "other"

    def check(self, connection: Connection) -> None:
        if connection.exec_driver_sql("PRAGMA quick_check(1)").scalar() != "ok":
            raise BadInput(gettext("it is damaged"))

    def tidy(self) -> None:
        """Empty the write-ahead log, which may still hold rows that were deleted."""
        with self._writer, self.engine.connect() as connection:
            # It waits only briefly for readers, so that a backup in progress holds up no move.
            steps = ["busy_timeout = 300", "wal_checkpoint(TRUNCATE)"]
            self._say(connection, *steps, f"busy_timeout = {1000 * _PATIENCE}")

    def write_ahead(self) -> None:
        with self.engine.connect() as connection:
            self._say(connection, "journal_mode = WAL", "user_version")  # A read opens the log.

    @staticmethod
    def _say(connection: Connection, *pragmas: str) -> None:
        for pragma in pragmas:
            connection.exec_driver_sql(f"PRAGMA {pragma}").all()

    def _make_folder(self, *_: object) -> None:
        Path(self.place).parent.mkdir(parents=True, exist_ok=True)

    @staticmethod
    def _configure(connection: sqlite3.Connection, _record: object) -> None:
        connection.isolation_level = None  # We say BEGIN ourselves, which covers migrations too.
        for pragma in ("foreign_keys = ON", "synchronous = FULL", "secure_delete = ON"):
            connection.execute(f"PRAGMA {pragma}")


class Postgres:
    def __init__(self, url: URL) -> None:
        self.place = url.set(query={}).render_as_string()  # without the password
        url = url.set(drivername="postgresql+psycopg")
        try:
            self.engine = create_engine(
                url, pool_size=10, max_overflow=10, connect_args={"connect_timeout": 10}
            )
        except ImportError:
            raise BadInput(
                gettext("PostgreSQL needs the extra: install tallydeck[postgres]")
            ) from None

    def turn_to_write(self) -> AbstractContextManager[object]:
        return nullcontext()

    def begin(self, connection: Connection, mode: Mode) -> None:
        if mode == "snapshot":
            connection.exec_driver_sql("SET TRANSACTION ISOLATION LEVEL REPEATABLE READ")

    def trouble(self, error: BaseException | None) -> Trouble:
        """By its SQLSTATE. A connection that was lost or never made has none."""
        state = getattr(error, "sqlstate", None) or "08"
        if state.startswith(("08", "57P")):
            return "unreachable"
        return "full" if state == "53100" else "damaged" if state == "XX001" else "other"

    def relay(self, hear: Callable[[str | None], None], closed: Event) -> None:
        """Pass on every notification until `closed`, and `None` whenever some may be missing."""
        while not closed.is_set():
            with suppress(Exception), self._listening() as messages:  # It is tried again.
                hear(None)
                while not closed.is_set():
                    for message in messages():
                        hear(message)
            closed.wait(0.5)

    @contextmanager
    def _listening(self) -> Iterator[Callable[[], Iterator[str]]]:
        import psycopg

        _, arguments = self.engine.dialect.create_connect_args(self.engine.url)
        patience: dict[str, Any] = {
            "connect_timeout": 10,
            "keepalives_idle": 10,
            "keepalives_interval": 5,
        }
        with psycopg.connect(**patience | dict(arguments), autocommit=True) as connection:
            connection.execute(f"LISTEN {CHANNEL}")
            yield lambda: (notice.payload for notice in connection.notifies(timeout=0.2))


def backend_for(url: str) -> Sqlite | Postgres:
    try:
        parsed = make_url(url)
    except (ArgumentError, ValueError):
        parsed = URL.create("unknown")
    if parsed.drivername == "sqlite" and parsed.database not in (None, "", ":memory:"):
        return Sqlite(parsed)
    if parsed.drivername in ("postgres", "postgresql", "postgresql+psycopg"):
        return Postgres(parsed)
    raise BadInput(
        gettext("--database takes a URL like sqlite:///games.sqlite3 or postgresql://host/name")
    )


def lock(connection: Connection, *keys: str) -> None:
    """Hold these keys until the transaction ends. An SQLite writer holds every key already.

    To rule out deadlock, take a class's key before its games', and all those in one call.
    """
    if connection.dialect.name == "postgresql":
        connection.execute(_LOCK, {"keys": sorted(keys)})


def notify(connection: Connection, sender: str, topics: list[str]) -> None:
    for first in range(0, len(topics), _TOPICS_IN_A_MESSAGE):
        message = "\n".join([sender, *topics[first : first + _TOPICS_IN_A_MESSAGE]])
        connection.execute(_NOTIFY, {"message": message})
