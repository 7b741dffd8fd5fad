"""Games, their logs and their players, and the keys that index them."""

import json
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from functools import partial
from itertools import islice
from time import time
from typing import Any, Unpack

from tallydeck.store.documents import to_json
from tallydeck.store.interface import GameChange
from tallydeck.store.keyed.entries import Draft, parse, sortable
from tallydeck.store.keyed.outlines import outline_in, read_outlines
from tallydeck.store.outlines import Outline
from tallydeck.store.records import (
    SUMMARY_VERSION,
    Addition,
    Event,
    GameRecord,
    Played,
    StoredSolitaire,
    StoredWar,
    game_from_json,
    only,
)

_EVENTS_IN_A_PAGE = 40
_OUTLINES_SAVED_WITH_A_DEAL = 200
GameEntry = dict[str, Any]


class KeyedGames:
    def __init__(self, draft: Draft) -> None:
        self._draft = draft

    def add(self, record: StoredSolitaire | StoredWar) -> None:
        _save(self._draft, {"record": to_json(record), "players": {}}, indexed=())
        waiting = self._draft.without_outlines
        for _ in range(min(len(waiting), _OUTLINES_SAVED_WITH_A_DEAL)):
            self.change(waiting.pop())

    def find(self, game_id: str) -> GameRecord | None:
        entry = self._draft.get(f"game/{game_id}")
        return game_from_json(entry["record"]) if entry else None

    def with_ids(self, ids: Collection[str]) -> list[GameRecord]:
        return sorted(filter(None, map(self.find, set(ids))), key=lambda game: game.created_at)

    def owned_by(self, profile_id: str) -> list[str]:
        return _ids(self._draft.under(f"opened/{profile_id}/"))

    def played_by(self, profile_id: str) -> list[str]:
        return _ids(self._draft.under(f"played/{profile_id}/"))

    def of_profile(self, profile_id: str, limit: int | None = None) -> list[GameRecord]:
        return self.with_ids([*{*self.owned_by(profile_id), *self.played_by(profile_id)}][:limit])

    def latest(
        self, profile_id: str, kind: str, number: int | None = None, limit: int | None = 1
    ) -> list[StoredSolitaire]:
        keys = self._draft.all_under(f"opened/{profile_id}/{kind}/")
        if number is not None:
            dealt = f",{number},"
            keys = {key for key in keys if dealt in key and key.split(",")[2] == str(number)}
        found = (self.find(key.split(",")[1]) for key in sorted(keys, reverse=True))
        return list(islice((game for game in found if isinstance(game, StoredSolitaire)), limit))

    def dailies(self, profile_id: str) -> list[StoredSolitaire]:
        def records(keys: list[str]) -> list[GameRecord]:
            return [game_from_json(self._draft.get(key)["record"]) for key in keys]

        keys = [f"game/{each.id}" for each in self.outlines(profile_id) if each.daily]
        found = only(StoredSolitaire, self._draft.parsed(keys, records))
        return sorted(found, key=lambda game: game.created_at)

    def outlines(self, profile_id: str) -> list[Outline]:
        folder = f"opened/{profile_id}/"
        keys = self._draft.all_under(folder) - self._draft.all_under(f"{folder}war/")
        return list(filter(None, self._draft.parsed(keys, partial(read_outlines, self._draft))))

    def with_old_summaries(self) -> list[str]:
        now = f",{SUMMARY_VERSION}"
        keys = sorted(key for key in self._draft.all_under("opened/") if not key.endswith(now))
        return _ids(key for key in keys if int(key.rpartition(",")[2]) < SUMMARY_VERSION)

    def change(self, game_id: str, **values: Unpack[GameChange]) -> None:
        for entry in _editing(self._draft, [game_id]):
            entry["record"] |= to_json(values)

    def remove(self, ids: Collection[str]) -> None:
        for game_id in ids:
            if entry := self._draft.get(key := f"game/{game_id}"):
                for each in (*self._pages(game_id), *_index(entry), key):
                    self._draft.delete(each)

    def log(self, game_id: str, after: int = 0) -> list[Event]:
        first, skipped = divmod(after, _EVENTS_IN_A_PAGE)
        rows = [row for key in self._pages(game_id)[first:] for row in self._rows(key)]
        return [Event(*row) for row in rows[skipped:]]

    def commands(self, game_ids: Collection[str], ids: Collection[str]) -> set[tuple[str, str]]:
        """Only a page whose text holds one of the ids is parsed."""
        written = list(map(json.dumps, ids))
        return {
            (game_id, command_id)
            for game_id in game_ids
            for key in self._pages(game_id)
            if any(map(self._draft.page(key).__contains__, written))
            for _, _, _, command_id, _ in self._rows(key)
            if command_id in ids
        }

    def append(self, additions: Sequence[Addition]) -> None:
        now = time()
        for each in additions:
            first, taken = divmod(each.length - len(each.events), _EVENTS_IN_A_PAGE)
            rows = self._rows(f"log/{each.game_id},{first}") if taken else []
            rows += [[e.action, e.seat, e.spent_ms, e.command_id, e.at or now] for e in each.events]
            for page, start in enumerate(range(0, len(rows), _EVENTS_IN_A_PAGE), first):
                ours = rows[start : start + _EVENTS_IN_A_PAGE]
                self._draft.put(f"log/{each.game_id},{page}", ours)
            summary = to_json(each.summary)
            for entry in _editing(self._draft, [each.game_id]):
                entry["record"] |= {"length": each.length, "summary": summary, "opened_at": now}

    def _pages(self, game_id: str) -> list[str]:
        entry = self._draft.get(f"game/{game_id}")
        starts = range(0, entry["record"]["length"] if entry else 0, _EVENTS_IN_A_PAGE)
        return [f"log/{game_id},{page}" for page in range(len(starts))]

    def _rows(self, key: str) -> list[list[Any]]:
        rows: list[list[Any]] = parse(key, self._draft.page(key))
        return rows


