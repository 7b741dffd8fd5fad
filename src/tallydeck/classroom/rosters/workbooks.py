"""The rows of an xlsx workbook, which is measured before it is opened."""

import warnings
from collections.abc import Iterator
from contextlib import closing
from io import BytesIO
from typing import Any
from zipfile import ZipFile

from tallydeck.classroom.rosters.delimited import rows_of_text
from tallydeck.classroom.rosters.headings import ROWS_BEFORE_A_HEADER, columns_in
from tallydeck.classroom.rosters.sheets import Row, filled, require_few, row_of
from tallydeck.errors import BadInput
from tallydeck.language import N_, gettext

_LARGEST_UNPACKED, _MOST_SHEETS, _MOST_CELLS, _MOST_STYLES = 40 << 20, 100, 1_000_000, 150_000
_MOST_TAGS = 5 * _MOST_CELLS
_EXCELS_LAST_ROW = 1 << 20


def sheets_of_workbook(content: bytes) -> dict[str, list[Row]]:
    """The visible sheets that hold anything, by name."""
    try:
        _require_modest(ZipFile(BytesIO(content)))
        with warnings.catch_warnings(action="ignore"):
            sheets = _visible_sheets(content)
    except BadInput:
        raise
    except Exception:  # openpyxl raises many kinds for a file that it cannot read.
        raise BadInput(
            gettext("this workbook cannot be read: save the list as xlsx or CSV")
        ) from None
    return {title: _in_columns(rows) for title, rows in sheets.items() if rows}


def _require_modest(archive: ZipFile) -> None:
    """Counting tags takes a hundredth of the time that parsing them does."""
    if sum(part.file_size for part in archive.infolist()) > _LARGEST_UNPACKED:
        raise BadInput(
            gettext(
                "the workbook unpacks to more than {most} MB: copy the names to a new workbook",
                most=_LARGEST_UNPACKED >> 20,
            )
        )
    cells = styles = tags = 0
    for part in archive.infolist():
        if part.filename.endswith(".xml"):
            with archive.open(part) as file:
                xml = file.read(part.file_size)
            if b"<!ENTITY" in xml:
                raise BadInput(
                    gettext("the workbook declares XML entities: save it again as xlsx or CSV")
                )
            tags += xml.count(b"<")
            cells += (xml.count(b"<c") + xml.count(b"<row")) * ("worksheets/" in part.filename)
            styles += xml.count(b"<xf")
    if cells > _MOST_CELLS or tags > _MOST_TAGS:
        raise _too_many_cells()
    if styles > _MOST_STYLES:
        raise BadInput(
            gettext(
                "the workbook has more than {most:,} styles: copy the names to a new workbook",
                most=_MOST_STYLES,
            )
        )


def _visible_sheets(content: bytes) -> dict[str, list[Row]]:
    from openpyxl import load_workbook

    sheets: dict[str, list[Row]] = {}
    book = load_workbook(BytesIO(content), read_only=True, data_only=True, keep_links=False)
    with closing(book):
        if len(book.worksheets) > _MOST_SHEETS:
            raise BadInput(gettext("the workbook has more than {most} sheets", most=_MOST_SHEETS))
        cells = 0

        def rows_in(sheet: Any) -> Iterator[Row]:
            nonlocal cells
            sheet.reset_dimensions()  # The size that a sheet declares may be far off, either way.
            for line, values in enumerate(sheet.iter_rows(values_only=True), 1):
                if line > _EXCELS_LAST_ROW:
                    raise BadInput(
                        gettext(
                            "a sheet has a row past Excel's last, {row:,}",
                            row=_EXCELS_LAST_ROW,
                        )
                    )
                if (cells := cells + len(values)) > _MOST_CELLS:
                    raise _too_many_cells()
                if any(values):
                    yield row_of(line, values)

        for sheet in book.worksheets:
            if sheet.sheet_state == "visible":
                sheets[sheet.title] = filled(rows_in(sheet))
                require_few(sum(map(len, sheets.values())))
    return sheets


def _in_columns(rows: list[Row]) -> list[Row]:
    """Excel puts each line of a CSV file in one cell, when it expects another separator."""
    if any(any(row.cells[1:]) for row in rows):
        return _padded(rows)
    texts = {row.line: row.cells[0] for row in rows}
    if not any(map(_is_unparted_header, list(texts.values())[:ROWS_BEFORE_A_HEADER])):
        return rows
    return rows_of_text("\n".join(texts.get(line, "") for line in range(1, rows[-1].line + 1)))


def _is_unparted_header(text: str) -> bool:
    return any(len(columns_in(text.split(sign))) > len(columns_in([text])) for sign in ",;")


def _padded(rows: list[Row]) -> list[Row]:
    """A header as wide as the sheet, since a stray comma cannot shift a workbook's cells."""
    width = max(len(row.cells) for row in rows)
    top = [
        row._replace(cells=(row.cells + [""] * width)[:width])
        for row in rows[:ROWS_BEFORE_A_HEADER]
    ]
    return top + rows[ROWS_BEFORE_A_HEADER:]


def _too_many_cells() -> BadInput:
    message = N_(
        "the workbook has more than {most:,} cells, counting empty ones that are formatted:"
        " copy the names to a new workbook"
    )
    return BadInput(gettext(message, most=_MOST_CELLS))
