"""The profiles that share one browser. They have no passwords: the browser's cookie is the key."""

import secrets
import unicodedata
from collections.abc import Sequence
from dataclasses import asdict, dataclass, replace
from hashlib import sha256
from time import time
from typing import Any, Literal, get_args

from tallydeck.errors import BadInput, TallydeckError, quoted
from tallydeck.store import Database, Transaction, profiles
from tallydeck.store.profiles import ProfileRecord

Picture = Literal["fox", "owl", "frog", "cat", "whale", "bear", "bee", "rabbit"]
PICTURES: tuple[Picture, ...] = get_args(Picture)
LONGEST_NAME = 24
MOST_PROFILES = 40


class NotFound(TallydeckError):
    """A game or a profile that does not exist, or is another browser's. The two look alike."""


@dataclass(frozen=True, slots=True)
class Settings:
    theme: Literal["auto", "light", "dark"] = "auto"
    clock: bool = False
    score: bool = True
    sequences: bool = True
    auto_finish: bool = False
    verdict: bool = False
    chances: bool = False
    lessons: Sequence[str] = ()  # of the Calculation course, finished


@dataclass(frozen=True, slots=True)
class Profile:
    id: str
    name: str
    picture: str
    settings: Settings


@dataclass(frozen=True, slots=True)
class Household:
    """One browser's profiles, and the one that is playing."""

    present: Profile
    profiles: tuple[Profile, ...]

    def find(self, profile_id: str | None) -> Profile | None:
        return next((profile for profile in self.profiles if profile.id == profile_id), None)


class Households:
    """Every method takes a browser's token, and returns its household as it then stands."""

    def __init__(self, database: Database) -> None:
        self._database = database

    def of(self, token: str) -> Household:
        """A browser's first visit makes its first profile."""
        with self._database.read() as transaction:
            if records := profiles.of_browser(transaction, _browser(token)):
                return _household(records)
        with self._database.write() as transaction:
            return _household(_records(transaction, token))

    def add(self, token: str, name: str, picture: Picture) -> Household:
        """Add a profile, and make it the present one."""
        with self._database.write() as transaction:
            others = _records(transaction, token)
            if len(others) >= MOST_PROFILES:
                raise BadInput(f"one browser can keep {MOST_PROFILES} players at most")
            record = _new(token, _checked(name, others), picture)
            profiles.add(transaction, replace(record, chosen_at=_after(others)))
            return _household(_records(transaction, token))

    def change(
        self,
        token: str,
        profile_id: str,
        *,
        name: str | None = None,
        picture: Picture | None = None,
        settings: dict[str, Any] | None = None,
        present: bool = False,
    ) -> Household:
        with self._database.write() as transaction:
            record, others = _split(_records(transaction, token), profile_id)
            changed = replace(
                record,
                name=record.name if name is None else _checked(name, others),
                picture=picture or record.picture,
                settings=asdict(Settings(**record.settings | (settings or {}))),
                chosen_at=_after([record, *others]) if present else record.chosen_at,
            )
            profiles.save(transaction, changed)
            return _household(_records(transaction, token))

    def remove(self, token: str, profile_id: str) -> Household:
        with self._database.write() as transaction:
            record, _ = _split(_records(transaction, token), profile_id)
            profiles.remove(transaction, record.id)
            return _household(_records(transaction, token))


def _browser(token: str) -> str:
    # Only a hash is stored, so a copy of the database holds nobody's key.
    return sha256(token.encode()).hexdigest()


def _new(token: str, name: str, picture: Picture) -> ProfileRecord:
    now = time()
    return ProfileRecord(secrets.token_hex(8), _browser(token), name, picture, {}, now, now)


def _records(transaction: Transaction, token: str) -> list[ProfileRecord]:
    if records := profiles.of_browser(transaction, _browser(token)):
        return records
    first = _new(token, "Fox", "fox")
    profiles.add(transaction, first)
    return [first]


def _after(records: list[ProfileRecord]) -> float:
    """Now, or just after the latest choice if the clock has been put back."""
    return max(time(), *(record.chosen_at + 0.001 for record in records))


def _split(
    records: list[ProfileRecord], profile_id: str
) -> tuple[ProfileRecord, list[ProfileRecord]]:
    for record in records:
        if record.id == profile_id:
            return record, [other for other in records if other is not record]
    raise NotFound("this browser has no such player")


def _checked(name: str, others: list[ProfileRecord]) -> str:
    name = unicodedata.normalize("NFC", " ".join(name.split()))
    if not 1 <= len(name) <= LONGEST_NAME:
        raise BadInput(f"a name needs 1 to {LONGEST_NAME} characters")
    if any(unicodedata.category(character) in ("Cc", "Cs") for character in name):
        raise BadInput("a name cannot hold control characters")
    if any(other.name.casefold() == name.casefold() for other in others):
        raise BadInput(f"there is already a player called {quoted(name)} here")
    return name


def _household(records: list[ProfileRecord]) -> Household:
    found = {r.id: Profile(r.id, r.name, r.picture, Settings(**r.settings)) for r in records}
    present = max(records, key=lambda record: record.chosen_at)
    return Household(found[present.id], tuple(found.values()))
