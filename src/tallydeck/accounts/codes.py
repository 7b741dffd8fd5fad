"""Short codes, to be read off a screen and typed."""

import secrets
from time import time
from typing import Literal, NamedTuple

from tallydeck.store import Transaction, shared
from tallydeck.store.records import Code

Kind = Literal["table", "challenge", "room", "profile", "teacher"]

LETTERS = "BCDFGHJKMNPRSTVWXZ"
"""No vowels, so no words; and none that looks like a digit."""
_HOUR = 3600


class Terms(NamedTuple):
    letters: int
    seconds: int | None
    once: bool = False


TERMS: dict[str, Terms] = {
    "table": Terms(6, 24 * _HOUR),
    "challenge": Terms(6, 7 * 24 * _HOUR),
    "room": Terms(6, None),
    "profile": Terms(8, _HOUR // 4, once=True),
    "teacher": Terms(12, _HOUR, once=True),
}


def issue(transaction: Transaction, kind: Kind, target: str) -> str:
    """The code that leads to a target, made now if it has none. One for a single use is new."""
    letters, seconds, once = TERMS[kind]
    if once:
        withdraw(transaction, kind, target)
    elif code := standing(transaction, kind, target):
        return code
    while True:
        code = "".join(secrets.choice(LETTERS) for _ in range(letters))
        if not shared(transaction).codes.find(code=code):
            shared(transaction).codes.add(Code(code, kind, target, seconds and time() + seconds))
            return code


def standing(transaction: Transaction, kind: Kind, target: str) -> str | None:
    found = shared(transaction).codes.find(kind=kind, target=target)
    return found.code if found else None


def withdraw(transaction: Transaction, kind: Kind, target: str) -> None:
    shared(transaction).codes.remove(kind=kind, target=target)
