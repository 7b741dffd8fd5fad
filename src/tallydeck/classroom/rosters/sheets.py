"""A file's cells, from text with any usual separator or from a workbook."""

import csv
import re
import unicodedata
import warnings
from collections import Counter
from io import BytesIO, StringIO
from itertools import islice
from typing import NamedTuple
from zipfile import ZipFile

from tallydeck.errors import BadInput

_MOST_ROWS, _MOST_COLUMNS, _LARGEST_UNPACKED = 20_000, 100, 40 << 20
_UNSEEN = re.compile("[\u200b\u200e\u200f\u202a-\u202e\u2066-\u2069\ufeff\x1a]")


class Row(NamedTuple):
    line: int
    cells: list[str]
    comma_list: bool = False  # written as prose, with a space after each comma


def rows_of_text(text: str) -> list[Row]:
    """Rows that hold anything."""
    if "\0" in text:
        raise BadInput("this is not a class list: save it as CSV or xlsx")
    text = re.sub("\r\n|[\r\u2028\u2029\x85]", "\n", text)
    declared = re.match(r'"?sep=(.)"?.*', text, re.IGNORECASE)
    text = text[declared.end() :] if declared else text
    separator, lines = declared[1] if declared else _separator(text), text.split("\n")
    reader, rows = csv.reader(StringIO(text), delimiter=separator, skipinitialspace=True), []
    try:
        for cells in reader:
            if any(cell.count("\n") > 3 or cell.endswith("\n") for cell in cells[-1:]):
                raise csv.Error("a quotation mark is never closed")
            line = lines[reader.line_num - 1].rstrip(", ")
            prose = separator == "," and '"' not in line and line.count(",") == line.count(", ")
            rows.append(Row(reader.line_num, list(map(_tidy, cells)), prose))
    except (csv.Error, ValueError) as error:
        raise BadInput(f"line {rows[-1].line + 1 if rows else 1}: {error}") from None
    return _filled(rows)


def sheets_of_workbook(content: bytes) -> dict[str, list[Row]]:
    """The visible sheets that hold anything, by name."""
    from openpyxl import load_workbook

    try:
        if sum(part.file_size for part in ZipFile(BytesIO(content)).infolist()) > _LARGEST_UNPACKED:
            raise ValueError
        with warnings.catch_warnings(action="ignore"):
            book = load_workbook(BytesIO(content), read_only=True, data_only=True)
            cells = {
                sheet.title: list(
                    sheet.iter_rows(1, _MOST_ROWS + 1, 1, _MOST_COLUMNS, values_only=True)
                )
                for sheet in islice(book.worksheets, 50)
                if sheet.sheet_state == "visible"
            }
    except Exception:  # openpyxl raises many kinds for a file that it cannot read.
        raise BadInput("this workbook cannot be read: save the list as xlsx or CSV") from None
    sheets = {
        title: _filled([Row(n, list(map(_tidy, row))) for n, row in enumerate(rows, 1) if any(row)])
        for title, rows in cells.items()
    }
    return {title: rows for title, rows in sheets.items() if rows}


def _filled(rows: list[Row]) -> list[Row]:
    if len(rows) > _MOST_ROWS:
        raise BadInput(f"it has more than {_MOST_ROWS:,} rows: export one school or class")
    return [row for row in rows if any(row.cells)]


def _separator(text: str) -> str:
    """A tab or a semicolon on most lines outranks a comma, which may be part of a name."""
    lines = [line for line in re.sub(r'"[^"]*"', "x", text).split("\n") if line.strip()]
    having = Counter(sign for line in lines for sign in "\t;|," if sign in line)
    return next((sign for sign in "\t;|" if having[sign] and 2 * having[sign] >= having[","]), ",")


def _tidy(value: object) -> str:
    if isinstance(value, float) and value.is_integer():
        value = int(value)
    text = " ".join(_UNSEEN.sub("", "" if value is None else str(value)).split())
    return unicodedata.normalize("NFC", re.sub(r'^="(.*)"$', r"\1", text))
