"""A backup is an SQLite file, whichever database it came from, and restores into either."""

import sqlite3
from contextlib import closing
from pathlib import Path
from tempfile import TemporaryDirectory

from sqlalchemy import delete, insert, select

from tallydeck.errors import BadInput, bad_input
from tallydeck.language import N_
from tallydeck.store import StorageError
from tallydeck.store.database import Database, file_url
from tallydeck.store.schema import classes, games, metadata, teachers

_ROWS_AT_A_TIME = 2000


def back_up(database: Database, path: Path) -> int:
    """Of one moment, also while the server runs. It returns the number of rows."""
    if path.exists():
        raise bad_input("{path} exists already, and a backup overwrites nothing", path=path)
    try:
        with TemporaryDirectory(dir=path.parent) as folder:
            unfinished = Path(folder) / path.name
            with closing(Database(file_url(unfinished))) as copy:
                rows = _copy(database, copy, replace=False)
            unfinished.chmod(0o600)
            unfinished.rename(path)
    except OSError as error:
        raise bad_input("cannot write {path}: {cause}", path=path, cause=error.strerror) from None
    return rows


def restore(path: Path, database: Database, replace: bool) -> int:
    """All of it or none, and never under a server. An older backup is upgraded in a copy."""
    if not path.is_file() or not path.stat().st_size:
        message = N_("{path} is empty") if path.is_file() else N_("{path} is not a file")
        raise bad_input(message, path=path)
    with TemporaryDirectory() as folder:
        spare = Path(folder) / path.name
        try:
            with closing(sqlite3.connect(path)) as old, closing(sqlite3.connect(spare)) as new:
                old.backup(new)
            backup = Database(file_url(spare))
        except sqlite3.Error as error:
            raise bad_input(
                "cannot use {place}: {reason}. Nothing was changed", place=path, reason=error
            ) from None
        except BadInput as error:
            raise BadInput(str(error).replace(str(spare), str(path))) from None
        try:
            with closing(backup):
                return _copy(backup, database, replace)
        except StorageError as error:
            if error.kind != "held":
                raise
            message = N_(
                "{place} is in use by a running server or another program: stop it, and then"
                " restore. Nothing was changed"
            )
            raise bad_input(message, place=database.place) from None


def _copy(source: Database, target: Database, replace: bool) -> int:
    copied = 0
    with source.read(snapshot=True) as old, target.write_alone() as new:
        reading, writing = old.connection, new.connection
        for table in () if replace else (games, teachers, classes):
            if writing.execute(select(table).limit(1)).first():
                raise bad_input(
                    "{place} holds {table}: add --replace to discard them",
                    place=target.place,
                    table=table.name,
                )
        for table in reversed(metadata.sorted_tables):
            writing.execute(delete(table))
        for table in metadata.sorted_tables:
            rows = reading.execute(select(table).execution_options(yield_per=_ROWS_AT_A_TIME))
            for batch in rows.mappings().partitions():
                writing.execute(insert(table), [dict(row) for row in batch])
                copied += len(batch)
    return copied
