"""A backup is an SQLite file, whichever database it came from, and restores into either."""

import sqlite3
from contextlib import closing
from pathlib import Path
from tempfile import TemporaryDirectory

from sqlalchemy import delete, insert, select

from tallydeck.errors import BadInput
from tallydeck.store.database import Database, file_url
from tallydeck.store.schema import classes, games, metadata, teachers

_ROWS_AT_A_TIME = 2000


def back_up(database: Database, path: Path) -> int:
    """Of one moment, also while the server runs. It returns the number of rows."""
    if path.exists():
        raise BadInput(f"{path} exists already, and a backup overwrites nothing")
    try:
        with TemporaryDirectory(dir=path.parent) as folder:
            unfinished = Path(folder) / path.name
            with closing(Database(file_url(unfinished))) as copy:
                rows = _copy(database, copy, replace=False)
            unfinished.chmod(0o600)
            unfinished.rename(path)
    except OSError as error:
        raise BadInput(f"cannot write {path}: {error.strerror}") from None
    return rows


def restore(path: Path, database: Database, replace: bool) -> int:
    """All of it or none. An older backup is upgraded in a copy, and stays as it is."""
    if not path.is_file() or not path.stat().st_size:
        raise BadInput(f"{path} is {'empty' if path.is_file() else 'not a file'}")
    with TemporaryDirectory() as folder:
        spare = Path(folder) / path.name
        try:
            with closing(sqlite3.connect(path)) as old, closing(sqlite3.connect(spare)) as new:
                old.backup(new)
            backup = Database(file_url(spare))
        except sqlite3.Error as error:
            raise BadInput(f"cannot use {path}: {error}. Nothing was changed") from None
        except BadInput as error:
            raise BadInput(str(error).replace(str(spare), str(path))) from None
        with closing(backup):
            return _copy(backup, database, replace)


def _copy(source: Database, target: Database, replace: bool) -> int:
    copied = 0
    with source.read(snapshot=True) as reading, target.write("schema") as writing:
        for table in () if replace else (games, teachers, classes):
            if writing.execute(select(table).limit(1)).first():
                raise BadInput(f"{target.place} holds {table.name}: add --replace to discard them")
        for table in reversed(metadata.sorted_tables):
            writing.execute(delete(table))
        for table in metadata.sorted_tables:
            rows = reading.execute(select(table).execution_options(yield_per=_ROWS_AT_A_TIME))
            for batch in rows.mappings().partitions():
                writing.execute(insert(table), [dict(row) for row in batch])
                copied += len(batch)
    return copied
