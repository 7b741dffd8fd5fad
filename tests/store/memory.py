"""A store in dictionaries, which has only what solo play needs. It keeps games as JSON."""

from collections import Counter
from contextlib import contextmanager
from copy import deepcopy
from dataclasses import dataclass, field, replace
from threading import RLock
from time import time

from tallydeck.store.documents import to_json
from tallydeck.store.records import (
    SUMMARY_VERSION,
    Alike,
    Played,
    StoredSolitaire,
    StoredWar,
    game_from_json,
    only,
)


@dataclass
class Contents:
    profiles: dict = field(default_factory=dict)
    chosen_at: dict = field(default_factory=dict)  # by browser and profile
    games: dict = field(default_factory=dict)
    logs: dict = field(default_factory=dict)
    players: dict = field(default_factory=dict)  # by profile and game: when, and the length seen
    answers: list = field(default_factory=list)


class Part:
    def __init__(self, contents):
        self.kept = contents


class Profiles(Part):
    def of_browser(self, browser):
        held = [each for each in self.with_ids(self.kept.profiles) if each.browser == browser]
        return sorted(held, key=lambda profile: profile.created_at)

    def with_ids(self, ids):
        return [
            replace(self.kept.profiles[profile_id], browser=browser, chosen_at=at)
            for (browser, profile_id), at in self.kept.chosen_at.items()
            if profile_id in ids
        ]

    def save(self, record):
        self.kept.profiles[record.id] = record
        self.hold(record.browser, record.id, record.chosen_at)

    def hold(self, browser, profile_id, chosen_at):
        self.kept.chosen_at[browser, profile_id] = chosen_at

    def release(self, browser, profile_id):
        self.kept.chosen_at.pop((browser, profile_id), None)

    def remove(self, profile_id):
        kept = self.kept
        Games(kept).remove(
            [key for key, game in kept.games.items() if game["profile_id"] == profile_id]
        )
        kept.answers = [answer for answer in kept.answers if answer.profile_id != profile_id]
        kept.players = {key: row for key, row in kept.players.items() if key[0] != profile_id}
        kept.chosen_at = {key: at for key, at in kept.chosen_at.items() if key[1] != profile_id}
        del kept.profiles[profile_id]


class Games(Part):
    def add(self, record):
        self.kept.games[record.id], self.kept.logs[record.id] = to_json(record), []

    def find(self, game_id):
        return game_from_json(stored) if (stored := self.kept.games.get(game_id)) else None

    def with_ids(self, ids):
        return sorted(filter(None, map(self.find, ids)), key=lambda game: game.created_at)

    def of_profile(self, profile_id, limit=None):
        return [
            game
            for game in self.with_ids(self.kept.games)
            if game.profile_id == profile_id or (profile_id, game.id) in self.kept.players
        ][:limit]

    def latest(self, profile_id, kind, number=None, limit=1):
        found = [
            game
            for game in only(StoredSolitaire, self.of_profile(profile_id))
            if game.kind == kind and number in (None, game.number)
        ]
        return sorted(found, key=lambda game: -game.opened_at)[:limit]

    def with_old_summaries(self):
        games = self.with_ids(self.kept.games)
        return [game.id for game in games if game.summary_version < SUMMARY_VERSION]

    def change(self, game_id, **values):
        self.kept.games[game_id] |= to_json(values)

    def remove(self, ids):
        for game in self.with_ids(ids):
            del self.kept.games[game.id], self.kept.logs[game.id]
        self.kept.players = {
            key: row for key, row in self.kept.players.items() if key[1] not in ids
        }

    def log(self, game_id, after=0):
        return self.kept.logs.get(game_id, [])[after:]

    def commands(self, game_ids, ids):
        logged = (
            (game_id, event.command_id) for game_id in game_ids for event in self.log(game_id)
        )
        return {pair for pair in logged if pair[1] in ids}

    def append(self, additions):
        now = time()
        for each in additions:
            self.kept.logs[each.game_id] += [replace(e, at=e.at or now) for e in each.events]
            self.change(each.game_id, length=each.length, summary=each.summary, opened_at=now)


class Players(Part):
    def add(self, game_id, profile_ids):
        for profile_id in profile_ids:
            self.kept.players.setdefault((profile_id, game_id), (time(), 0))

    def at(self, game_id):
        return {profile_id for profile_id, game in self.kept.players if game == game_id}

    def latest(self, profile_id, limit=1):
        newest_first = sorted(self.kept.players.items(), key=lambda item: item[1], reverse=True)
        return [
            Played(game, seen)
            for (player, game_id), (_, seen) in newest_first
            for game in only(StoredWar, [Games(self.kept).find(game_id)])
            if player == profile_id
        ][:limit]

    def note_seen(self, lengths, playing=False):
        for key in lengths.keys() & self.kept.players.keys():
            self.kept.players[key] = time() if playing else self.kept.players[key][0], lengths[key]


class Answers(Part):
    def add(self, records):
        self.kept.answers += records

    def of_profile(self, profile_id, variant, last):
        return [answer for answer in self._of(profile_id) if answer.variant == variant][-last:]

    def alike_of_profile(self, profile_id):
        kinds = ((a.variant, a.skill, a.fact, a.is_right, a.mistake) for a in self._of(profile_id))
        return [Alike(*kind, times) for kind, times in Counter(kinds).items()]

    def finished_games(self, profile_id):
        variants = {answer.game_id: answer.variant for answer in self._of(profile_id)}
        played = only(StoredWar, Games(self.kept).with_ids(variants))
        return Counter(variants[game.id] for game in played if game.summary.over)

    def _of(self, profile_id):
        theirs = (answer for answer in self.kept.answers if answer.profile_id == profile_id)
        return sorted(theirs, key=lambda answer: (answer.at, answer.place))


class MemoryTransaction:
    def __init__(self, contents):
        self.profiles, self.games = Profiles(contents), Games(contents)
        self.players, self.answers = Players(contents), Answers(contents)

    def lock(self, *keys):
        """There is one writer at a time."""

    def announce(self, kind, key, news=None):
        """Nobody listens."""


class MemoryStore:
    is_shared = False

    def __init__(self):
        self._contents, self._writer = Contents(), RLock()

    @contextmanager
    def read(self):
        yield MemoryTransaction(self._contents)

    @contextmanager
    def write(self, *keys):
        with self._writer:
            draft = deepcopy(self._contents)
            yield MemoryTransaction(draft)
            self._contents = draft

    def forget_deleted(self):
        """No copy is kept."""
