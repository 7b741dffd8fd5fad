"""Choosing a plan: the steps from a state to the next unseen card.

A plan depends only on the seed and on what shuffles, hops and whole passes leave unchanged. Each
move then brings its first step nearer, so asking afresh after every move cannot loop.
"""

from functools import cache, cached_property
from importlib.resources import files
from statistics import fmean
from typing import NamedTuple

import numpy as np

from tallydeck.coaches.expert.klondike.network import Network, network_with
from tallydeck.coaches.expert.klondike.searching import (
    CAME_FROM,
    HOMES,
    PARENT,
    SCORE,
    STEP,
    Tree,
    chance,
    search,
    tree_for,
)
from tallydeck.coaches.expert.klondike.states import FIELDS, FROM_STOCK, Array, State, cursor
from tallydeck.coaches.expert.klondike.weighing import fullest, nearest_start, outlook, prospect
from tallydeck.kernels.intrinsics.vectors import Rows, blank_rows
from tallydeck.solvers.klondike.masks import Cards
from tallydeck.solvers.klondike.states import UNLIMITED

WEIGHTS = files(__package__) / "weights.npz"
NO_STEP = -1  # in a plan of shuffles alone, which fill the foundations of a lost game
MOST_NODES, MOST_SIDE_NODES = 3000, 160
STOCK_SAMPLES, SAMPLE_NODES = 96, 24


class Effort(NamedTuple):
    nodes: int  # for the search from the position itself
    margin: float  # in log-odds: how far behind the best leaf that search goes on looking
    heats: tuple[tuple[int, float, int], ...]
    """For each heat: how many leaves run, how far behind in chance, and the nodes for each card."""


EFFORT = Effort(1500, 0.8, ((12, 0.06, 0), (5, 0.03, 40)))
STEP_COST = 0.0002
"""In chance. Of plans that are about as good, the shortest is the easiest to follow."""


class Plan(NamedTuple):
    steps: tuple[tuple[int, State], ...]  # each with the state that it leads to
    chance: float


@cache
def shipped_weights(name: str) -> Rows:
    with WEIGHTS.open("rb") as file:
        stored = np.load(file)[name]
    weights = blank_rows(len(stored))
    weights[:] = stored
    return weights


def is_leafing(state: State) -> bool:
    """Whether the stock has unseen cards that it costs no chance to look at."""
    return state.unturned > 0 and state.turnovers == UNLIMITED


