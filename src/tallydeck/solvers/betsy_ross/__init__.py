"""The exact Betsy Ross solver, which sees the whole stock. See docs/developers/solvers.md."""

from functools import partial

import numpy as np

from tallydeck.games.betsy_ross import BetsyRoss, BetsyRossPosition
from tallydeck.kernels.budget import Budget
from tallydeck.solvers.betsy_ross import walk
from tallydeck.solvers.finding import Finding

_LEFT_FOR_THE_LAST_PASS = (18, 22)
_SLICE = 20_000
_FIRST_ROWS, _GROWTH = 1 << 12, 16


def search(game: BetsyRoss, position: BetsyRossPosition, budget: Budget) -> Finding:
    """Lines that leave few cards for the last pass are tried first. Trying all proves a loss."""
    cards, states = len(position.waste + position.stock), 0
    limits = [cards - left for left in _LEFT_FOR_THE_LAST_PASS if left < cards]
    for fewest in (*limits, 0):
        result, states, plays = _walk(game, position, fewest, budget, states)
        if result == walk.WON:
            return Finding("winnable", states, partial(_spell_out, game, position, plays))
        if result == walk.RUNNING:
            return Finding("unknown", states)
    return Finding("unwinnable", states)


def _walk(
    game: BetsyRoss, position: BetsyRossPosition, fewest: int, budget: Budget, spent: int
) -> tuple[int, int, list[walk.Play]]:
    """The table only spares repeated work, so it may be swapped for a larger, empty one."""
    cards = position.waste + position.stock
    puzzle = walk.lay_out([card.rank for card in cards], game.passes, fewest)
    heights = [len(pile) for pile in position.foundations]
    path = walk.begin(len(cards), heights, position.turnovers, len(position.waste))
    table, states, result = np.zeros((_FIRST_ROWS, 2), np.int64), spent, walk.RUNNING
    while result == walk.RUNNING and not budget.is_spent(states):
        if states - spent > len(table) and table.nbytes * _GROWTH <= budget.memory:
            table = np.zeros((len(table) * _GROWTH, 2), np.int64)
        allowance = min(_SLICE, len(table), (budget.states or states + _SLICE) - states)
        result, visited = walk.run(puzzle, path, table, allowance)
        states += visited
    return result, states, walk.plays(path)


def _spell_out(game: BetsyRoss, position: BetsyRossPosition, plays: list[walk.Play]) -> list[str]:
    cards, moves = position.waste + position.stock, []
    for card, foundation in plays:
        while position.waste[-1:] != (cards[card],):
            position = game.apply(position, "d")
            moves.append("d")
        moves.append(f"w-f{foundation + 1}")
        position = game.apply(position, moves[-1])
    return moves


def shorten(game: BetsyRoss, position: BetsyRossPosition, moves: list[str]) -> list[str]:
    """No move of a win can be left out: the stock is turned only as far as the next card played."""
    return moves


def warm_up() -> None:
    game = BetsyRoss()
    search(game, game.start(game.deal(1)), Budget(states=10))
