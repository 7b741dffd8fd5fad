"""The beams and the depth-first search, by turns and within a budget."""

from functools import partial

import numpy as np

from tallydeck.games.betsy_ross import BetsyRoss, BetsyRossPosition
from tallydeck.kernels.budget import Budget
from tallydeck.solvers.betsy_ross import beam, walk
from tallydeck.solvers.betsy_ross.promise import promise_of
from tallydeck.solvers.finding import Finding

_SLICE = 20_000
_FIRST_ROWS, _GROWTH = 1 << 12, 16
_FIRST_STATES = 2000
_WIDTHS = tuple(4**power for power in range(2, 9))
_STATES_A_WIDTH = 100  # of the depth-first search, before each beam


def search(game: BetsyRoss, position: BetsyRossPosition, budget: Budget) -> Finding:
    """Ever wider beams look for a win. Between them, a depth-first search works towards a proof."""
    cards = position.waste + position.stock
    puzzle = walk.lay_out([card.rank for card in cards], game.passes)
    heights = [len(pile) for pile in position.foundations]
    path = walk.begin(len(cards), heights, position.turnovers, len(position.waste))
    proof, promise, states = _Proof(puzzle, path, budget), None, 0
    for width in (width for width in _WIDTHS if 2 * beam.BYTES_A_STATE * width <= budget.memory):
        result, states = proof.run(states, states + _FIRST_STATES + _STATES_A_WIDTH * width)
        if result != walk.RUNNING or budget.is_spent(states):
            break
        promise = promise or promise_of(puzzle, *path[0, walk.HEIGHTS : walk.TRIED].tolist())
        plays, states = beam.sweep(puzzle, path[0], promise, width, budget, states)
        if plays:
            return _win(game, position, plays, states)
    else:
        result, states = proof.run(states, 1 << 62)
    if result == walk.WON:
        return _win(game, position, walk.plays(path), states)
    return Finding("unwinnable" if result == walk.LOST else "unknown", states)


class _Proof:
    """The depth-first search. Its table only spares work, so it may be swapped for an empty one."""

    def __init__(self, puzzle: walk.Words, path: walk.Words, budget: Budget) -> None:
        self._puzzle, self._path, self._budget = puzzle, path, budget
        self._table, self._visited = np.zeros((_FIRST_ROWS, 2), np.int64), 0

    def run(self, states: int, stop: int) -> tuple[int, int]:
        """Go on until the states spent reach `stop`. Say how it stands, and what they are."""
        budget, result = self._budget, walk.RUNNING
        while result == walk.RUNNING and states < stop and not budget.is_spent(states):
            rows = len(self._table)
            if self._visited > rows and 2 * _GROWTH * self._table.nbytes <= budget.memory:
                self._table = np.zeros((rows * _GROWTH, 2), np.int64)
            allowance = min(_SLICE, rows, min(stop, budget.states or stop) - states)
            result, visited = walk.run(self._puzzle, self._path, self._table, allowance)
            states += visited
            self._visited += visited
        return result, states


def _win(
    game: BetsyRoss, position: BetsyRossPosition, plays: list[walk.Play], states: int
) -> Finding:
    """No move can be left out: the stock is turned only as far as the next card played."""
    moves = partial(_spell_out, game, position, plays)
    return Finding("winnable", states, moves, moves)


def _spell_out(game: BetsyRoss, position: BetsyRossPosition, plays: list[walk.Play]) -> list[str]:
    cards, moves = position.waste + position.stock, []
    for card, foundation in plays:
        while position.waste[-1:] != (cards[card],):
            position = game.apply(position, "d")
            moves.append("d")
        moves.append(f"w-f{foundation + 1}")
        position = game.apply(position, moves[-1])
    return moves


def warm_up() -> None:
    game = BetsyRoss()
    search(game, game.start(game.deal(1)), Budget(states=5000))
