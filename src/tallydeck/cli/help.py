"""The command's language, and its help in that language."""

import os
from collections.abc import Iterator
from inspect import cleandoc
from typing import Any

from tallydeck.language import gettext
from tallydeck.language.catalogues import preferred

_SETTINGS = ("TALLYDECK_LANGUAGE", "LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG")


def users_language() -> str:
    return preferred(next(filter(None, map(os.environ.get, _SETTINGS)), ""))


def help_texts(command: Any) -> list[str]:
    return [cleandoc(part.help) for part in _with_help(command)]


def translate_help(command: Any) -> None:
    for part in _with_help(command):
        part.help = gettext(cleandoc(part.help))


def _with_help(command: Any) -> Iterator[Any]:
    yield from (part for part in (command, *command.params) if getattr(part, "help", None))
    for inner in getattr(command, "commands", {}).values():
        yield from _with_help(inner)
