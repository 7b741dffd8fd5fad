"""Making the best of a lost game: getting as many cards up as may be."""

from collections.abc import Sequence
from functools import cache
from typing import Any

import numpy as np

from tallydeck.cards import KING
from tallydeck.coaches.expert.calculation.judge import ranks_of_slots
from tallydeck.coaches.expert.calculation.plans import FOUNDATIONS, SLOTS
from tallydeck.coaches.expert.calculation.table import Table
from tallydeck.kernels.compiling import kernel

_SHUFFLES = 100
_NEVER = 2 * KING


def best_salvage(table: Table, moves: Sequence[str], seed: int) -> str:
    """The move that gets most cards up: exactly once the stock is empty, else by trial games."""
    if table.turned is None:

        @cache
        def most_up(table: Table) -> int:
            return max((most_up(table.after(m)) for m in table.lifts()), default=sum(table.heights))

        return max(moves, key=lambda move: most_up(table.after(move)))
    unseen = table.unplaced()
    unseen.remove(table.turned)
    stocks = np.tile(np.array(unseen, np.int64), (_SHUFFLES, 1))
    stocks = np.random.default_rng(seed % 2**62).permuted(stocks, axis=1)
    # Among equals, a card that goes up is the plainer advice.
    return max(moves, key=lambda move: (_tried_count(table.after(move), stocks), "f" in move))


def _tried_count(table: Table, stocks: Any) -> int:
    if table.turned is not None:
        stocks = np.insert(stocks, 0, table.turned, axis=1)
    wastes = np.zeros((len(table.wastes), SLOTS + 1), np.int64)
    for pile, waste in enumerate(table.wastes):
        wastes[pile, : len(waste) + 1] = (len(waste), *waste)
    heights = np.array(table.heights, np.int64)
    return cards_up(ranks_of_slots(table.steps), heights, wastes, np.ascontiguousarray(stocks))


@kernel
def cards_up(rank_of: Any, heights: Any, wastes: Any, stocks: Any) -> int:
    """The cards built in all, over one game of plain play for each row of `stocks`.

    A row of `wastes` is the pile's length, and then its ranks from the bottom.
    """
    built = 0
    for game in range(len(stocks)):
        reached, piles = heights.copy(), wastes.copy()
        for rank in stocks[game]:
            _lift_all(rank_of, reached, piles)
            if not _build(rank_of, reached, rank):
                _park(rank_of, reached, piles, rank)
        _lift_all(rank_of, reached, piles)
        built += reached.sum()
    return built


@kernel
def _build(rank_of: Any, heights: Any, rank: int) -> bool:
    for foundation in range(FOUNDATIONS):
        if heights[foundation] < KING and rank_of[KING * foundation + heights[foundation]] == rank:
            heights[foundation] += 1
            return True
    return False


@kernel
def _lift_all(rank_of: Any, heights: Any, piles: Any) -> None:
    pile = 0
    while pile < len(piles):
        if piles[pile, 0] and _build(rank_of, heights, piles[pile, piles[pile, 0]]):
            piles[pile, 0] -= 1
            pile = 0
        else:
            pile += 1


@kernel
def _soonest(rank_of: Any, heights: Any, rank: int) -> int:
    """How many cards some foundation takes before this rank."""
    for wait in range(KING):
        for foundation in range(FOUNDATIONS):
            height = heights[foundation] + wait
            if height < KING and rank_of[KING * foundation + height] == rank:
                return wait
    return _NEVER


@kernel
def _park(rank_of: Any, heights: Any, piles: Any, rank: int) -> None:
    """Cover the card needed soonest after this one; failing that, the one needed last."""
    wait, chosen, lowest = _soonest(rank_of, heights, rank), 0, 4 * _NEVER
    for pile in range(len(piles)):
        covered = (
            _soonest(rank_of, heights, piles[pile, piles[pile, 0]]) if piles[pile, 0] else _NEVER
        )
        cost = covered if covered >= wait else 3 * _NEVER - covered
        if cost < lowest:
            chosen, lowest = pile, cost
    piles[chosen, 0] += 1
    piles[chosen, piles[chosen, 0]] = rank
