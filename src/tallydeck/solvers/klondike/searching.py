"""Running the kernels within a budget."""

from functools import partial
from math import prod

import numpy as np

from tallydeck.games.klondike import Klondike, KlondikePosition
from tallydeck.kernels.budget import Budget
from tallydeck.solvers.finding import Finding
from tallydeck.solvers.klondike import relaxed, walk
from tallydeck.solvers.klondike.spelling import spell
from tallydeck.solvers.klondike.states import Array, anchorings, encode
from tallydeck.solvers.klondike.visited import copy_rows

PLAIN_STATES = 300
"""About half of all deals are settled this soon, and for them the relaxed game costs more."""

SLICE_STATES = 8192
SLICE_ROWS = 1 << 16


class _Spent(Exception):
    """The budget allows no more."""


def search(
    game: Klondike, position: KlondikePosition, budget: Budget, *, plain_states: int = PLAIN_STATES
) -> Finding:
    """Decide whether the position can be won by a player who knows every card.

    The relaxed game joins in after `plain_states` states.
    """
    run = _Run(game, position, budget)
    try:
        outcome = run.walk_until(plain_states)
        if outcome == walk.PAUSED:
            run.restart_relaxed(anchorings(position))
            outcome = run.walk_until(1 << 62)
    except (_Spent, MemoryError):
        return Finding("unknown", run.states)
    if outcome == walk.LOST:
        return Finding("unwinnable", run.states)
    line = run.path[: run.tally[walk.DEPTH], walk.MOVE].tolist()
    return Finding("winnable", run.states, partial(spell, game, position, line))


class _Run:
    """The arrays of one search."""

    def __init__(self, game: Klondike, position: KlondikePosition, budget: Budget) -> None:
        self.budget = budget
        self.deal, first = encode(game, position)
        self.tally = np.zeros(walk.TALLY_SIZE, np.int64)
        self.path = np.empty((256, walk.PATH_WIDTH), np.int64)
        self.path[0, : len(first)] = first
        self.table = np.zeros((1024, 2), np.int64)
        self.memo = np.empty(0, np.int64)
        self.agenda = np.empty((0, relaxed.AGENDA_WIDTH), np.int64)

    @property
    def states(self) -> int:
        return int(self.tally[walk.STATES])

    def walk_until(self, limit: int) -> int:
        self._require_memory(0)
        outcome = walk.PAUSED
        while outcome == walk.PAUSED and (states := self.states) < limit:
            self._require_time()
            self._make_room()
            stop = min(limit, states + SLICE_STATES, self.budget.states or limit)
            outcome = walk.walk(
                self.deal, self.path, self.table, self.memo, self.agenda, self.tally, stop
            )
        return outcome

    def restart_relaxed(self, anchorings: int) -> None:
        self.tally[walk.DEPTH] = self.tally[walk.ROWS_USED] = 0
        self.table = self._zeros(4096, 2)
        self.agenda = self._zeros(relaxed.AGENDA_ROWS, relaxed.AGENDA_WIDTH)
        heads = relaxed.HEADS + 2 * anchorings
        self.memo = self._zeros(heads + 16384)
        self.memo[relaxed.USED] = heads

    def _make_room(self) -> None:
        if self.tally[walk.DEPTH] + 1 >= len(self.path):
            self.path = self._doubled(self.path)
        if len(self.memo) and self.memo[relaxed.USED] + relaxed.MEMO_MARGIN > len(self.memo):
            self.memo = self._doubled(self.memo)
        if 2 * self.tally[walk.ROWS_USED] >= len(self.table):
            larger = self._zeros((4 if len(self.table) < SLICE_ROWS else 2) * len(self.table), 2)
            for start in range(0, len(self.table), SLICE_ROWS):
                self._require_time()
                copy_rows(self.table, larger, start, start + SLICE_ROWS)
            self.table = larger

    def _doubled(self, array: Array) -> Array:
        larger = self._zeros(2 * len(array), *array.shape[1:])
        larger[: len(array)] = array
        return larger

    def _zeros(self, *shape: int) -> Array:
        self._require_memory(8 * prod(shape))
        return np.zeros(shape, np.int64)

    def _require_memory(self, more: int) -> None:
        held = self.path.nbytes + self.table.nbytes + self.memo.nbytes + self.agenda.nbytes
        if held + more > self.budget.memory:
            raise _Spent

    def _require_time(self) -> None:
        if self.budget.is_spent(self.states):
            raise _Spent
