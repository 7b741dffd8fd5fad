"""Merging a copy's players, and their answers, into a household."""

from collections import Counter, defaultdict
from collections.abc import Collection, Iterator, Sequence
from dataclasses import replace
from functools import partial
from itertools import count
from time import time

from tallydeck.accounts import household
from tallydeck.errors import bad_input
from tallydeck.play.copies.layout import Copy, SavedPlayer
from tallydeck.play.copies.saving import answers_of, origins_of
from tallydeck.store import Transaction
from tallydeck.store.documents import Settings
from tallydeck.store.origins import id_of_a_copy, origin_of
from tallydeck.store.records import Answer, ProfileRecord

_GATHERED = {
    "lessons": household.MOST_LESSONS,
    "puzzles": household.MOST_PUZZLES,
    "rewards": household.MOST_REWARDS,
}


class Roll:
    """Who the copy's players will be in this browser. Nothing is stored until `save`."""

    def __init__(self, transaction: Transaction, browser: str, copy: Copy) -> None:
        held = transaction.profiles.of_browser(browser)
        origins = origins_of(held)
        self.before = {origins[record.id]: record for record in held}
        at_games = {origin for game in copy.games for origin in game.players}
        coming = [
            player
            for player in copy.players
            if player.origin in self.before or player.origin in at_games or _is_somebody(player)
        ]
        self._unused: list[ProfileRecord] = []
        all_new = coming and not any(player.origin in self.before for player in coming)
        if all_new and (not held or household.is_unused(transaction, held)):
            self._unused, self.before, coming = held, {}, list(copy.players)
        if (total := len({*self.before, *(p.origin for p in coming)})) > household.MOST_PROFILES:
            raise bad_input(
                "That would make {count} players, and one browser can keep {most} at most. "
                "Nothing was brought in.",
                count=total,
                most=household.MOST_PROFILES,
            )
        self.after = {player.origin: self._merged(browser, copy, player) for player in coming}
        self._part_namesakes()

    @property
    def ids(self) -> dict[str, str]:
        """Everybody's, by origin."""
        return {origin: record.id for origin, record in (self.before | self.after).items()}

    def save(self, transaction: Transaction) -> None:
        for record in self._unused:
            transaction.profiles.remove(record.id)
        for origin, record in self.after.items():
            if record != self.before.get(origin):
                transaction.profiles.save(record)

    def _merged(self, browser: str, copy: Copy, player: SavedPlayer) -> ProfileRecord:
        if here := self.before.get(player.origin):
            return _with_later_changes(here, player)
        takes_over = player.origin == copy.present and not self.before
        return ProfileRecord(
            id_of_a_copy(player.origin),
            player.name,
            player.picture,
            _with_progress(player.settings, Settings()),
            player.created_at,
            browser,
            time() if takes_over else 0,
            player.changed_at,
        )

    def _part_namesakes(self) -> None:
        """Whoever has a name here keeps it. One who comes with the same name gets a number."""
        names = {origin: record.name for origin, record in self.before.items()}
        renamed = {o: record for o, record in self.after.items() if record.name != names.get(o)}
        keeping = [record for origin, record in self.before.items() if origin not in renamed]
        taken = {household.shown_name(record).casefold() for record in keeping}
        for origin, record in renamed.items():
            if (name := household.shown_name(record)).casefold() in taken:
                name = next(each for each in _numbered(name) if each.casefold() not in taken)
                self.after[origin] = replace(record, name=name)
            taken.add(name.casefold())


def _numbered(name: str) -> Iterator[str]:
    return (f"{name[: household.LONGEST_NAME - 3].rstrip()} {number}" for number in count(2))


def _is_somebody(player: SavedPlayer) -> bool:
    """And not just the profile that a first visit makes."""
    untouched = replace(Settings(), lessons=[], puzzles=[])
    looks = player.name, player.picture, _with_progress(player.settings, untouched)
    return bool(player.answers) or looks != (household.FIRST_NAME, "fox", untouched)


def _with_later_changes(here: ProfileRecord, player: SavedPlayer) -> ProfileRecord:
    """Each of the name, the picture and the settings is as it was set last, on either side."""
    later = {key: at for key, at in player.changed_at.items() if at > here.changed_at.get(key, 0)}
    changed: Collection[str] = later.keys() & Settings.__dataclass_fields__ - _GATHERED.keys()
    chosen = {key: getattr(player.settings, key) for key in changed}
    settings = _with_progress(replace(here.settings or Settings(), **chosen), player.settings)
    is_as_before = settings == _with_progress(here.settings or Settings(), Settings())
    return replace(
        here,
        name=player.name if "name" in later else here.name,
        picture=player.picture if "picture" in later else here.picture,
        settings=here.settings if is_as_before else settings,
        changed_at={**here.changed_at, **later},
    )


def _with_progress(settings: Settings, other: Settings) -> Settings:
    def of_both(key: str) -> Sequence[str]:
        both = dict.fromkeys([*getattr(settings, key), *getattr(other, key)])
        return list(both)[: _GATHERED[key]]

    return replace(
        settings, lessons=of_both("lessons"), puzzles=of_both("puzzles"), rewards=of_both("rewards")
    )


def add_answers(transaction: Transaction, profile_id: str, player: SavedPlayer) -> int:
    """Those that the profile lacks. It returns how many."""
    known = {(origin_of(a.game_id), a.place, a.at) for a in answers_of(transaction, profile_id)}
    # Each gets an id that no game has, so it cannot clash with an answer that is yet to be given.
    at_place, new = Counter[tuple[str, int]](), []
    ids: dict[str, dict[int, str]] = {}
    for each in player.answers:
        of_game = ids.setdefault(each.game, defaultdict(partial(id_of_a_copy, each.game)))
        for place, at, *rest in each.rows:
            if (each.game, place, at) not in known:
                known.add((each.game, place, at))
                at_place[each.game, place] += 1
                game_id = of_game[at_place[each.game, place]]
                row = game_id, place, at, each.variant, *rest, profile_id, None, None
                new.append(Answer._make(row))
    transaction.answers.add(new)
    return len(new)
