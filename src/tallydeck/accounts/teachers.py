"""Teachers' accounts: made and reset at the serving computer, or with a code that it prints."""

import secrets
from dataclasses import dataclass
from functools import cache
from threading import Semaphore
from time import time
from typing import TYPE_CHECKING

from tallydeck.accounts import codes
from tallydeck.accounts.callers import Caller, Denied, fingerprint
from tallydeck.accounts.guesses import guessing, redeem
from tallydeck.accounts.names import checked_name
from tallydeck.errors import BadInput, bad_input, quoted
from tallydeck.language import gettext
from tallydeck.store.database import Database
from tallydeck.store.teachers import TeacherRecord
from tallydeck.store.transaction import SqlTransaction

if TYPE_CHECKING:
    from pwdlib import PasswordHash

SHORTEST_PASSWORD, LONGEST_NAME = 10, 60
SIGN_IN_SECONDS = 12 * 3600
WRONG_FROM_A_BROWSER, WRONG_FOR_AN_ACCOUNT, WRONG_FROM_AN_ADDRESS = 5, 20, 200
_HASHING = Semaphore(1)  # Each hash takes 64 MB.


@dataclass(frozen=True, slots=True)
class Teacher:
    id: str
    name: str


class Teachers:
    """Enrolling and signing in return a new secret, for the browser's cookie."""

    def __init__(self, database: Database) -> None:
        self._database = database

    def signed_in(self, caller: Caller) -> Teacher | None:
        with self._database.read() as transaction:
            return teacher_of(transaction, caller)

    def new_code(self, unless_standing: bool = False) -> str:
        """With `unless_standing`, asking again cannot spoil a code that somebody is typing."""
        with self._database.write("teacher code") as transaction:
            standing = unless_standing and codes.standing(transaction, "teacher", "")
            return standing or codes.issue(transaction, "teacher", "")

    def enrol(self, caller: Caller, name: str, password: str, code: str, reset: bool) -> str:
        name = checked_name(name, LONGEST_NAME)
        if len(password) < SHORTEST_PASSWORD:
            raise bad_input(
                "a password needs {shortest_password} characters or more",
                shortest_password=SHORTEST_PASSWORD,
            )
        if not caller.local and not code:
            raise Denied(
                gettext("away from the serving computer, this needs the code that it prints")
            )
        if not caller.local:
            redeem(self._database, caller, code, ["teacher"])
        with _HASHING:
            hashed = _hasher().hash(password)
        with self._database.write("teachers") as transaction:
            found = transaction.teachers.find(name.casefold())
            if bool(found) != reset:
                raise BadInput(
                    gettext("there is already an account called {name}", name=quoted(name))
                    if found
                    else gettext("there is no account called {name}", name=quoted(name))
                )
            record = found or TeacherRecord(secrets.token_hex(8), name.casefold(), name, hashed)
            if found:
                transaction.teachers.set_password(record.id, hashed)
            else:
                transaction.teachers.add(record)
            return _admit(transaction, caller, record)

    def sign_in(self, caller: Caller, name: str, password: str) -> str:
        login = checked_name(name, LONGEST_NAME).casefold()
        with self._database.read() as transaction:
            record = transaction.teachers.find(login)
            known = record and transaction.teachers.has_used(record.id, caller.browser)
        limits = {f"password {caller.browser}": WRONG_FROM_A_BROWSER}
        if not (known or caller.local):  # So pupils cannot lock their teacher's own browser out.
            limits[f"account {login}"] = WRONG_FOR_AN_ACCOUNT
            limits[f"password {caller.address}"] = WRONG_FROM_AN_ADDRESS
        with guessing(self._database, limits, gettext("reset the password")), _HASHING:
            right = _hasher().verify(password, record.password if record else _decoy())
            if not (record and right):
                raise Denied(gettext("that name and password do not match"))
        with self._database.write(record.id) as transaction:
            return _admit(transaction, caller, record)

    def sign_out(self, caller: Caller) -> None:
        with self._database.write(caller.ticket) as transaction:
            transaction.teachers.sign_out(caller.ticket)


def teacher_of(transaction: SqlTransaction, caller: Caller) -> Teacher | None:
    record = transaction.teachers.holding(caller.ticket)
    return Teacher(record.id, record.name) if record else None


def _admit(transaction: SqlTransaction, caller: Caller, record: TeacherRecord) -> str:
    secret = secrets.token_urlsafe(32)
    expires_at = time() + SIGN_IN_SECONDS
    transaction.teachers.sign_in(record.id, caller.browser, fingerprint(secret), expires_at)
    return secret


@cache
def _hasher() -> "PasswordHash":
    from pwdlib import PasswordHash

    return PasswordHash.recommended()


@cache
def _decoy() -> str:
    """Checked in place of a missing account's hash, so that the time taken tells nothing."""
    return _hasher().hash(secrets.token_hex())
