"""Limits on guessing. Only wrong ones count, so a room that shares an address is not shut out."""

import secrets
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from time import time

from tallydeck.accounts.callers import TooManyGuesses, fingerprint
from tallydeck.language import gettext
from tallydeck.store import Database, Transaction, attempts

MINUTES = 5


@contextmanager
def guessing(database: Database, limits: Mapping[str, int], advice: str) -> Iterator[None]:
    """A guess is wrong if the block raises. It is counted first, so that a burst gains nothing."""
    guess = strike(database, limits, advice)
    yield
    with database.write(guess) as transaction:
        for subject in limits:
            attempts.remove_strikes(transaction, subject=fingerprint(subject), guess=guess)


def strike(database: Database, limits: Mapping[str, int], advice: str) -> str:
    """Count one try against each subject, unless one of them has had its most."""
    guess, subjects = secrets.token_hex(8), {fingerprint(s): most for s, most in limits.items()}
    with database.write("guesses") as transaction:
        for subject, most in subjects.items():
            if attempts.count_strikes(transaction, subject, time() - 60 * MINUTES) >= most:
                raise TooManyGuesses(
                    gettext(
                        "too many tries. Wait {minutes} minutes, or {advice}",
                        minutes=MINUTES,
                        advice=advice,
                    )
                )
        attempts.add_strikes(transaction, subjects, guess)
    return guess


def forgive(transaction: Transaction, subject: str) -> None:
    attempts.remove_strikes(transaction, subject=fingerprint(subject))
