"""Making a copy of all that one browser's players have."""

import json
from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import replace
from operator import attrgetter
from typing import Any

from tallydeck.accounts.household import LARGEST_COPY
from tallydeck.errors import bad_input
from tallydeck.games.war import VARIANTS
from tallydeck.play.copies.games import StoredGame, as_saved
from tallydeck.play.copies.layout import (
    FORMAT,
    VERSION,
    Copy,
    SavedAnswer,
    SavedAnswers,
    SavedPlayer,
)
from tallydeck.store import Store, Transaction
from tallydeck.store.documents import Settings, to_json
from tallydeck.store.origins import origin_of
from tallydeck.store.records import Answer, GameRecord, ProfileRecord, StoredWar, only

_ALL = 2**31 - 1


def save_copy(store: Store, browser: str) -> dict[str, Any]:
    """As JSON's values. The browser must have a profile."""
    with store.read() as transaction:
        profiles = transaction.profiles.of_browser(browser)
        origins, stored = origins_of(profiles), games_of(transaction, profiles)
        players = [_saved_player(transaction, each, origins[each.id]) for each in profiles]
        games = [
            as_saved(game, transaction.games.log(game.id), origins)
            for game in stored
            if isinstance(game, StoredGame) and not _is_still_shared(game)
        ]
    present = origins[max(profiles, key=attrgetter("chosen_at")).id]
    games = [replace(game, owner=game.owner or present) for game in games]
    copy = Copy(FORMAT, VERSION, present, len(stored) - len(games), players, games)
    saved: dict[str, Any] = to_json(copy)
    if len(json.dumps(saved)) > LARGEST_COPY:
        raise bad_input(
            "These players have too much for one copy: the most is {most:,} bytes.",
            most=LARGEST_COPY,
        )
    return saved


def origins_of(profiles: Iterable[ProfileRecord]) -> dict[str, str]:
    """By id. A code can bring a second copy of one player, and that stays a player apart."""
    origins: dict[str, str] = {}
    for profile_id in sorted(profile.id for profile in profiles):
        is_taken = origin_of(profile_id) in origins.values()
        origins[profile_id] = origin_of(f"second {profile_id}" if is_taken else profile_id)
    return origins


def games_of(transaction: Transaction, profiles: Sequence[ProfileRecord]) -> list[GameRecord]:
    """Each once, the last opened last. Of Today's practice only the answers are kept."""
    found = {game.id: game for each in profiles for game in transaction.games.of_profile(each.id)}
    legs = [game.id for game in only(StoredWar, found.values()) if game.setup.is_leg]
    kept = (found[game_id] for game_id in found.keys() - legs)
    return sorted(kept, key=attrgetter("opened_at", "id"))


def answers_of(transaction: Transaction, profile_id: str) -> list[Answer]:
    return [
        answer
        for variant in VARIANTS
        for answer in transaction.answers.of_profile(profile_id, variant, _ALL)
    ]


def _is_still_shared(game: StoredGame) -> bool:
    """Its deal would show the face-down cards of a game that friends are playing."""
    return isinstance(game, StoredWar) and game.setup.has_remote_seat and not game.summary.over


def _saved_player(transaction: Transaction, profile: ProfileRecord, origin: str) -> SavedPlayer:
    by_game = defaultdict[tuple[str, str], list[SavedAnswer]](list)
    row_of = attrgetter(*SavedAnswer._fields)
    for answer in answers_of(transaction, profile.id):
        by_game[origin_of(answer.game_id), answer.variant].append(SavedAnswer(*row_of(answer)))
    return SavedPlayer(
        origin,
        profile.name,
        profile.picture,
        profile.settings or Settings(),
        profile.created_at,
        profile.changed_at,
        [SavedAnswers(*game, rows) for game, rows in by_game.items()],
    )
