"""Choosing a plan: the steps from a state to the next unseen card.

A plan depends only on the seed and on what shuffles, hops and whole passes leave unchanged. Each
move then brings its first step nearer, so asking afresh after every move cannot loop.
"""

from functools import cached_property, partial
from statistics import fmean
from typing import NamedTuple

import numpy as np

from tallydeck.coaches.expert.klondike.goals import VEGAS, WIN
from tallydeck.coaches.expert.klondike.network import Network, network_with
from tallydeck.coaches.expert.klondike.searching import (
    CAME_FROM,
    EVERY_STEP,
    HOMES,
    NEEDED_STEPS,
    PARENT,
    SCORE,
    STEP,
    Tree,
    best_stop,
    search,
    tree_for,
)
from tallydeck.coaches.expert.klondike.shipped import shipped_weights
from tallydeck.coaches.expert.klondike.states import (
    FIELDS,
    FROM_STOCK,
    Array,
    State,
    cursor,
    stock_can_wait,
)
from tallydeck.coaches.expert.klondike.weighing import fullest, nearest_start, outlook, prospect
from tallydeck.coaches.expert.klondike.worth import worth_of
from tallydeck.solvers.klondike.masks import Cards
from tallydeck.solvers.klondike.states import UNLIMITED

NO_STEP = -1  # in a plan of shuffles alone, which fill the foundations before play stops
MOST_NODES, MOST_SIDE_NODES = 3000, 160
STOCK_SAMPLES, SAMPLE_NODES = 96, 24


class Effort(NamedTuple):
    nodes: int  # for the search from the position itself
    margin: float  # in log-odds: how far behind the best leaf that search goes on looking
    heats: tuple[tuple[int, float, int], ...]
    """For each heat: how many leaves run, how far behind in worth, and the nodes for each card."""


EFFORT = Effort(400, 0.5, ((8, 0.05, 0), (4, 0.03, 24)))
STEP_COST = 0.0002
"""In worth. Of plans that are about as good, the shortest is the easiest to follow."""


class Plan(NamedTuple):
    steps: tuple[tuple[int, State], ...]  # each with the state that it leads to
    worth: float  # for the goal WIN, the chance of winning

    @property
    def stops(self) -> bool:
        """Whether all that it does is to fill the foundations."""
        return [step for step, _ in self.steps] == [NO_STEP]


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
        network = network_with(shipped_weights(_network_name(root)))
        if is_leafing(root):
            return Plan((), self._over_stock_orders(network, notes, root))
        if root.turning:
            return Plan((), self._outlook(network, notes, root, EFFORT.heats[-1][-1]))
        grow = partial(search, self._tree, network, notes, root, EFFORT.nodes, EFFORT.margin)
        size, best = grow(NEEDED_STEPS)
        if best < 0 and root.goal == WIN:
            if stock_can_wait(root):
                size, _ = grow(EVERY_STEP)
            return self._stopping_at(self._last_progress(size), 0.0)
        worth = worth_of(self._tree.scores[best, SCORE]) if best >= 0 else 0.0
        if best >= 0 and self._state(best).turning:
            best, worth = self._run_heats(network, notes, size)
        stop, in_hand = best_stop(self._tree, size)
        if best < 0 or in_hand > worth + STEP_COST:
            return self._stopping_at(stop, in_hand)
        return Plan(self._steps_to(best), worth)

    def _stopping_at(self, node: int, worth: float) -> Plan:
        return Plan(self._steps_to(node) or ((NO_STEP, self._state(0)),), worth)

    def _run_heats(self, network: Network, notes: Array, size: int) -> tuple[int, float]:
        """Look ever harder at ever fewer leaves."""
        leaves = np.flatnonzero(self._tree.nodes[:size, FIELDS - 1]).tolist()
        worths = {leaf: worth_of(self._tree.scores[leaf, SCORE]) for leaf in leaves}
        lengths = self._lengths(size)

        def merit(leaf: int) -> float:
            return worths[leaf] - STEP_COST * lengths[leaf]

        for runners, behind, budget in EFFORT.heats:
            leaders = sorted(worths, key=merit, reverse=True)[:runners]
            worths = {
                leaf: self._outlook(network, notes, self._state(leaf), budget)
                for leaf in leaders
                if merit(leaf) >= merit(leaders[0]) - behind
            }
        best = max(worths, key=merit)
        return best, worths[best]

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

    def _last_progress(self, size: int) -> int:
        """In a lost game, the node with the most cards home, and then the fewest in the stock."""

        def progress(node: int) -> tuple[int, int]:
            state = self._state(node)
            return state.home.bit_count(), -state.stock.bit_count()

        return max(range(size), key=progress)

    def _steps_to(self, node: int) -> tuple[tuple[int, State], ...]:
        steps = []
        while node:
            steps.append((int(self._tree.nodes[node, STEP]), self._state(node)))
            node = self._tree.nodes[node, PARENT]
        return tuple(reversed(steps))

    def _state(self, node: int) -> State:
        return State(*self._tree.nodes[node, :FIELDS].tolist())


def _network_name(state: State) -> str:
    if state.goal != WIN:
        return "vegas" if state.goal == VEGAS else "standard"
    return f"draw-{state.draw}" if state.turnovers == UNLIMITED else "limited"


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
