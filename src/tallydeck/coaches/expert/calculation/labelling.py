"""Finding plans for a table that comes without any, such as one that a person made.

A depth-first search labels the piles from the bottom up, which is the game run backwards from the
Kings. Taking a slot gives up the later ones of its foundation, which unseen cards must then fill.
"""

from typing import Any

import numpy as np

from tallydeck.cards import KING
from tallydeck.coaches.expert.calculation.judge import Judge
from tallydeck.coaches.expert.calculation.plans import (
    EVERY_SLOT,
    FOUNDATION_OF,
    FOUNDATIONS,
    LATER,
    MOST_PILES,
    SLOTS,
    TOPS,
    Plan,
    build,
    clear,
    park,
    swap,
)
from tallydeck.coaches.expert.calculation.pools import ANY_PLAY, DRAFT, Pool, empty, improve, offer
from tallydeck.kernels.compiling import kernel
from tallydeck.kernels.intrinsics.bits import count, lowest, scramble
from tallydeck.kernels.intrinsics.memory import copy

_MEMORY = 1 << 15
_PATIENCE = 4000  # steps, before the search starts again in another order
_CLIMB = 40  # rounds of swapping labels, at most

Maze = Any
MAZE = np.dtype(
    [
        ("ranks", "i8", (MOST_PILES, SLOTS + 1)),
        ("built", "i8"),
        ("labelled", "i8", MOST_PILES),
        ("unlabelled", "i8", KING + 1),
        ("free", "i8", SLOTS + 1),
        ("tried", "i8", SLOTS + 1),
        ("choices", "i8", SLOTS),
        ("dead", "i8", _MEMORY),
    ]
)
"""The table is `built` and `ranks`: each pile from the bottom, then zeros.

`labelled` counts cards by pile, and `unlabelled` by rank. Each depth of the search has the
slots still `free`, the ways `tried` (a bit for each pile and foundation) and the choice made
(`pile * 64 + slot`). `dead` remembers states that have no way on.
"""


@kernel
def _state(maze: Maze, depth: int) -> int:
    key = scramble(maze.free[depth] + 1)
    for pile in range(MOST_PILES):
        key += maze.labelled[pile] << 8 * pile
    return scramble(key) | 1


@kernel
def _is_dead(maze: Maze, depth: int) -> bool:
    key = _state(maze, depth)
    return bool(maze.dead[key >> 40 & _MEMORY - 1] == key)


@kernel
def _next_choice(judge: Judge, maze: Maze, depth: int, salt: int) -> int:
    """The untried choice that gives up fewest slots, give or take some noise; or -1."""
    free, reserved = maze.free[depth], 0
    for rank in range(1, KING + 1):
        slots = judge.of_rank[rank]
        reserved |= slots * (count(free & slots) == maze.unlabelled[rank])
    choice, cheapest = -1, 1 << 30
    for pile in range(MOST_PILES):
        slots = free & judge.of_rank[maze.ranks[pile, maze.labelled[pile]]]
        while slots:
            slot = lowest(slots)
            slots &= slots - 1
            tried = maze.tried[depth] >> FOUNDATIONS * pile + FOUNDATION_OF[slot] & 1
            if not tried and LATER[slot] & free & reserved == 0:
                noise = scramble(salt + (depth * 64 + slot) * 64 + pile) >> 40 & 63
                cost = 16 * count(LATER[slot] & free) + noise
                if cost < cheapest:
                    choice, cheapest = pile * 64 + slot, cost
    return choice


@kernel
def _take(maze: Maze, depth: int, choice: int) -> None:
    pile, slot = divmod(choice, 64)
    maze.tried[depth] |= 1 << FOUNDATIONS * pile + FOUNDATION_OF[slot]
    maze.choices[depth], maze.tried[depth + 1] = choice, 0
    maze.free[depth + 1] = maze.free[depth] & ~LATER[slot] & ~(1 << slot)
    maze.unlabelled[maze.ranks[pile, maze.labelled[pile]]] -= 1
    maze.labelled[pile] += 1


@kernel
def _take_back(maze: Maze, depth: int) -> None:
    pile = maze.choices[depth] // 64
    maze.labelled[pile] -= 1
    maze.unlabelled[maze.ranks[pile, maze.labelled[pile]]] += 1


@kernel
def _enter(maze: Maze) -> int:
    """Go back to the start, and return the number of waste cards."""
    cards = 0
    for rank in range(KING + 1):
        maze.unlabelled[rank] = 0
    for pile in range(MOST_PILES):
        maze.labelled[pile] = level = 0
        while maze.ranks[pile, level]:
            maze.unlabelled[maze.ranks[pile, level]] += 1
            level += 1
        cards += level
    maze.free[0], maze.tried[0] = EVERY_SLOT & ~maze.built, 0
    return cards


@kernel
def find_plan(judge: Judge, maze: Maze, plan: Plan, salt: int) -> bool:
    """Make `plan` a sound plan for the table, if one turns up in a limited search."""
    cards, depth = _enter(maze), 0
    for _ in range(_PATIENCE):
        if depth == cards:
            clear(plan, maze.built)
            for step in range(cards):
                park(plan, maze.choices[step] % 64, maze.choices[step] // 64)
            return True
        choice = -1 if _is_dead(maze, depth) else _next_choice(judge, maze, depth, salt)
        if choice >= 0:
            _take(maze, depth, choice)
            depth += 1
            continue
        key = _state(maze, depth)
        maze.dead[key >> 40 & _MEMORY - 1] = key
        if depth == 0:
            break
        depth -= 1
        _take_back(maze, depth)
    return False


@kernel
def gather(judge: Judge, maze: Maze, pool: Pool, hill: Pool, tries: int, seed: int) -> None:
    """Add to the pool the summits reached by swapping labels from so many fresh plans."""
    for attempt in range(tries):
        if find_plan(judge, maze, hill.plans[DRAFT], scramble(seed + attempt)):
            empty(hill)
            offer(judge, hill, hill.plans[DRAFT])
            improve(judge, hill, ANY_PLAY, _CLIMB, 1e-4)
            offer(judge, pool, hill.plans[hill.best])


@kernel
def follow(judge: Judge, beam: Pool, pool: Pool, rank: int, source: int, target: int) -> None:
    """Offer the beam's plans as they stand after a move, relabelled where the move demands it.

    The card comes from pile `source`, or from the stock if that is negative. It goes to slot
    `target`, or to a waste pile if that is `TOPS + pile`.
    """
    draft = pool.plans[DRAFT]
    for index in range(beam.size):
        plan = beam.plans[index]
        slots = plan.open & judge.of_rank[rank] if source < 0 else 1 << plan.under[TOPS + source]
        while slots:
            copy(draft, plan)
            draft.play = 0
            _move(draft, lowest(slots), source, target)
            offer(judge, pool, draft)
            slots &= slots - 1


@kernel
def _move(plan: Plan, slot: int, source: int, target: int) -> None:
    if target >= TOPS:
        park(plan, slot, target - TOPS)
        return
    swap(plan, slot, target)
    if source >= 0:
        plan.under[TOPS + source] = plan.under[target]
    build(plan, target)
