"""Making the best of a lost game: getting as many cards up as may be."""

from collections.abc import Sequence
from functools import cache
from typing import Any

import numpy as np

from tallydeck.cards import KING
from tallydeck.coaches.expert.calculation.plans import FOUNDATIONS, RANK_OF, SLOTS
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
    return cards_up(np.array(table.heights, np.int64), wastes, np.ascontiguousarray(stocks))


@kernel
def cards_up(heights: Any, wastes: Any, stocks: Any) -> int:
    """The cards built in all, over one game of plain play for each row of `stocks`.

    A row of `wastes` is the pile's length, and then its ranks from the bottom.
    """
    built = 0
    for game in range(len(stocks)):
        reached, piles = heights.copy(), wastes.copy()
        for rank in stocks[game]:
            _lift_all(reached, piles)
            if not _build(reached, rank):
                _park(reached, piles, rank)
        _lift_all(reached, piles)
        built += reached.sum()
    return built


@kernel
def _build(heights: Any, rank: int) -> bool:
    for foundation in range(FOUNDATIONS):
        if heights[foundation] < KING and RANK_OF[KING * foundation + heights[foundation]] == rank:
            heights[foundation] += 1
            return True
    return False


@kernel
def _lift_all(heights: Any, piles: Any) -> None:
    pile = 0
    while pile < len(piles):
        if piles[pile, 0] and _build(heights, piles[pile, piles[pile, 0]]):
            piles[pile, 0] -= 1
            pile = 0
        else:
            pile += 1


@kernel
def _soonest(heights: Any, rank: int) -> int:
    """How many cards some foundation takes before this rank."""
    for wait in range(KING):
        for foundation in range(FOUNDATIONS):
            height = heights[foundation] + wait
            if height < KING and RANK_OF[KING * foundation + height] == rank:
                return wait
    return _NEVER


@kernel
def _park(heights: Any, piles: Any, rank: int) -> None:
    """Cover the card needed soonest after this one; failing that, the one needed last."""
    wait, chosen, lowest = _soonest(heights, rank), 0, 4 * _NEVER
    for pile in range(len(piles)):
        covered = _soonest(heights, piles[pile, piles[pile, 0]]) if piles[pile, 0] else _NEVER
        cost = covered if covered >= wait else 3 * _NEVER - covered
        if cost < lowest:
            chosen, lowest = pile, cost
    piles[chosen, 0] += 1
    piles[chosen, piles[chosen, 0]] = rank
