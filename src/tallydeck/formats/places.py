"""Saying where in a text a fault lies."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import NamedTuple

from tallydeck.errors import BadInput
from tallydeck.language import gettext


class Line(NamedTuple):
    number: int
    text: str


class _PlacedFault(BadInput):
    def __init__(self, place: str, cause: str) -> None:
        super().__init__(place, cause)
        self.place, self.cause = place, cause

    def __str__(self) -> str:
        return f"{self.place}: {self.cause}"


@contextmanager
def on_line(first: int, last: int | None = None) -> Iterator[None]:
    """Put a line, or a range of lines, before any refusal that names none yet."""
    try:
        yield
    except _PlacedFault:
        raise
    except BadInput as error:
        place = (
            gettext("line {first}", first=first)
            if last in (None, first)
            else gettext("lines {first} to {last}", first=first, last=last)
        )
        raise _PlacedFault(place, str(error)) from None


@contextmanager
def lines_named_in(text: str) -> Iterator[None]:
    """A refusal of a text of one line has no need to name it."""
    try:
        yield
    except _PlacedFault as error:
        if "\n" in text.strip():
            raise
        raise BadInput(error.cause) from None


@contextmanager
def within(part: str) -> Iterator[None]:
    """Put the name of a pile, or of an item, before the cause of any refusal."""
    try:
        yield
    except _PlacedFault as error:
        raise _PlacedFault(error.place, f"{part}: {error.cause}") from None
    except BadInput as error:
        raise BadInput(f"{part}: {error}") from None
