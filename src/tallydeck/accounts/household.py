"""The profiles that share one browser. They have no passwords: the browser's cookie is the key."""

import secrets
from collections.abc import Callable
from dataclasses import dataclass, replace
from time import time
from typing import Any, get_args

from tallydeck.accounts import codes
from tallydeck.accounts.callers import NotFound
from tallydeck.accounts.names import checked_name, name_for
from tallydeck.errors import bad_input, quoted
from tallydeck.language import gettext
from tallydeck.store import Store, Transaction
from tallydeck.store.documents import Picture, Settings, to_json
from tallydeck.store.records import ProfileRecord

PICTURES: tuple[Picture, ...] = get_args(Picture)
LONGEST_NAME = 24
MOST_PROFILES = 40
MOST_LESSONS, MOST_PUZZLES, MOST_REWARDS = 40, 200, 400
LARGEST_COPY = 64_000_000  # bytes, of the file that holds a household
FIRST_NAME = "Fox"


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
    """Every method takes a browser, and returns its household as it then stands."""

    def __init__(self, store: Store, before_deleting: Callable[[Transaction, str], None]) -> None:
        self._store, self._before_deleting = store, before_deleting

    def of(self, browser: str) -> Household:
        """A browser's first visit makes its first profile."""
        with self._store.read() as transaction:
            if records := transaction.profiles.of_browser(browser):
                return _household(records)
        with self._store.write(browser) as transaction:
            return _household(_records(transaction, browser))

    def add(self, browser: str, name: str, picture: Picture) -> Household:
        """Add a profile, and make it the present one."""
        with self._store.write(browser) as transaction:
            others = _with_room(_records(transaction, browser))
            record = _new(browser, _checked(name, others), picture)
            transaction.profiles.save(replace(record, chosen_at=_after(others)))
            return _household(_records(transaction, browser))

    def change(
        self,
        browser: str,
        profile_id: str,
        *,
        name: str | None = None,
        picture: Picture | None = None,
        settings: dict[str, Any] | None = None,
        present: bool = False,
    ) -> Household:
        with self._store.write(browser) as transaction:
            record, others = _split(_records(transaction, browser), profile_id)
            renamed = name not in (None, record.name, shown_name(record))
            changed = replace(
                record,
                name=_checked(name or "", others) if renamed else record.name,
                picture=picture or record.picture,
                settings=_with_changes(record.settings or Settings(), settings or {}),
                chosen_at=_after([record, *others]) if present else record.chosen_at,
            )
            transaction.profiles.save(_noting_when(record, changed))
            return _household(_records(transaction, browser))

    def remove(self, browser: str, profile_id: str) -> Household:
        """Other browsers that hold the profile keep it."""
        with self._store.write(browser, profile_id) as transaction:
            record, _ = _split(_records(transaction, browser), profile_id)
            self._release(transaction, browser, record.id)
            household = _household(_records(transaction, browser))
        self._store.forget_deleted()
        return household

    def code_for(self, browser: str, profile_id: str) -> str:
        """A code that `receive`s this profile in another browser, once."""
        with self._store.write(browser) as transaction:
            record, _ = _split(_records(transaction, browser), profile_id)
            return codes.issue(transaction, "profile", record.id)

    def receive(self, browser: str, profile_id: str) -> Household:
        """It takes the place of a first profile that has never been used."""
        with self._store.write(browser) as transaction:
            if not transaction.profiles.with_ids([profile_id]):
                raise NotFound(gettext("that player has been deleted"))
            others = _with_room(_records(transaction, browser))
            transaction.profiles.hold(browser, profile_id, _after(others))
            if others[0].id != profile_id and is_unused(transaction, others):
                self._release(transaction, browser, others[0].id)
            return _household(_records(transaction, browser))

    def _release(self, transaction: Transaction, browser: str, profile_id: str) -> None:
        transaction.profiles.release(browser, profile_id)
        if not transaction.profiles.with_ids([profile_id]):
            self._before_deleting(transaction, profile_id)
            transaction.profiles.remove(profile_id)


