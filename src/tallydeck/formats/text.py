"""Text files, in the encodings that editors and spreadsheets save."""

import codecs
import sys
from pathlib import Path

from tallydeck.errors import BadInput

LARGEST = 1 << 20
"""Bytes in a file."""

_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)


def read_lines(name: str) -> list[str]:
    """The lines of a file, or of standard input for `-`. A comment comes back as an empty line."""
    try:
        if name == "-":
            content = sys.stdin.buffer.read(LARGEST + 1)
        else:
            with Path(name).open("rb") as file:
                content = file.read(LARGEST + 1)
    except OSError as error:
        raise BadInput(f"cannot be read: {error.strerror}") from None
    if len(content) > LARGEST:
        raise BadInput("the file is larger than 1 MB")
    lines = _decode(content).rstrip("\x1a").splitlines()
    return ["" if line.lower().startswith("sep=") else line.partition("#")[0] for line in lines]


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
