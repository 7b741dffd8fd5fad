"""A profile's results, from the outlines of its solitaires and from its answers."""

import json
from collections import defaultdict
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from heapq import nlargest
from itertools import groupby
from operator import attrgetter
from typing import NamedTuple

from tallydeck.catalogue import SOLITAIRES
from tallydeck.games.war import VARIANTS
from tallydeck.language import gettext
from tallydeck.records.histories import learned_from
from tallydeck.store import Store, Transaction
from tallydeck.store.origins import is_a_copy, origin_of
from tallydeck.store.outlines import Outline
from tallydeck.tutor.facts import UNASKED, Learning


@dataclass(frozen=True, slots=True)
class SolitaireRecord:
    played: int
    won: int
    won_unhelped: int  # with no hint, and without asking the solver
    streak: int
    best_streak: int
    fewest_moves: int | None
    best_seconds: int | None
    best_score: int | None  # under standard scoring
    vegas_total: int | None
    daily_wins: list[str]  # dates


@dataclass(frozen=True, slots=True)
class WarRecord:
    """The shuffle decides who wins a War, so only the answers are counted."""

    variant: str
    name: str
    finished: int
    asked: int
    right_first: int
    learning: Learning


@dataclass(frozen=True, slots=True)
class Statistics:
    solitaires: dict[str, SolitaireRecord]
    wars: list[WarRecord]
    unfinished: list[str]  # the kinds of game that can be taken up again
    tried: list[str]


class Lately(NamedTuple):
    unfinished: list[str]
    tried: list[str]


def lately(transaction: Transaction, profile_id: str) -> Lately:
    """It reads only the last game of each kind."""
    last = [game for kind in SOLITAIRES for game in transaction.games.latest(profile_id, kind)]
    wars = [played.game for played in transaction.players.latest(profile_id)]
    going_on = [game.kind for game in last if game.length and not game.summary.won]
    going_on += [war.kind for war in wars if war.length and not war.summary.over]
    return Lately(going_on, [game.kind for game in (*last, *wars)])


def statistics(store: Store, profile_id: str) -> Statistics:
    with store.read() as transaction:
        counted = counted_games(transaction.games.outlines(profile_id))
        return statistics_of(transaction, profile_id, counted)


def statistics_of(
    transaction: Transaction, profile_id: str, counted: Mapping[str, Sequence[Outline]]
) -> Statistics:
    solitaires = {kind: solitaire_record(games) for kind, games in counted.items()}
    wars = _war_records(transaction, profile_id)
    return Statistics(solitaires, wars, *lately(transaction, profile_id))


def counted_games(games: Iterable[Outline]) -> dict[str, list[Outline]]:
    """By kind, in the order of their results, which looking at a game again does not change."""
    by_kind = defaultdict[str, list[Outline]](list)
    for game in games:
        by_kind[game.kind].append(game)
    return {kind: _counted(each_once(by_kind[kind], _merit)) for kind in SOLITAIRES}


def each_once(games: list[Outline], merit: Callable[[Outline], tuple[float, ...]]) -> list[Outline]:
    """Of a game that went on differently on two devices, the way with the most merit."""
    if not any(is_a_copy(game.id) for game in games):
        return games
    best: dict[str, Outline] = {}
    for game in games:
        other = best.setdefault(origin := origin_of(game.id), game)
        if other is not game and merit(game) > merit(other):
            best[origin] = game
    return list(best.values())


def _merit(game: Outline) -> tuple[float, ...]:
    """The first win, or else the furthest."""
    return game.won, -game.moved_at * game.won, game.lost, game.home, game.moves, game.moved_at


def _counted(games: list[Outline]) -> list[Outline]:
    """A game counts once won, lost, or left for another after a move. Guided ones never do."""
    if not games:
        return []
    last, *before = nlargest(2, games, key=attrgetter("moved_at"))
    others_moved_at = before[0].moved_at if before else 0
    counted = [
        game
        for game in games
        if game.started and not game.guided
        if game.won
        or game.lost
        or game.started_at < (others_moved_at if game is last else last.moved_at)
    ]
    return sorted(counted, key=_decided_at)


def _decided_at(game: Outline) -> float:
    """Nothing else is played between a game's first move and its first being lost or left."""
    return game.moved_at if game.won else game.started_at


def solitaire_record(counted: Sequence[Outline]) -> SolitaireRecord:
    """Of some of `counted_games`, in their order."""
    results = [game.won for game in counted]
    wins = [game for game in counted if game.won]
    runs = [len(list(run)) for won, run in groupby(results) if won]
    vegas = _scores(counted, "vegas")
    return SolitaireRecord(
        played=len(results),
        won=len(wins),
        won_unhelped=sum(not win.helped for win in wins),
        streak=runs[-1] if results and results[-1] else 0,
        best_streak=max(runs, default=0),
        fewest_moves=min((win.moves for win in wins), default=None),
        best_seconds=min((win.seconds for win in wins), default=None),
        best_score=max(_scores(counted, "standard"), default=None),
        vegas_total=sum(vegas) if vegas else None,
        daily_wins=sorted({win.daily for win in wins if win.daily}),
    )


def _scores(games: Sequence[Outline], scoring: str) -> list[int]:
    written = {game.options for game in games}
    scored = {options for options in written if json.loads(options).get("scoring") == scoring}
    return [game.score or 0 for game in games if game.options in scored]


def _war_records(transaction: Transaction, profile_id: str) -> list[WarRecord]:
    alike = transaction.answers.alike_of_profile(profile_id)
    finished, records = transaction.answers.finished_games(profile_id), []
    for variant, rules in VARIANTS.items():
        learned = learned_from(each for each in alike if each.variant == variant)
        if (tally := sum(learned.skills.values(), UNASKED)).asked:
            name, over = gettext(rules.name), finished.get(variant, 0)
            records.append(WarRecord(variant, name, over, tally.asked, tally.right, learned))
    return records
