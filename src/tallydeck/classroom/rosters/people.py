"""Making a name, given name first, out of a cell or two."""

import re
from dataclasses import dataclass
from typing import Literal

from tallydeck.errors import bad_input, quoted

Order = Literal["given-first", "family-first"]

_NUMBERING = re.compile(
    r"^(\(?#?\d{1,3}\s*[.):-]\s*|\d+\s+|\(?[a-z]\)\s+|([-–•*·◦▪☐☑✓\uf0b7]|\[[ x]?\])\s*)"
    r"(?=[^\W\d])"
)
_MAILBOX = re.compile(r"\s*<[^<>\s@]++@[^<>\s]++>$")
_SUFFIX = re.compile(r"(jr|sr|jnr|snr|ii|iii|iv)\.?", re.IGNORECASE)
_FURNITURE = re.compile(
    r"(points( possible)?|date|(class )?average|mean|(student, test)|test student|[-=_ ]+"
    r"|(grand )?(total|count)\b.*|\d+ (students|pupils|children|rows|records)\b.*|page \d.*|#.*"
    r"|```.*|boys|girls|values?"
    r"|(exported|generated|printed|source|note)\b.*[:\d].*)",
    re.IGNORECASE,
)
_TITLE = re.compile(
    r".*(\b(class|classroom|grade|year|room|period|roster|register|list|school|teacher|term|export"
    r"|report|klasse|classe|clase|liste|lista)\b|\d{2}|\b\d[a-z]\b|:$)|(mrs?|ms|miss|mx|dr)\b\.? ",
    re.IGNORECASE,
)
_SECTION = re.compile(
    r"(class|grade|year|room|period|group|table|klasse|classe|clase) \d.*|.*:", re.I
)
_SECOND_BYTES = bytes(range(0x80, 0xC0)).decode("cp1252", errors="ignore")
_ODD = re.compile(rf"[\d@<>\[\]{{}}=*_/\\|:;?!&\ufffd]|[ÃÂÅÄ][{_SECOND_BYTES}]")
"""Signs that no name has, and the pairs that UTF-8 turns into when it is opened as Windows-1252."""


@dataclass(frozen=True, slots=True)
class Person:
    name: str
    given: str
    identifier: str | None = None


def is_furniture(text: str) -> bool:
    """A gradebook's or a report's own row, which stands where a name would."""
    return bool(_FURNITURE.fullmatch(text)) or not any(map(str.isalpha, text))


def is_title(text: str) -> bool:
    return bool(_TITLE.match(unnumbered(text)))


def is_section(text: str) -> bool:
    """A title that can be told from a name even in the middle of a list."""
    return bool(_SECTION.fullmatch(text))


def looks_odd(name: str) -> bool:
    return bool(_ODD.search(name))


def could_be_a_name(cell: str) -> bool:
    """Not a number, a date, a class such as 3B, or an address."""
    text = unnumbered(cell)
    is_code = " " not in text and ("@" in text or any(map(str.isdecimal, text)))
    return any(map(str.isalpha, cell)) and not is_code


def is_suffix(text: str) -> bool:
    return bool(_SUFFIX.fullmatch(text))


def unnumbered(text: str) -> str:
    return _NUMBERING.sub("", text)


def without_address(text: str) -> str:
    return _MAILBOX.sub("", text)


def from_parts(given: str, family: str) -> Person:
    return Person(f"{given} {family}".strip(), given or family)


def from_whole(text: str, order: Order | None = None) -> Person:
    """A comma marks the family name as first. Without one, only `order` does."""
    parts = [part for part in map(str.strip, without_address(unnumbered(text)).split(",")) if part]
    suffixes = [part for part in parts[1:] if is_suffix(part)]
    names = [part for part in parts if part not in suffixes]
    if len(names) > 2:
        raise bad_input(
            "{text} could be one name or several: put one on each line", text=quoted(text)
        )
    if len(names) == 2:
        family, given = reversed(names) if order == "given-first" else names
    elif order == "family-first":
        family, _, given = "".join(names).rpartition(" ")
    else:
        given, _, family = "".join(names).partition(" ")
    return from_parts(given, " ".join([family, *suffixes]).strip())
