"""A player's solitaires as a list: the last played first, filtered, and a page at a time."""

from dataclasses import dataclass
from operator import attrgetter
from typing import Literal, NamedTuple

from tallydeck.catalogue import SOLITAIRES
from tallydeck.records.rule_sets import RuleSet, by_rules, rule_set
from tallydeck.store import Transaction
from tallydeck.store.outlines import Outline
from tallydeck.store.records import StoredSolitaire, only

GAMES_IN_A_PAGE = 25
Standing = Literal["won", "helped", "lost", "left", "playing"]


class Filter(NamedTuple):
    """An empty part allows anything."""

    game: str = ""
    rules: str = ""  # a rule set's key
    result: str = ""  # a standing


class PastGame(NamedTuple):
    outline: Outline
    record: StoredSolitaire
    rules: RuleSet
    standing: Standing


@dataclass(frozen=True, slots=True)
class PastGames:
    games: list[PastGame]
    page: int  # from 1
    pages: int
    matching: int
    rule_sets: list[RuleSet]  # all that have been played, whatever the filter


def past_games(transaction: Transaction, profile_id: str, wanted: Filter, page: int) -> PastGames:
    """A deal that has had no move is left out. Past the last page comes the last page."""
    outlines = transaction.games.outlines(profile_id)
    played = [game for game in outlines if game.started and game.kind in SOLITAIRES]
    played.sort(key=attrgetter("moved_at", "id"), reverse=True)
    last_played = {game.kind: game.id for game in reversed(played)}

    def standing(game: Outline) -> Standing:
        if game.won:
            return "helped" if game.helped else "won"
        return "lost" if game.lost else "playing" if last_played[game.kind] == game.id else "left"

    groups = by_rules(played)
    if wanted.rules:
        named = (rules for rules in groups if (rules.kind, rules.key) == wanted[:2])
        played = next((groups[rules] for rules in named), [])
    elif wanted.game:
        played = [game for game in played if game.kind == wanted.game]
    if wanted.result:
        played = [game for game in played if standing(game) == wanted.result]

    pages = max(1, -(-len(played) // GAMES_IN_A_PAGE))
    page = min(page, pages)
    shown = played[(page - 1) * GAMES_IN_A_PAGE : page * GAMES_IN_A_PAGE]
    found = only(StoredSolitaire, transaction.games.with_ids([game.id for game in shown]))
    records = {record.id: record for record in found}
    games = [
        PastGame(game, records[game.id], rule_set(game.kind, game.options), standing(game))
        for game in shown
        if game.id in records  # Its player may just have been deleted.
    ]
    return PastGames(games, page, pages, len(played), sorted(groups, key=attrgetter("key")))
