"""Putting words into the reader's language, which is English until `speaking` names another.

A message is a whole sentence, with its values named in braces.
"""

import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from typing import Any, TypeVar

from tallydeck.language.catalogues import ENGLISH, catalogue

Result = TypeVar("Result")
_spoken = ContextVar("language", default=ENGLISH)


def language() -> str:
    return _spoken.get()


@contextmanager
def speaking(code: str) -> Iterator[None]:
    token = _spoken.set(code)
    try:
        yield
    finally:
        _spoken.reset(token)


def in_language(code: str, job: Callable[..., Result], *arguments: Any) -> Result:
    """For a job that goes to another thread or process, which does not know its reader."""
    with speaking(code):
        return job(*arguments)


def gettext(message: str, /, **values: object) -> str:
    """
    >>> with speaking("es"):
    ...     gettext("Count in {step}s.", step=3)
    'Cuenta de 3 en 3.'
    """
    # The empty message would bring the catalogue's header.
    text = message and catalogue(language()).gettext(message)
    return text.format_map(values) if values else text


def tell_console(message: str, /, **values: object) -> None:
    """Print a message on standard error, which leaves standard output to results."""
    print(gettext(message, **values), file=sys.stderr, flush=True)


def ngettext(one: str, many: str, count: int, /, **values: object) -> str:
    return catalogue(language()).ngettext(one, many, count).format(count=count, **values)


def pgettext(context: str, message: str, /, **values: object) -> str:
    """For English words that have two meanings, and so may have two translations."""
    return catalogue(language()).pgettext(context, message).format_map(values)


def N_(message: str) -> str:
    """Mark a message for the catalogues. It goes through `gettext` once its reader is known."""
    return message


def capital(text: str) -> str:
    return text[:1].upper() + text[1:]
