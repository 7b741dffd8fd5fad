"""Text files, in the encodings that editors and spreadsheets save."""

import codecs
import sys
from pathlib import Path

from tallydeck.errors import BadInput

_MEGABYTE = 1 << 20

LARGEST = _MEGABYTE
"""Bytes in a file that `read_lines` reads."""

_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)


def read_text(name: str, largest: int) -> str:
    """A file of at most `largest` bytes, or standard input for `-`, with its comments left in."""
    return _decode(read_bytes(name, largest)).rstrip("\x1a")


def read_bytes(name: str, largest: int) -> bytes:
    try:
        if name == "-":
            content = sys.stdin.buffer.read(largest + 1)
        else:
            with Path(name).open("rb") as file:
                content = file.read(largest + 1)
    except OSError as error:
        raise BadInput(f"cannot be read: {error.strerror}") from None
    if len(content) > largest:
        size = f"{largest // _MEGABYTE} MB" if largest % _MEGABYTE == 0 else f"{largest} bytes"
        raise BadInput(f"the file is larger than {size}")
    return content


def read_lines(name: str) -> list[str]:
    """The lines of a file, or of standard input for `-`. A comment comes back as an empty line."""
    return [uncommented(line) for line in read_text(name, LARGEST).splitlines()]


def uncommented(line: str) -> str:
    """A line up to its `#`. A spreadsheet's `sep=` line is all comment."""
    return "" if line[:4].lower() == "sep=" else line.partition("#")[0]


def _decode(content: bytes) -> str:
    marked = [encoding for mark, encoding in _MARKS if content.startswith(mark)]
    if not marked and b"\0" in content[:2]:
        marked = ["utf-16-be" if content.startswith(b"\0") else "utf-16-le"]
    for encoding in marked[:1] or ["utf-8-sig", "cp1252"]:
        try:
            text = content.decode(encoding)
        except UnicodeDecodeError:
            continue
        if "\0" not in text:
            return text
    raise BadInput("this is not a text file: save it as plain text or CSV")
