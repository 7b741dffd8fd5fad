"""The arrays of a search, and its several paths through one game.

A depth-first search that goes wrong early spends very long before it backs up that far. So a path
hands its earliest untried moves to a new path, and the paths take turns. They share one table of
the states visited, so together they do no more to prove a loss than one would.
"""

from collections import deque
from math import prod
from typing import NamedTuple

import numpy as np

from tallydeck.kernels.budget import Budget
from tallydeck.solvers.klondike import relaxed, walk
from tallydeck.solvers.klondike.states import Array, Deal, State
from tallydeck.solvers.klondike.visited import copy_rows

MOST_PATHS = 64
FIRST_DEPTH = 128
SLICE_ROWS = 1 << 16


class Spent(Exception):
    """The budget allows no more."""


class Workspace:
    """What all the games of one search share: the budget, and what the relaxed game has found."""

    def __init__(self, budget: Budget) -> None:
        self.budget = budget
        self.states = self.held = 0
        self.memo = np.empty(0, np.int64)
        self.agenda = np.empty((0, relaxed.AGENDA_WIDTH), np.int64)

    def begin_relaxed(self, anchorings: int) -> None:
        self.agenda = self.zeros(relaxed.AGENDA_ROWS, relaxed.AGENDA_WIDTH)
        heads = relaxed.HEADS + 2 * anchorings
        self.memo = self.zeros(heads + 16384)
        self.memo[relaxed.USED] = heads

    def make_room(self) -> None:
        if len(self.memo) and self.memo[relaxed.USED] + relaxed.MEMO_MARGIN > len(self.memo):
            self.memo = self.doubled(self.memo)

    def zeros(self, *shape: int) -> Array:
        self.held += 8 * prod(shape)
        if self.held > self.budget.memory:
            raise Spent
        return np.zeros(shape, np.int64)

    def doubled(self, array: Array) -> Array:
        larger = self.zeros(2 * len(array), *array.shape[1:])
        larger[: len(array)] = array
        self.release(array)
        return larger

    def release(self, array: Array) -> None:
        self.held -= array.nbytes

    def require_time(self) -> None:
        if self.budget.is_spent(self.states):
            raise Spent


class _Path(NamedTuple):
    rows: Array
    depth: int
    order: int  # in which it tries the kinds of move


class Exploration:
    """The search of one game: the real one, or an easier one."""

    def __init__(self, space: Workspace, deal: Deal, first: State, table_rows: int = 4096) -> None:
        self._space, self._deal = space, deal
        rows = space.zeros(FIRST_DEPTH, walk.PATH_WIDTH)
        rows[0, : len(first)] = first
        self._paths = deque([_Path(rows, 0, walk.ORDERS[0])])
        self._table = space.zeros(table_rows, 2)
        self._rows_used = self._splits = 0

    def advance(self, states: int) -> int:
        """Give the next path its turn, of about so many states at most. Say how the game stands."""
        space = self._space
        space.require_time()
        self._make_room()
        rows, depth, order = self._paths.popleft()
        if depth + 1 >= len(rows):
            rows = space.doubled(rows)
        if space.budget.states is not None:
            states = min(states, space.budget.states - space.states)
        room = len(self._table) // 2 - self._rows_used
        outcome, depth, visited, added = walk.walk(
            self._deal, rows, self._table, space.memo, space.agenda, depth, order, states, room
        )
        space.states += visited
        self._rows_used += added
        if outcome != walk.LOST:
            self._paths.append(_Path(rows, depth, order))
            return outcome
        space.release(rows)
        return walk.PAUSED if self._paths else walk.LOST

    def split(self) -> None:
        """Start a new path with the earliest untried moves of the last one to have a turn."""
        rows, depth, _ = self._paths[-1]
        if len(self._paths) < MOST_PATHS and (shared := walk.first_fork(rows, depth) + 1) < depth:
            new = self._space.zeros(max(FIRST_DEPTH, 2 * shared), walk.PATH_WIDTH)
            new[: shared + 1] = rows[: shared + 1]
            rows[shared - 1, walk.UNTRIED :] = 0
            self._splits += 1
            self._paths.append(_Path(new, shared, walk.ORDERS[self._splits % len(walk.ORDERS)]))

    def line(self) -> Array:
        """The moves of the path that has just won."""
        rows, depth, _ = self._paths[-1]
        return rows[:depth, walk.MOVE].copy()

    def release(self) -> None:
        """Count its memory as free, as it is about to be dropped."""
        for array in (self._table, *(path.rows for path in self._paths)):
            self._space.release(array)

    def _make_room(self) -> None:
        space, table = self._space, self._table
        space.make_room()
        if 2 * self._rows_used >= len(table):
            larger = space.zeros((4 if len(table) < SLICE_ROWS else 2) * len(table), 2)
            for start in range(0, len(table), SLICE_ROWS):
                space.require_time()
                copy_rows(table, larger, start, start + SLICE_ROWS)
            space.release(table)
            self._table = larger
