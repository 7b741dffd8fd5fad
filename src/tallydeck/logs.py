"""The log of failures, on standard error. No child's name may appear in it.

An unexpected error's message may quote anything, so the log shows only its type and its frames.
"""

import logging
import re
from collections.abc import Iterator
from contextlib import contextmanager
from traceback import format_tb

log = logging.getLogger("tallydeck")


def start_logging() -> None:
    """For every logger that has no handler, such as uvicorn's.

    With a handler on the root logger, Dask would leave out its own, and could not be silenced.
    """
    logging.lastResort = _Handler()


def log_error(task: str, error: Exception, *expected: type[Exception]) -> None:
    """Only an error of an `expected` type gives its message, and that without what it quotes."""
    if isinstance(error, expected):
        # PostgreSQL puts a row on a later line, and SQLite puts a value in single quotes.
        log.warning("%s failed: %s", task, re.split(r"\n|:? '", str(error))[0])
    else:
        log.error("%s failed", task, exc_info=error)


@contextmanager
def log_failure(task: str, *expected: type[Exception]) -> Iterator[None]:
    """Log any error in the block, and go on after it."""
    try:
        yield
    except Exception as error:
        log_error(task, error, *expected)


class _Handler(logging.StreamHandler):  # type: ignore[type-arg]
    """A failure that repeats, as it does while a database is down, is written once a minute."""

    def __init__(self) -> None:
        super().__init__()
        self.setLevel(logging.WARNING)
        self._minute, self._written = 0.0, set[str]()

    def emit(self, record: logging.LogRecord) -> None:
        if self._minute != record.created // 60:
            self._minute, self._written = record.created // 60, set()
        if (text := _redacted(record)) not in self._written:
            self._written.add(text)
            super().emit(record)

    def format(self, record: logging.LogRecord) -> str:
        return f"{logging.Formatter().formatTime(record)} {record.levelname} {_redacted(record)}"


def _redacted(record: logging.LogRecord) -> str:
    if not (error := record.exc_info and record.exc_info[1]):
        return record.getMessage()
    # asyncio's own message quotes the error, and a callback's arguments.
    message = "A task failed" if record.name == "asyncio" else record.getMessage().strip()
    return "\n".join([message, *_tracebacks(error, set())])


def _tracebacks(error: BaseException, seen: set[int]) -> Iterator[str]:
    seen.add(id(error))
    members = error.exceptions if isinstance(error, BaseExceptionGroup) else ()
    for earlier in (error.__cause__ or error.__context__, *members):
        if earlier and id(earlier) not in seen:
            yield from _tracebacks(earlier, seen)
    frames = "".join(format_tb(error.__traceback__))
    yield f"Traceback (most recent call last):\n{frames}{type(error).__name__}"
