"""Limits on guessing. Only wrong ones count, so a room that shares an address is not shut out."""

import secrets
from collections.abc import Collection, Iterator, Mapping
from contextlib import contextmanager
from time import time

from tallydeck.accounts.callers import Caller, NotFound, TooManyGuesses, fingerprint
from tallydeck.accounts.codes import TERMS, Kind
from tallydeck.language import gettext
from tallydeck.store.database import Database
from tallydeck.store.transaction import SqlTransaction

MINUTES = 5
WRONG_FROM_A_BROWSER, WRONG_FROM_AN_ADDRESS = 10, 300  # short codes


@contextmanager
def guessing(database: Database, limits: Mapping[str, int], advice: str) -> Iterator[None]:
    """A guess is wrong if the block raises. It is counted first, so that a burst gains nothing."""
    guess = strike(database, limits, advice)
    yield
    with database.write(guess) as transaction:
        for subject in limits:
            transaction.strikes.remove(subject=fingerprint(subject), guess=guess)


def strike(database: Database, limits: Mapping[str, int], advice: str) -> str:
    """Count one try against each subject, unless one of them has had its most."""
    guess, subjects = secrets.token_hex(8), {fingerprint(s): most for s, most in limits.items()}
    with database.write("guesses") as transaction:
        for subject, most in subjects.items():
            if transaction.strikes.count(subject, time() - 60 * MINUTES) >= most:
                raise TooManyGuesses(
                    gettext(
                        "too many tries. Wait {minutes} minutes, or {advice}",
                        minutes=MINUTES,
                        advice=advice,
                    )
                )
        transaction.strikes.add(subjects, guess)
    return guess


def forgive(transaction: SqlTransaction, subject: str) -> None:
    transaction.strikes.remove(subject=fingerprint(subject))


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
        found = writing.codes.find(code=code)
        if not found or found.kind not in kinds:
            raise NotFound(gettext("that code is not right, or is out of date. Check each letter"))
        if TERMS[found.kind].once:
            writing.codes.remove(code=code)
    return found.kind, found.target
