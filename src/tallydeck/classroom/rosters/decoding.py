"""Which encoding a list of names is in. A few names are too little for statistics alone."""

import codecs
import re
from contextlib import suppress
from itertools import islice

from tallydeck.errors import BadInput, quoted
from tallydeck.formats.text import unicode_form
from tallydeck.language import gettext

_NOT_FOR_FILES = ("idna", "punycode", "raw-unicode-escape", "unicode-escape", "utf-7")
_SAMPLE = 5_000
"""Signs outside ASCII from which an encoding is judged."""
_LATIN = ("cp1252", "cp1250", "mac-roman", "cp850", "cp1254", "cp1257")
_OTHER = ["cp1251", "cp1253", "cp1255", "cp1256", "cp932", "gb18030", "big5", "cp949", "koi8_r"]
_RARE = "ÐðÞþÝýÿŸƒªºµˆ"  # Turkish and Polish letters turn into these when misread.
_PUNCTUATION = "’‘“”–—•·\xa0"


def decode(content: bytes, encoding: str | None) -> tuple[str, str | None]:
    """The text, and the encoding if that was a guess."""
    if encoding:
        try:
            if codecs.lookup(encoding).name in _NOT_FOR_FILES:
                raise LookupError(encoding)
            return content.decode(encoding).lstrip("\ufeff"), None
        except (LookupError, ValueError):
            raise BadInput(
                gettext("it cannot be read in the encoding {encoding}", encoding=quoted(encoding))
            ) from None
    with suppress(UnicodeDecodeError):
        return content.decode(unicode_form(content)), None
    if guess := _in_another_script(content) or _least_odd(content):
        with suppress(UnicodeDecodeError):
            return content.decode(guess), guess
    raise BadInput(gettext("this is not a class list: save it as CSV or xlsx"))


def _in_another_script(content: bytes) -> str | None:
    """In a Latin name, accented letters hardly ever come three in a row."""
    high = len(re.findall(rb"[\x80-\xff]", content))
    if 2 * sum(map(len, re.findall(rb"[\x80-\xff]{3,}", content))) < high:
        return None
    from charset_normalizer import from_bytes

    best = from_bytes(content, cp_isolation=_OTHER).best()
    return best.encoding if best else None


def _least_odd(content: bytes) -> str | None:
    oddities = {}
    for encoding in _LATIN:
        with suppress(UnicodeDecodeError):
            oddities[encoding] = _oddities(content.decode(encoding))
    return min(oddities, key=oddities.__getitem__, default=None)


def _oddities(text: str) -> int:
    """Signs that no name has, and accented letters in the wrong case."""
    count = 0
    text = f" {text} "
    for found in islice(re.finditer(r"[^\x00-\x7f]", text), _SAMPLE):
        before, sign, after = text[found.start() - 1], found[0], text[found.end()]
        if sign in _PUNCTUATION:
            count += sign != "\xa0" and before.isalpha() and not (sign == "’" and after.isalpha())
        elif not sign.isalpha() or sign in _RARE:
            count += 1
        else:
            count += before.islower() if sign.isupper() else not before.isalpha()
    return count
