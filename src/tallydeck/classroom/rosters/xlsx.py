"""The values in an xlsx file's parts: its sheets, shared strings, dates and cells.

openpyxl makes an object of every font, name and merged range, also when asked only for values. A
small file can hold so many that this takes a quarter of a minute, and no list needs any of them.
"""

import re
from collections.abc import Callable
from functools import cache

from openpyxl.styles.numbers import BUILTIN_FORMATS, is_date_format, is_timedelta_format
from openpyxl.utils.cell import column_index_from_string
from openpyxl.utils.datetime import MAC_EPOCH, WINDOWS_EPOCH, from_excel

from tallydeck.classroom.rosters.xml_parts import Attributes, Reader

_LONGEST_NUMBER_FORMAT = 255
_FONTS, _CELL_STYLES = re.compile(rb"<(\w{1,9}:)?fonts\b"), re.compile(rb"<(\w{1,9}:)?cellXfs\b")


class SheetList(Reader):
    uses, stops_after = frozenset({"workbookPr", "sheet"}), "sheets"

    def __init__(self) -> None:
        self.visible: dict[str, str] = {}  # the id of each title's link
        self.count, self.epoch = 0, WINDOWS_EPOCH

    def start(self, name: str, attributes: Attributes) -> None:
        if name == "sheet":
            self.count += 1
            link = next((value for key, value in attributes.items() if key.endswith(":id")), None)
            if link and attributes.get("state", "visible") == "visible":
                self.visible[attributes["name"]] = link
        elif attributes.get("date1904") in ("1", "true"):
            self.epoch = MAC_EPOCH


def without_looks(styles: bytes) -> bytes:
    """Cut the fonts, fills and borders, which lie between the formats and the cells' styles."""
    fonts, cell_styles = _FONTS.search(styles), _CELL_STYLES.search(styles)
    if fonts and cell_styles and fonts.start() < cell_styles.start():
        return styles[: fonts.start()] + styles[cell_styles.start() :]
    return styles


class Styles(Reader):
    """They matter only because a date is a number whose style has a date's format."""

    uses, stops_after = frozenset({"numFmt", "xf", "cellXfs"}), "cellXfs"

    def __init__(self, sheets: SheetList) -> None:
        self._epoch, self._is_date = sheets.epoch, cache(is_date_format)
        self._formats = {str(number): code for number, code in BUILTIN_FORMATS.items()}
        self._format_of_style: dict[str, str] = {}
        self._in_cell_styles = False

    def start(self, name: str, attributes: Attributes) -> None:
        number = attributes.get("numFmtId", "0")
        if name == "numFmt":
            self._formats[number] = attributes.get("formatCode", "")[:_LONGEST_NUMBER_FORMAT]
        elif name == "cellXfs":
            self._in_cell_styles = True
        elif self._in_cell_styles:
            self._format_of_style[str(len(self._format_of_style))] = self._formats.get(number, "")

    def number(self, text: str, style: str) -> object:
        code = self._format_of_style.get(style, "")
        if not self._is_date(code):
            return int(text) if text.isdecimal() else float(text)
        try:
            return from_excel(float(text), self._epoch, is_timedelta_format(code))
        except (OverflowError, ValueError):
            return "#VALUE!"


class _Texts(Reader):
    """A string may come in runs, and be followed by its pronunciation, which is no part of it."""

    def __init__(self) -> None:
        self._pieces: list[str] = []
        self._pronouncing = False

    def _start_text(self, name: str, wanted: str = "t") -> None:
        if name == "rPh":
            self._pronouncing = True
        elif name == wanted and not self._pronouncing:
            self.text = self._pieces

    def _end_text(self, name: str) -> None:
        self.text = None
        if name == "rPh":
            self._pronouncing = False

    def _take_text(self) -> str:
        text = "".join(self._pieces)
        self._pieces.clear()
        return text


class SharedStrings(_Texts):
    uses = frozenset({"si", "t", "rPh"})

    def __init__(self) -> None:
        super().__init__()
        self.strings: list[str] = []

    def start(self, name: str, attributes: Attributes) -> None:
        self._start_text(name)

    def end(self, name: str) -> None:
        if name == "si":
            self.strings.append(self._take_text().replace("x005F_", ""))
        else:
            self._end_text(name)


class Cells(_Texts):
    """`take` gets each row's number, its values by column from 0, and how far its cells reach."""

    uses, stops_after = frozenset({"row", "c", "v", "f", "is", "t", "rPh"}), "sheetData"

    def __init__(
        self,
        strings: list[str],
        styles: Styles,
        take: Callable[[int, dict[int, object], int], None],
    ) -> None:
        super().__init__()
        self._strings, self._styles, self._take = strings, styles, take
        self._line = self._column = 0
        self._cell: Attributes = {}
        self._values: dict[int, object] = {}

    def start(self, name: str, attributes: Attributes) -> None:
        if name == "c":
            letters = attributes.get("r", "").rstrip("0123456789")
            self._column = column_index_from_string(letters) if letters else self._column + 1
            self._cell = attributes
        elif name == "row":
            self._line = int(float(attributes.get("r", self._line + 1)))
            self._column, self._values = 0, {}
        else:
            self._start_text(name, "t" if self._cell.get("t") == "inlineStr" else "v")

    def end(self, name: str) -> None:
        if name == "c":
            if self._pieces:
                self._values[self._column - 1] = self._value_of(self._take_text())
        elif name == "row":
            self._take(self._line, self._values, self._column)
        else:
            self._end_text(name)

    def _value_of(self, text: str) -> object:
        match self._cell.get("t", "n"):
            case "s":
                return self._strings[int(text)]
            case "n":
                return self._styles.number(text, self._cell.get("s", "0"))
            case "b":
                return bool(int(text))
        return text
