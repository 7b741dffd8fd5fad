"""What differs between SQLite and PostgreSQL: connecting, locking, and passing on news."""

import os
import sqlite3
from collections.abc import Callable
from contextlib import AbstractContextManager, nullcontext
from functools import cache
from pathlib import Path
from threading import Event, Lock
from typing import Any, Literal

from sqlalchemy import (
    URL,
    Connection,
    Executable,
    Table,
    bindparam,
    create_engine,
    event,
    make_url,
    select,
    text,
)
from sqlalchemy.exc import ArgumentError

from tallydeck.errors import bad_input
from tallydeck.language import gettext
from tallydeck.logs import log_failure
from tallydeck.store.interface import StorageError, Trouble

Mode = Literal["read", "snapshot", "write", "alone"]
"""`alone` is a write that fails if any other connection is open, and keeps new ones waiting."""
CHANNEL = "tallydeck"
_TOPICS_IN_A_MESSAGE = 100  # It may have 8,000 bytes.
_PATIENCE = 10  # seconds
# Left to the system, a connection to a machine that has vanished would wait for many minutes.
_CONNECTING: dict[str, Any] = {"connect_timeout": 10, "tcp_user_timeout": 60_000}
_CONNECTING |= {"keepalives_idle": 10, "keepalives_interval": 5}
_LOCK = text(
    "SELECT pg_advisory_xact_lock(hashtextextended(key, 0)) FROM unnest(CAST(:keys AS text[])) key"
)
_NOTIFY = text(f"SELECT pg_notify('{CHANNEL}', :message)")
# Every connection holds a share of this lock. Its two-number key cannot clash with a write's.
_IN_USE = "hashtext('tallydeck'), 0"
# With the probes, PostgreSQL drops the share of a machine that lost power within two minutes.
_SHARE = f"""SELECT pg_advisory_lock_shared({_IN_USE}),
    set_config('tcp_keepalives_idle', '60', false),
    set_config('tcp_keepalives_interval', '10', false),
    set_config('tcp_keepalives_count', '5', false)"""


class Queries:
    """The base of each table's queries."""

    def __init__(self, connection: Connection) -> None:
        self._connection, self._execute = connection, connection.execute

    def _rows(self, query: Executable, **parameters: object) -> list[dict[str, Any]]:
        rows = self._execute(query, parameters)
        names = list(rows.keys())
        return [dict(zip(names, row, strict=True)) for row in rows.all()]

    def _rows_where(self, table: Table, **values: str) -> list[dict[str, Any]]:
        return self._rows(_matching(table, *values), **values)


@cache  # Building a statement takes longer than running it.
def _matching(table: Table, *columns: str) -> Executable:
    return select(table).filter_by(**{name: bindparam(name) for name in columns})


class Sqlite:
    """In WAL mode each open connection holds a shared lock on the file, on every system.

    So the exclusive lock tells whether another program has it open, and a kill leaves no trace.
    """

    def __init__(self, url: URL) -> None:
        self.place = str(url.database)
        self.engine = create_engine(
            url, connect_args={"timeout": _PATIENCE}, max_overflow=-1, hide_parameters=True
        )
        # SQLite lets a waiting writer sleep for ever longer; a lock of our own wakes it at once.
        self._writer, self._queue = Lock(), Lock()
        self._file = Path(self.place)
        self._opened: os.stat_result | None = None
        self._has_log = False
        event.listen(self.engine, "engine_disposed", self._forget_log)
        event.listen(self.engine, "invalidate", self._forget_log)
        event.listen(self.engine, "do_connect", self._find_file)
        event.listen(self.engine, "connect", self._configure)

    def head_of_the_queue(self) -> AbstractContextManager[object]:
        return self._queue

    def turn_to_write(self) -> AbstractContextManager[object]:
        return self._writer

    def begin(self, connection: Connection, mode: Mode) -> None:
        if mode == "alone":
            self._say(connection, "user_version", "busy_timeout = 0", "locking_mode = EXCLUSIVE")
        # Without IMMEDIATE, a transaction that reads and then writes fails when another overlaps.
        connection.exec_driver_sql("BEGIN IMMEDIATE" if mode in ("write", "alone") else "BEGIN")

    def require_in_place(self) -> None:
        """Linux and macOS let a program go on writing to a file that has been deleted."""
        try:
            same = not self._opened or os.path.samestat(self._opened, self._file.stat())
            if same and (not self._has_log or Path(f"{self._file}-wal").exists()):
                return
        except OSError:
            pass
        raise StorageError(gettext("its file has been deleted, moved or replaced"), "gone")

    def trouble(self, error: BaseException | None) -> Trouble:
        name = getattr(error, "sqlite_errorname", "").removeprefix("SQLITE_").partition("_")[0]
        if name in ("FULL", "IOERR", "READONLY", "CANTOPEN"):
            return "full"
        if name == "BUSY":
            return "held"
        return "damaged" if name in ("CORRUPT", "NOTADB") else "other"

    def check(self, connection: Connection) -> None:
        if connection.exec_driver_sql("PRAGMA quick_check(1)").scalar() != "ok":
            raise bad_input("it is damaged")

    def tidy(self) -> None:
        """Empty the write-ahead log, which may still hold rows that were deleted."""
        with self._writer, self.engine.connect() as connection:
            # It waits only briefly for readers, so that a backup in progress holds up no move.
            steps = ["busy_timeout = 300", "wal_checkpoint(TRUNCATE)"]
            self._say(connection, *steps, f"busy_timeout = {1000 * _PATIENCE}")

    def write_ahead(self) -> None:
        with self.engine.connect() as connection:
            self._say(connection, "journal_mode = WAL", "user_version")  # A read opens the log.
        self._file = Path(self.place).resolve()  # The log lies beside the file that a link names.
        self._opened, self._has_log = self._file.stat(), Path(f"{self._file}-wal").exists()

    @staticmethod
    def _say(connection: Connection, *pragmas: str) -> None:
        for pragma in pragmas:
            connection.exec_driver_sql(f"PRAGMA {pragma}").all()

    def _find_file(self, *_: object) -> None:
        self.require_in_place()  # A later connection must not begin an empty file in its place.
        Path(self.place).parent.mkdir(parents=True, exist_ok=True)

    def _forget_log(self, *_: object) -> None:
        self._has_log = False  # SQLite deletes it with the last connection.

    @staticmethod
    def _configure(connection: sqlite3.Connection, _record: object) -> None:
        connection.isolation_level = None  # We say BEGIN ourselves, which covers migrations too.
        for pragma in ("foreign_keys = ON", "synchronous = FULL", "secure_delete = ON"):
            connection.execute(f"PRAGMA {pragma}")
        connection.execute("PRAGMA fullfsync = ON")  # On a Mac, fsync stops at the drive's cache.


