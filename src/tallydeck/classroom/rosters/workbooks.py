"""The rows of an xlsx workbook, of which each part is measured before it is parsed."""

from io import BytesIO
from zipfile import ZipFile

from tallydeck.classroom.rosters.delimited import rows_of_text
from tallydeck.classroom.rosters.headings import ROWS_BEFORE_A_HEADER, columns_in
from tallydeck.classroom.rosters.sheets import MOST_COLUMNS, Row, require_few, row_of
from tallydeck.classroom.rosters.xlsx import Cells, SharedStrings, SheetList, Styles, without_looks
from tallydeck.classroom.rosters.xml_parts import Parts
from tallydeck.errors import BadInput, bad_input
from tallydeck.language import N_

_MOST_SHEETS, _MOST_CELLS, _MOST_STYLES, _MOST_CHARACTERS = 100, 1_000_000, 150_000, 20_000_000
_EXCELS_LAST_ROW = 1 << 20


def sheets_of_workbook(content: bytes) -> dict[str, list[Row]]:
    """The visible sheets that hold anything, by name."""
    try:
        return _Workbook(Parts(ZipFile(BytesIO(content)))).sheets()
    except BadInput:
        raise
    except Exception:  # zipfile and expat raise many kinds, and any value may be missing or wrong.
        raise bad_input("this workbook cannot be read: save the list as xlsx or CSV") from None


class _Workbook:
    def __init__(self, parts: Parts) -> None:
        self._parts = parts
        self._cell_tags = self._cells = self._characters = self._rows = 0
        roots = dict(parts.links_of("").values()) if "_rels/.rels" in parts else {}
        path = roots.get("officeDocument", "xl/workbook.xml")
        parts.parse(parts.content(path), sheets := SheetList())
        if sheets.count > _MOST_SHEETS:
            raise bad_input("the workbook has more than {most} sheets", most=_MOST_SHEETS)
        links = {key: link for key, link in parts.links_of(path).items() if link.path in parts}
        self._paths = {
            title: links[key].path for title, key in sheets.visible.items() if key in links
        }
        by_kind = dict(links.values())
        self._strings = self._strings_in(by_kind.get("sharedStrings", "xl/sharedStrings.xml"))
        self._styles = self._styles_in(by_kind.get("styles", "xl/styles.xml"), sheets)

    def sheets(self) -> dict[str, list[Row]]:
        sheets = {title: self._rows_in(path) for title, path in self._paths.items()}
        return {title: self._in_columns(rows) for title, rows in sheets.items() if rows}

    def _strings_in(self, path: str) -> list[str]:
        strings = SharedStrings()
        if path in self._parts:
            xml = self._parts.content(path)
            if xml.count(b"<si") > _MOST_CELLS:
                raise _too_many_cells()
            self._parts.parse(xml, strings)
        return strings.strings

    def _styles_in(self, path: str, sheets: SheetList) -> Styles:
        styles = Styles(sheets)
        if path in self._parts:
            xml = without_looks(self._parts.content(path))
            if xml.count(b"<xf") + xml.count(b"<numFmt ") > _MOST_STYLES:
                message = N_(
                    "the workbook has more than {most:,} styles: copy the names to a new workbook"
                )
                raise bad_input(message, most=_MOST_STYLES)
            self._parts.parse(xml, styles)
        return styles

    def _rows_in(self, path: str) -> list[Row]:
        xml, rows = self._parts.content(path), []
        self._cell_tags += xml.count(b"<c") + xml.count(b"<row")
        if self._cell_tags > _MOST_CELLS:
            raise _too_many_cells()

        def take(line: int, values: dict[int, object], reach: int) -> None:
            if line > _EXCELS_LAST_ROW:
                message = N_("a sheet has a row past Excel's last, {row:,}")
                raise bad_input(message, row=_EXCELS_LAST_ROW)
            self._count_cells(min(max([reach, *values]), MOST_COLUMNS))
            if row := self._row(line, values):
                rows.append(row)

        self._parts.parse(xml, Cells(self._strings, self._styles, take))
        return rows

    def _row(self, line: int, values: dict[int, object]) -> Row | None:
        if not any(values.values()):
            return None
        row = row_of(line, list(map(values.get, range(max(values) + 1))))
        if not any(row.cells):
            return None
        self._rows += 1
        require_few(self._rows)
        self._characters += sum(map(len, row.cells))  # One shared string may fill every cell.
        if self._characters > _MOST_CHARACTERS:
            message = N_(
                "the workbook holds more than {most:,} characters: copy the names to a new workbook"
            )
            raise bad_input(message, most=_MOST_CHARACTERS)
        return row

    def _count_cells(self, cells: int) -> None:
        self._cells += cells
        if self._cells > _MOST_CELLS:
            raise _too_many_cells()

    def _in_columns(self, rows: list[Row]) -> list[Row]:
        """Excel puts each line of a CSV file in one cell, when it expects another separator."""
        if any(any(row.cells[1:]) for row in rows):
            return _padded(rows)
        texts = {row.line: row.cells[0] for row in rows}
        if not any(map(_is_unparted_header, list(texts.values())[:ROWS_BEFORE_A_HEADER])):
            return rows
        text = "\n".join(texts.get(line, "") for line in range(1, rows[-1].line + 1))
        self._count_cells(sum(map(text.count, "\n,;|")))
        return rows_of_text(text)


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
    return bad_input(message, most=_MOST_CELLS)
