"""Deals in the `deal` column of a table."""

import csv
from collections.abc import Iterator, Sequence
from itertools import islice
from typing import NamedTuple

from tallydeck.errors import BadInput
from tallydeck.formats.lines import content_of, read_field, read_plain
from tallydeck.formats.notation import Game, require_named
from tallydeck.formats.numbered import is_numbered
from tallydeck.formats.places import Line, on_line

_DELIMITERS = "\t,;|"
_MOST_TITLES = 10
_LONGEST_TITLE = 15
"""Words. A longer line may be a deal, and so is never passed over."""


class Header(NamedTuple):
    number: int
    delimiter: str
    names: list[str]


def find_header(lines: Sequence[Line]) -> Header | None:
    """The row that names a `deal` column, if only titles and comments stand above it."""
    rows = (line for line in lines if not _is_remark(line.text))
    for number, text in islice(rows, _MOST_TITLES + 1):
        if is_numbered(content := content_of(text)):
            return None
        for delimiter in _DELIMITERS:
            if "deal" in (names := _names(text.split(delimiter))):
                return Header(number, delimiter, names)
        if not _is_title(content):
            return None
    return None


def read_table(game: Game, header: Header, lines: Sequence[Line]) -> list[str]:
    below = lines[header.number :]
    if header.names == ["deal"]:
        return read_plain(game, (line for line in below if _names([line.text]) != ["deal"]))
    with on_line(header.number):
        if header.names.count("deal") > 1:
            raise BadInput('more than one column is named "deal"')
    deals = []
    for number, cells in _rows(below, header.delimiter):
        row = dict(zip(header.names, cells, strict=False))
        if _names([row.get("deal", "")]) != ["deal"]:
            with on_line(number):
                require_named(game, row.get("game", ""))
            deals.append(read_field(game, number, row.get("deal", "")))
    return deals


def _rows(lines: Sequence[Line], delimiter: str) -> Iterator[tuple[int, list[str]]]:
    """Each row that is not empty, with the number of its first line."""
    texts = ("\n" if _is_remark(text) else text + "\n" for _, text in lines)
    reader = csv.reader(texts, delimiter=delimiter, skipinitialspace=True, strict=True)
    while reader.line_num < len(lines):
        number = lines[reader.line_num].number
        with on_line(number):
            try:
                cells = next(reader)
            except csv.Error as error:
                raise BadInput(f"the row cannot be read: {error}") from None
        if any(cell.strip(" \t\xa0\n-:") for cell in cells):
            yield number, cells


def _names(cells: Sequence[str]) -> list[str]:
    return [cell.partition("#")[0].strip().strip("\"'\ufeff").strip().lower() for cell in cells]


def _is_remark(text: str) -> bool:
    """Whether a line is empty or a comment. A `#` alone in the first cell names a column."""
    text = text.strip()
    if text.startswith("#"):
        return not text.startswith(tuple(f"#{delimiter}" for delimiter in _DELIMITERS))
    return not text or text[:4].lower() == "sep="


def _is_title(content: str) -> bool:
    words = content.replace(",", " ").replace(";", " ").split()
    has_prose = any(word.isalpha() and len(word) > 3 for word in words)
    return not words or (has_prose and len(words) <= _LONGEST_TITLE)