class Postgres:
    def __init__(self, url: URL) -> None:
        self.place = url.set(query={}).render_as_string()  # without the password
        url = url.set(drivername="postgresql+psycopg")
        try:
            self.engine = create_engine(
                url,
                pool_size=10,
                max_overflow=10,
                pool_pre_ping=True,
                hide_parameters=True,
                connect_args={k: v for k, v in _CONNECTING.items() if k not in url.query},
            )
        except ImportError:
            raise bad_input("PostgreSQL needs the extra: install tallydeck[postgres]") from None
        event.listen(self.engine, "connect", self._take_share)

    def head_of_the_queue(self) -> AbstractContextManager[object]:
        return nullcontext()

    def turn_to_write(self) -> AbstractContextManager[object]:
        return nullcontext()

    def begin(self, connection: Connection, mode: Mode) -> None:
        if mode == "snapshot":
            connection.exec_driver_sql("SET TRANSACTION ISOLATION LEVEL REPEATABLE READ")
        elif mode == "alone":
            # A connection that has just closed may hold its share for a moment more.
            connection.exec_driver_sql("SET LOCAL lock_timeout = '1s'")
            connection.exec_driver_sql(f"SELECT pg_advisory_xact_lock({_IN_USE})")

    def trouble(self, error: BaseException | None) -> Trouble:
        """By its SQLSTATE. A connection that was lost or never made has none."""
        state = getattr(error, "sqlstate", None) or "08"
        if state.startswith(("08", "57P")):
            return "unreachable"
        if state == "55P03":
            return "held"
        return "full" if state == "53100" else "damaged" if state == "XX001" else "other"

    def relay(self, hear: Callable[[str | None], None], closed: Event) -> None:
        """Pass on every notification until `closed`, and `None` whenever some may be missing."""
        from psycopg import OperationalError, connect

        _, arguments = self.engine.dialect.create_connect_args(self.engine.url)
        while not closed.is_set():
            with (
                log_failure("Listening to PostgreSQL", OperationalError),
                connect(**_CONNECTING | dict(arguments), autocommit=True) as connection,
            ):
                self._take_share(connection)  # Even an idle server then has one after a restart.
                connection.execute(f"LISTEN {CHANNEL}")
                hear(None)
                while not closed.is_set():
                    for notice in connection.notifies(timeout=0.2):
                        hear(notice.payload)
            closed.wait(0.5)

    @staticmethod
    def _take_share(connection: Any, _record: object = None) -> None:
        connection.execute(_SHARE)
        connection.commit()


def backend_for(url: str) -> Sqlite | Postgres:
    try:
        parsed = make_url(url)
    except (ArgumentError, ValueError):
        parsed = URL.create("unknown")
    if parsed.drivername == "sqlite" and parsed.database not in (None, "", ":memory:"):
        return Sqlite(parsed)
    if parsed.drivername in ("postgres", "postgresql", "postgresql+psycopg"):
        return Postgres(parsed)
    raise bad_input("--database takes a URL like sqlite:///games.sqlite3 or postgresql://host/name")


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
