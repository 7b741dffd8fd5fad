"""Bring each catalogue up to date with the messages: `.venv/bin/python tools/translate.py`.

A language that is new in `language/catalogues.py` gets an empty catalogue.
"""

import json
import tomllib
from collections.abc import Iterator
from pathlib import Path
from typing import Any, NamedTuple

from babel.messages import Catalog
from babel.messages.extract import extract_from_file
from babel.messages.pofile import read_po, write_po
from typer.main import get_command

from tallydeck.cli import app
from tallydeck.cli.help import help_texts
from tallydeck.language.catalogues import ENGLISH, LANGUAGES, path_of

PACKAGE = Path(__file__).parents[1] / "src" / "tallydeck"
_READERS = {".py": "python", ".js": "javascript", ".html": "jinja2.ext:babel_extract"}
_MARKERS: Any = dict.fromkeys(("_", "gettext", "N_", "bad_input", "tell_console"))
_MARKERS |= {"ngettext": (1, 2), "pgettext": ((1, "c"), 2)}
_NOT_WORDS = ("examples", "sign")


class Found(NamedTuple):
    message: Any  # a pair, if it has a plural
    place: str
    comments: list[str]
    context: str | None = None


def messages() -> Catalog:
    catalogue = Catalog(project="Tallydeck", charset="utf-8", fuzzy=False)
    for message, place, comments, context in (*_in_code(), *_in_tables()):
        catalogue.add(message, locations=[(place, 0)], auto_comments=comments, context=context)
    return catalogue


def _in_code() -> Iterator[Found]:
    for path in sorted(PACKAGE.rglob("*")):
        if reader := _READERS.get(path.suffix):
            strictly = {"silent": "false", "template_string": True}
            found = extract_from_file(reader, path, _MARKERS, ["Translators:"], strictly, True)
            for _, message, comments, context in found:
                yield Found(message, _place(path), comments, context)


def _in_tables() -> Iterator[Found]:
    for path in sorted(PACKAGE.rglob("*.toml")):
        for text in _texts(tomllib.loads(path.read_text("utf-8"))):
            yield Found(text, _place(path), [])
    puzzles = PACKAGE / "tutor" / "puzzles.json"
    for puzzle in json.loads(puzzles.read_text("utf-8")):
        yield Found(puzzle["advice"]["reason"], _place(puzzles), [])
    for text in help_texts(get_command(app)):
        yield Found(text, "cli/help.py", [])


def _texts(value: Any) -> Iterator[str]:
    """Every string is a message, and so is a key that begins with a capital."""
    if isinstance(value, str):
        yield value
    elif isinstance(value, list):
        for item in value:
            yield from _texts(item)
    else:
        for key, item in value.items():
            yield from [key] * key[0].isupper()
            yield from () if key in _NOT_WORDS else _texts(item)


def _place(path: Path) -> str:
    return path.relative_to(PACKAGE).as_posix()


def update(code: str, template: Catalog) -> None:
    path, catalogue = path_of(code), Catalog(locale=code, project="Tallydeck", fuzzy=False)
    if path.exists():
        with path.open("rb") as file:
            catalogue = read_po(file)
    catalogue.update(template, no_fuzzy_matching=True, update_creation_date=False)
    with path.open("wb") as file:
        write_po(file, catalogue, 100, ignore_obsolete=True, include_lineno=False)
    missing = sum(not (m.string and all(m.string)) for m in catalogue)
    print(f"{path.name}: {len(catalogue)} messages, {missing} to translate")


if __name__ == "__main__":
    template = messages()
    for code in LANGUAGES.keys() - {ENGLISH}:
        update(code, template)
