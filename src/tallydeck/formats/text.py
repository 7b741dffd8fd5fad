"""Text files, in the encodings that editors and spreadsheets save."""

import re
import sys
from collections.abc import Sequence
from pathlib import Path

from tallydeck.errors import BadInput, bad_input
from tallydeck.formats.documents import why_not_text
from tallydeck.formats.places import Line, on_line
from tallydeck.language import gettext

MOST_LINES, LONGEST_LINE = 2_000_000, 100_000
UNICODE = ("ascii", "utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32")

_MEGABYTE = 1 << 20
_LINE_ENDS = "\r\v\f\x85\u2028\u2029"
_ASIDE = re.compile(r'[\s\ufeff]*+(?:```|//|"?sep=)', re.IGNORECASE)
"""How a Markdown fence, a comment in JSON and a spreadsheet's choice of separator begin."""
_COMMENT = re.compile(r"#(?!N/A|(?:REF|VALUE|DIV/0|NUM|NULL|SPILL|ERROR)!|NAME\?)")
"""A spreadsheet's error stands where a card should, and is no comment."""


def read_text(name: str, largest: int) -> str:
    """A file of at most `largest` bytes, or standard input for `-`, with its comments left in."""
    content = read_bytes(name, largest)
    if advice := why_not_text(content):
        raise BadInput(advice)
    try:
        return decode(content, legacy=["cp1252"])[0].rstrip("\x1a")
    except UnicodeError:
        raise bad_input("this is not a text file: save it as plain text or CSV") from None


def read_bytes(name: str, largest: int) -> bytes:
    try:
        if name == "-":
            content = sys.stdin.buffer.read(largest + 1)
        else:
            with Path(name).open("rb") as file:
                content = file.read(largest + 1)
    except OSError as error:
        raise bad_input("cannot be read: {cause}", cause=error.strerror) from None
    if len(content) > largest:
        megabytes, odd = divmod(largest, _MEGABYTE)
        size = gettext("{largest} bytes", largest=largest) if odd else f"{megabytes} MB"
        raise bad_input("the file is larger than {size}", size=size)
    return content


def decode(content: bytes, legacy: Sequence[str]) -> tuple[str, str]:
    """The text and its encoding, which is in `UNICODE` or `legacy`. Raises `UnicodeError`."""
    import chardet  # slow to load

    encoding = chardet.detect(
        content.replace(b"\x1a", b" "),  # DOS ends a text file with this, which looks binary.
        include_encodings=[*UNICODE, *legacy],
        max_bytes=len(content) + 1,
        compat_names=False,
    )["encoding"]
    if not encoding or "\0" in (text := content.decode(encoding)):
        raise UnicodeError("not text")
    return text, encoding


def with_plain_line_ends(text: str) -> str:
    text = text.replace("\r\n", "\n")
    for end in _LINE_ENDS:
        text = text.replace(end, "\n")
    return text


def lines_of(text: str) -> list[Line]:
    """Every line, with those that only speak to another program left empty."""
    text = with_plain_line_ends(text).replace("\xa0", " ")
    if text.count("\n") + (not text.endswith("\n")) > MOST_LINES:
        raise bad_input("the file has more than {most:,} lines", most=MOST_LINES)
    lines = enumerate(text.removesuffix("\n").split("\n"), 1)
    return [Line(number, "" if _ASIDE.match(line) else line) for number, line in lines]


def require_short(number: int, line: str) -> None:
    if len(line) > LONGEST_LINE:
        with on_line(number):
            raise bad_input("a line may have at most {most:,} characters", most=LONGEST_LINE)


def uncommented(line: str) -> str:
    return _COMMENT.split(line, maxsplit=1)[0] if "#" in line else line