class Planner:
    """The working arrays of one coach, made when first needed, and the plans made so far."""

    def __init__(self, seed: int) -> None:
        self._seed = seed % (1 << 32)
        self._plans: dict[tuple[State, bytes], Plan] = {}

    @cached_property
    def _tree(self) -> Tree:
        return tree_for(MOST_NODES)

    @cached_property
    def _side_tree(self) -> Tree:
        return tree_for(MOST_SIDE_NODES)

    def plan(self, notes: Array, state: State) -> Plan:
        """The best plan. It has no steps while leafing, or while a card is about to turn."""
        root = fullest(self._tree, state)
        key = root, notes.tobytes()
        if key not in self._plans:
            self._plans[key] = self._plan_from(notes.copy(), root)
        return self._plans[key]

    def most_home(self, state: State) -> int:
        """How many cards shuffles alone can have on the foundations."""
        return fullest(self._tree, state).home.bit_count()

    def shuffles_before(self, notes: Array, state: State, step: int, goal: State) -> list[Cards]:
        """The foundations after each of the fewest shuffles that let the step reach the goal."""
        at, homes = nearest_start(self._tree, notes, state, step, goal), []
        while at:
            homes.append(int(self._tree.homes[at, HOMES]))
            at = self._tree.homes[at, CAME_FROM]
        return homes[::-1]

    def _plan_from(self, notes: Array, root: State) -> Plan:
        usual = root.draw == 3 and root.turnovers == UNLIMITED
        network = network_with(shipped_weights("usual" if usual else "other"))
        if is_leafing(root):
            return Plan((), self._over_stock_orders(network, notes, root))
        if root.turning:
            return Plan((), self._outlook(network, notes, root, EFFORT.heats[-1][-1]))
        size, best = search(self._tree, network, notes, root, EFFORT.nodes, EFFORT.margin)
        if best < 0:
            return Plan(self._last_progress(size), 0.0)
        if not self._state(best).turning:
            return Plan(self._steps_to(best), chance(self._tree.scores[best, SCORE]))
        best, its_chance = self._run_heats(network, notes, size)
        return Plan(self._steps_to(best), its_chance)

    def _run_heats(self, network: Network, notes: Array, size: int) -> tuple[int, float]:
        """Look ever harder at ever fewer leaves."""
        leaves = np.flatnonzero(self._tree.nodes[:size, FIELDS - 1]).tolist()
        chances = {leaf: chance(self._tree.scores[leaf, SCORE]) for leaf in leaves}
        lengths = self._lengths(size)

        def merit(leaf: int) -> float:
            return chances[leaf] - STEP_COST * lengths[leaf]

        for runners, behind, budget in EFFORT.heats:
            leaders = sorted(chances, key=merit, reverse=True)[:runners]
            chances = {
                leaf: self._outlook(network, notes, self._state(leaf), budget)
                for leaf in leaders
                if merit(leaf) >= merit(leaders[0]) - behind
            }
        best = max(chances, key=merit)
        return best, chances[best]

    def _lengths(self, size: int) -> list[int]:
        """How many steps lead to each node."""
        lengths = [0]
        for parent in self._tree.nodes[1:size, PARENT].tolist():
            lengths.append(lengths[parent] + 1)
        return lengths

    def _outlook(self, network: Network, notes: Array, leaf: State, budget: int) -> float:
        return outlook(self._side_tree, network, notes, leaf, budget, self._seed)

    def _over_stock_orders(self, network: Network, notes: Array, state: State) -> float:
        """The mean prospect over orders of the unseen stock: the same orders for every move."""
        unseen = [card for card in range(52) if state.unseen >> card & 1]
        random = np.random.default_rng([self._seed, state.unseen])
        prospects = []
        for _ in range(STOCK_SAMPLES):
            known = _with_stock(notes, state, random.permutation(unseen)[: state.unturned].tolist())
            prospects.append(prospect(self._side_tree, network, notes, known, SAMPLE_NODES))
        return fmean(prospects)

    def _last_progress(self, size: int) -> tuple[tuple[int, State], ...]:
        """In a lost game, the way to the most cards home, and then to the fewest in the stock."""

        def progress(node: int) -> tuple[int, int]:
            state = self._state(node)
            return state.home.bit_count(), -state.stock.bit_count()

        return self._steps_to(max(range(size), key=progress)) or ((NO_STEP, self._state(0)),)

    def _steps_to(self, node: int) -> tuple[tuple[int, State], ...]:
        steps = []
        while node:
            steps.append((int(self._tree.nodes[node, STEP]), self._state(node)))
            node = self._tree.nodes[node, PARENT]
        return tuple(reversed(steps))

    def _state(self, node: int) -> State:
        return State(*self._tree.nodes[node, :FIELDS].tolist())


def _with_stock(notes: Array, state: State, unturned: list[int]) -> State:
    """The state if these were known to be the rest of the stock. It writes their notes."""
    stock, waste, turning = state.stock, state.waste, state.turning
    for card in unturned:
        notes[card] = stock
        stock |= 1 << card
    if turning == FROM_STOCK:
        waste, turning = waste + min(state.draw, len(unturned)), 0
    waste = cursor(state.draw, stock.bit_count(), waste, state.turnovers)
    unseen = state.unseen & ~stock
    return state._replace(unseen=unseen, stock=stock, waste=waste, unturned=0, turning=turning)
