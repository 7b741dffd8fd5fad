"""Profiles, and the browsers that hold them."""

from collections.abc import Collection, Iterable
from typing import Any

from tallydeck.store.documents import Settings, from_json, to_json
from tallydeck.store.keyed.answers import KeyedAnswers
from tallydeck.store.keyed.entries import Draft
from tallydeck.store.keyed.games import KeyedGames, KeyedPlayers
from tallydeck.store.records import ProfileRecord


class KeyedProfiles:
    def __init__(self, draft: Draft) -> None:
        self._draft = draft

    def of_browser(self, browser: str) -> list[ProfileRecord]:
        held = (each for each in self._at(self._draft.under("profile/")) if each.browser == browser)
        return sorted(held, key=lambda profile: profile.created_at)

    def with_ids(self, ids: Collection[str]) -> list[ProfileRecord]:
        return self._at({f"profile/{profile_id}" for profile_id in ids})

    def save(self, record: ProfileRecord) -> None:
        key, new = f"profile/{record.id}", {"id": record.id, "created_at": record.created_at}
        entry = self._draft.get(key) or new | {"held": {}}
        entry |= {"name": record.name, "picture": record.picture, "changed_at": record.changed_at}
        stored: Any = entry.get("settings")
        # An entry from an earlier release lacks the newer settings, and that is no change.
        is_same = stored and from_json(Settings, stored) == record.settings
        self._draft.put(key, entry | {"settings": stored if is_same else to_json(record.settings)})
        self.hold(record.browser, record.id, record.chosen_at)

    def hold(self, browser: str, profile_id: str, chosen_at: float) -> None:
        entry = self._draft.get(key := f"profile/{profile_id}")
        entry["held"][browser] = chosen_at
        self._draft.put(key, entry)

    def release(self, browser: str, profile_id: str) -> None:
        if entry := self._draft.get(key := f"profile/{profile_id}"):
            entry["held"].pop(browser, None)
            self._draft.put(key, entry)

    def remove(self, profile_id: str) -> None:
        games = KeyedGames(self._draft)
        games.remove(games.owned_by(profile_id))
        KeyedPlayers(self._draft).remove(profile_id)
        KeyedAnswers(self._draft).remove(profile_id)
        self._draft.delete(f"profile/{profile_id}")

    def _at(self, keys: Iterable[str]) -> list[ProfileRecord]:
        return [
            from_json(ProfileRecord, entry | {"browser": browser, "chosen_at": chosen_at})
            for entry in filter(None, map(self._draft.get, keys))
            for browser, chosen_at in entry["held"].items()
        ]