def player_called(transaction: Transaction, browser: str, name: str | None) -> Household:
    """Make the player of this name the present one. A new name makes a new player.

    The transaction must hold the browser's key. If it is rolled back, nobody has changed.
    """
    records = _records(transaction, browser)
    if name is None:
        return _household(records)
    name = checked_name(name, LONGEST_NAME)
    named = [record for record in records if shown_name(record).casefold() == name.casefold()]
    if named:
        chosen = max(named, key=lambda record: record.chosen_at)
        transaction.profiles.hold(browser, chosen.id, _after(records))
    elif is_unused(transaction, records):
        transaction.profiles.save(_noting_when(records[0], replace(records[0], name=name)))
    else:
        taken = [record.picture for record in _with_room(records)]
        new = _new(browser, name, min(PICTURES, key=taken.count))
        transaction.profiles.save(replace(new, chosen_at=_after(records)))
    return _household(_records(transaction, browser))


def is_unused(transaction: Transaction, records: list[ProfileRecord]) -> bool:
    """Whether a browser has only the profile that its first visit made, and that is nobody yet."""
    first = records[0]
    return not (
        len(records) > 1
        or first.name != FIRST_NAME
        or (first.settings and (first.settings.lessons or first.settings.puzzles))
        or len(transaction.profiles.with_ids([first.id])) > 1
        or transaction.games.of_profile(first.id, limit=1)
        or transaction.answers.alike_of_profile(first.id)
    )


def _new(browser: str, name: str, picture: Picture) -> ProfileRecord:
    now = time()
    return ProfileRecord(secrets.token_hex(8), name, picture, None, now, browser, now)


def _records(transaction: Transaction, browser: str) -> list[ProfileRecord]:
    if records := transaction.profiles.of_browser(browser):
        return records
    first = _new(browser, FIRST_NAME, "fox")
    transaction.profiles.save(first)
    return [first]


def _with_changes(settings: Settings, changes: dict[str, Any]) -> Settings:
    """Puzzles and rewards only gather, so a second tab or device cannot forget the first one's."""
    changed = replace(settings, **changes)
    if changed.school_year != settings.school_year:  # The child is placed anew.
        changed = replace(changed, practice_step="")
    puzzles = dict.fromkeys([*settings.puzzles, *changed.puzzles])
    rewards = dict.fromkeys([*settings.rewards, *changed.rewards])
    return replace(
        changed, puzzles=list(puzzles)[-MOST_PUZZLES:], rewards=list(rewards)[-MOST_REWARDS:]
    )


def _noting_when(before: ProfileRecord, after: ProfileRecord) -> ProfileRecord:
    """Each change is later than the last, even if that was made by a clock that runs ahead."""
    old, new = (
        {"name": each.name, "picture": each.picture, **to_json(each.settings or Settings())}
        for each in (before, after)
    )
    last = before.changed_at
    times = {key: max(time(), last.get(key, 0) + 0.001) for key in new if new[key] != old[key]}
    return replace(after, changed_at={**last, **times})


def _with_room(records: list[ProfileRecord]) -> list[ProfileRecord]:
    if len(records) >= MOST_PROFILES:
        raise bad_input(
            "one browser can keep {most_profiles} players at most", most_profiles=MOST_PROFILES
        )
    return records


def _after(records: list[ProfileRecord]) -> float:
    """Now, or just after the latest choice if the clock has been put back."""
    return max(time(), *(record.chosen_at + 0.001 for record in records))


def _split(
    records: list[ProfileRecord], profile_id: str
) -> tuple[ProfileRecord, list[ProfileRecord]]:
    for record in records:
        if record.id == profile_id:
            return record, [other for other in records if other is not record]
    raise NotFound(gettext("this browser has no such player"))


def _checked(name: str, others: list[ProfileRecord]) -> str:
    name = checked_name(name, LONGEST_NAME)
    if any(shown_name(other).casefold() == name.casefold() for other in others):
        raise bad_input("there is already a player called {name} here", name=quoted(name))
    return name


def shown_name(record: ProfileRecord) -> str:
    """A first profile is stored as Fox, and shown in the reader's language."""
    return name_for("fox") if record.name == FIRST_NAME else record.name


def _household(records: list[ProfileRecord]) -> Household:
    found = {
        r.id: Profile(r.id, shown_name(r), r.picture, r.settings or Settings()) for r in records
    }
    present = max(records, key=lambda record: record.chosen_at)
    return Household(found[present.id], tuple(found.values()))
