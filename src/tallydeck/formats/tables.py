"""Deals in the `deal` column of a table."""

import csv
import re
from collections.abc import Iterator, Sequence
from itertools import islice
from typing import NamedTuple

from tallydeck.errors import bad_input
from tallydeck.formats.labels import require_named
from tallydeck.formats.lines import content_of, read_field, read_plain
from tallydeck.formats.numbered import is_numbered
from tallydeck.formats.places import Line, on_line
from tallydeck.formats.text import uncommented
from tallydeck.formats.titles import MOST_TITLES
from tallydeck.games.solitaire import AnySolitaire

DELIMITERS = "\t,;|"
_NUMBER_CELL = re.compile(f"#[0-9]*[{DELIMITERS}]")
_LONGEST_TITLE = 15
"""Words. A longer line may be a deal, and so is never passed over."""


class Header(NamedTuple):
    number: int
    delimiter: str
    names: list[str]


def find_header(lines: Sequence[Line]) -> Header | None:
    """The row that names a `deal` column, if only titles and comments stand above it."""
    rows = (line for line in lines if not _is_remark(line.text))
    for number, text in islice(rows, MOST_TITLES + 1):
        if is_numbered(content := content_of(text)):
            return None
        for delimiter in DELIMITERS:
            if "deal" in (names := column_names(text.split(delimiter))):
                return Header(number, delimiter, names)
        if not _may_be_a_title(content):
            return None
    return None


def read_table(game: AnySolitaire, header: Header, lines: Sequence[Line]) -> list[str]:
    below = lines[header.number :]
    if header.names == ["deal"]:
        return read_plain(game, (line for line in below if column_names([line.text]) != ["deal"]))
    with on_line(header.number):
        if header.names.count("deal") > 1:
            raise bad_input('more than one column is named "deal"')
    deals = []
    for number, cells in rows_of(below, header.delimiter):
        row = dict(zip(header.names, cells, strict=False))
        if column_names([row.get("deal", "")]) != ["deal"]:
            with on_line(number):
                require_named(game, row.get("game", ""))
            deals.append(read_field(game, number, row.get("deal", "")))
    return deals


def rows_of(lines: Sequence[Line], delimiter: str) -> Iterator[tuple[int, list[str]]]:
    """Each row that is not empty, with the number of its first line."""
    texts = ("\n" if _is_remark(text) else text + "\n" for _, text in lines)
    reader = csv.reader(texts, delimiter=delimiter, skipinitialspace=True, strict=True)
    while reader.line_num < len(lines):
        number = lines[reader.line_num].number
        with on_line(number):
            try:
                cells = next(reader)
            except csv.Error:
                raise bad_input("the row cannot be read: a quotation mark is astray") from None
        if any(cell.strip(" \t\xa0\n-:") for cell in cells):
            yield number, cells


def column_names(cells: Sequence[str]) -> list[str]:
    return [cell.partition("#")[0].strip().strip("\"'\ufeff").strip().lower() for cell in cells]


def _is_remark(text: str) -> bool:
    """Whether a line is empty or a comment. A first cell of `#` or `#1` is neither."""
    return not uncommented(text).strip() and not _NUMBER_CELL.match(text.lstrip())


def _may_be_a_title(content: str) -> bool:
    words = content.replace(",", " ").replace(";", " ").split()
    has_prose = any(word.isalpha() and len(word) > 3 for word in words)
    return not words or (has_prose and len(words) <= _LONGEST_TITLE)