class KeyedPlayers:
    def __init__(self, draft: Draft) -> None:
        self._draft = draft

    def add(self, game_id: str, profile_ids: Collection[str]) -> None:
        for entry in _editing(self._draft, [game_id]):
            for profile_id in profile_ids:
                entry["players"].setdefault(profile_id, {"played_at": time(), "seen_length": 0})

    def at(self, game_id: str) -> set[str]:
        entry = self._draft.get(f"game/{game_id}")
        return set(entry["players"] if entry else ())

    def latest(self, profile_id: str, limit: int = 1) -> list[Played]:
        ids = KeyedGames(self._draft).played_by(profile_id)
        played = (
            Played(game, entry["players"][profile_id]["seen_length"])
            for entry in (self._draft.get(f"game/{game_id}") for game_id in reversed(ids))
            if entry and isinstance(game := game_from_json(entry["record"]), StoredWar)
        )
        return list(islice(played, limit))

    def note_seen(
        self, lengths: Mapping[tuple[str, str], int], playing: bool = False, at: float = 0
    ) -> None:
        played = {"played_at": at or time()} if playing else {}
        for (profile_id, game_id), length in lengths.items():
            for entry in _editing(self._draft, [game_id]):
                if profile_id in entry["players"]:
                    entry["players"][profile_id] |= {"seen_length": length, **played}

    def remove(self, profile_id: str) -> None:
        for entry in _editing(self._draft, KeyedGames(self._draft).played_by(profile_id)):
            del entry["players"][profile_id]


def _editing(draft: Draft, ids: Iterable[str]) -> Iterator[GameEntry]:
    """Each of these games that exists, to change in place. It is saved as the loop moves on."""
    for game_id in ids:
        if entry := draft.get(f"game/{game_id}"):
            indexed = _index(entry)
            yield entry
            _save(draft, entry, indexed)


def _save(draft: Draft, entry: GameEntry, indexed: Iterable[str]) -> None:
    draft.put(f"game/{entry['record']['id']}", entry)
    for key in indexed:
        draft.delete(key)
    outline = outline_in(entry["record"])
    for key in _index(entry):
        draft.put(key, outline or 0)


def _index(entry: GameEntry) -> set[str]:
    game = entry["record"]
    number = "" if game["number"] is None else game["number"]
    name = f"{sortable(game['opened_at'])},{game['id']},{number},{game['summary_version']}"
    return {f"opened/{game['profile_id'] or ''}/{game['kind']}/{name}"} | {
        f"played/{profile_id}/{sortable(player['played_at'])},{game['id']}"
        for profile_id, player in entry["players"].items()
    }


def _ids(index: Iterable[str]) -> list[str]:
    return [key.split(",")[1] for key in index]
