"""Short codes, to be read off a screen and typed."""

import secrets
from collections.abc import Collection
from time import time
from typing import Literal, NamedTuple

from tallydeck.accounts.callers import Caller, NotFound
from tallydeck.accounts.guesses import guessing
from tallydeck.language import gettext
from tallydeck.store import Database, Transaction, codes

Kind = Literal["table", "challenge", "room", "profile", "teacher"]

LETTERS = "BCDFGHJKMNPRSTVWXZ"
"""No vowels, so no words; and none that looks like a digit."""
WRONG_FROM_A_BROWSER, WRONG_FROM_AN_ADDRESS = 10, 300
_HOUR = 3600


class Terms(NamedTuple):
    letters: int
    seconds: int | None
    once: bool = False


_TERMS: dict[str, Terms] = {
    "table": Terms(6, 24 * _HOUR),
    "challenge": Terms(6, 7 * 24 * _HOUR),
    "room": Terms(6, None),
    "profile": Terms(8, _HOUR // 4, once=True),
    "teacher": Terms(12, _HOUR, once=True),
}


def issue(transaction: Transaction, kind: Kind, target: str) -> str:
    """The code that leads to a target, made now if it has none. One for a single use is new."""
    letters, seconds, once = _TERMS[kind]
    if once:
        withdraw(transaction, kind, target)
    elif code := standing(transaction, kind, target):
        return code
    while True:
        code = "".join(secrets.choice(LETTERS) for _ in range(letters))
        if not codes.find(transaction, code=code):
            codes.add(transaction, code, kind, target, seconds and time() + seconds)
            return code


def standing(transaction: Transaction, kind: Kind, target: str) -> str | None:
    found = codes.find(transaction, kind=kind, target=target)
    return found[0] if found else None


def withdraw(transaction: Transaction, kind: Kind, target: str) -> None:
    codes.remove(transaction, kind=kind, target=target)


def redeem(
    database: Database, caller: Caller, typed: str, kinds: Collection[Kind]
) -> tuple[str, str]:
    """A code's kind and target. Case, spaces and hyphens do not matter."""
    code = "".join(filter(str.isalnum, typed)).upper()
    limits = {
        f"code {caller.browser}": WRONG_FROM_A_BROWSER,
        f"code {caller.address}": WRONG_FROM_AN_ADDRESS,
    }
    advice = gettext("use the link or the QR code")
    with guessing(database, limits, advice), database.write(code) as writing:
        found = codes.find(writing, code=code)
        if not found or found[1] not in kinds:
            raise NotFound(gettext("that code is not right, or is out of date. Check each letter"))
        _, kind, target = found
        if _TERMS[kind].once:
            codes.remove(writing, code=code)
    return kind, target
