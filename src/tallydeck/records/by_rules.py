"""A player's results under each set of rules, with their win rate, their skill and the trends."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from itertools import chain
from operator import attrgetter
from typing import cast

from tallydeck.records.rule_sets import RuleSet, by_rules
from tallydeck.records.skill import Skill, skill_from
from tallydeck.records.statistics import SolitaireRecord, each_once, solitaire_record
from tallydeck.records.trends import Figure, Trend, trend
from tallydeck.store.documents import Rating
from tallydeck.store.outlines import Outline

GAMES_FOR_A_WIN_RATE, GAMES_FOR_SKILL = 10, 5
"""The fewest that one point of a trend may stand for."""
Interval = Callable[[int, int], tuple[float, float]]
"""Of a share, from the wins and the games."""


@dataclass(frozen=True, slots=True)
class RulesRecord:
    rules: RuleSet
    record: SolitaireRecord
    win_rate: Figure  # out of 100, as skill is
    win_trend: Trend
    skill: Skill | None
    skill_trend: Trend


def records_by_rules(
    games: Sequence[Outline], counted: Mapping[str, Sequence[Outline]], interval: Interval
) -> list[RulesRecord]:
    """From all of a player's games, and those that count. The last played rules come first."""

    def win_rate(results: Sequence[bool]) -> Figure:
        low, high = interval(won := sum(results), len(results))
        return Figure(100 * won / len(results), 100 * low, 100 * high)

    rated = each_once([game for game in games if game.weight], lambda game: (-game.skill,))
    rated_by_rules = by_rules(sorted(rated, key=attrgetter("started_at")))
    groups = by_rules(chain.from_iterable(counted.values()))
    records = []
    for rules, played in sorted(groups.items(), key=lambda group: -group[1][-1].moved_at):
        results = [game.won for game in played]
        # An outline has all that is read of a rating, and making thousands of those is slow.
        ratings = cast(list[Rating], rated_by_rules.get(rules, []))
        wins = win_rate(results), trend(results, win_rate, GAMES_FOR_A_WIN_RATE)
        skill = skill_from(ratings), trend(ratings, _skill, GAMES_FOR_SKILL)
        records.append(RulesRecord(rules, solitaire_record(played), *wins, *skill))
    return records


def _skill(ratings: Sequence[Rating]) -> Figure | None:
    skill = skill_from(ratings)
    return Figure(skill.figure, *skill.interval) if skill else None
