"""The search over known cards: best first, by the network, for ways to the next unseen card.

A *leaf* is a won state, or one in which a card is about to turn. `nodes` has a row for each state
met: the `State`, then the columns named below. `scores` has a row of log-odds for each.
"""

from math import exp
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from tallydeck.coaches.expert.klondike.network import Network, log_odds
from tallydeck.coaches.expert.klondike.states import (
    FIELDS,
    TURN,
    Array,
    State,
    after,
    forced_step,
    is_won,
    load,
    offered,
    shuffles,
    signed,
    steps,
    store,
    with_home,
)
from tallydeck.kernels.compiling import kernel
from tallydeck.kernels.intrinsics.bits import SCATTER, count, lowest, scatter
from tallydeck.solvers.klondike.masks import Cards, and_higher

PARENT, STEP, SLOT = FIELDS, FIELDS + 1, FIELDS + 2
SCORE = 0  # the network's
WAITING = 1  # the same until the node is expanded, and LOST for a leaf
ELSEWHERE = 2  # the best score among its children that another node reached first
WON, LOST = 30.0, -30.0

HOMES, CAME_FROM = 0, 1
MOST_HOMES = 14**4


class Tree(NamedTuple):
    nodes: Array
    scores: NDArray[np.float64]
    slots: NDArray[np.int32]  # a hash table of nodes, never cleared: a node confirms its own slot
    homes: Array  # see `list_homes`
    listed: NDArray[np.bool_]  # by foundation heights; all false between calls


def tree_for(capacity: int) -> Tree:
    return Tree(
        np.empty((capacity, SLOT + 1), np.int64),
        np.empty((capacity, 3)),
        np.zeros(4 << capacity.bit_length(), np.int32),
        np.empty((MOST_HOMES, 2), np.int64),
        np.zeros(MOST_HOMES, np.bool_),
    )


@kernel
def chance(score: float) -> float:
    return 0.0 if score <= LOST else 1.0 if score >= WON else 1 / (1 + exp(-score))


@kernel
def is_leaf(state: State) -> bool:
    return state.turning != 0 or is_won(state)


@kernel
def score_of(network: Network, notes: Array, state: State) -> float:
    if is_won(state):
        return WON
    return min(max(log_odds(network, notes, state), LOST + 1), WON - 1)


@kernel
def _heights(home: Cards) -> int:
    index = 0
    for ace in range(4):
        index = 14 * index + count(home & and_higher(1 << ace))
    return index


@kernel
def list_homes(tree: Tree, state: State) -> int:
    """List the foundations that shuffles can reach, nearest first, and say how many there are."""
    homes, listed = tree.homes, tree.listed
    homes[0, HOMES] = state.home
    listed[_heights(state.home)] = True
    done, size = 0, 1
    while done < size:
        cards = shuffles(with_home(state, homes[done, HOMES]))
        while cards:
            home = homes[done, HOMES] ^ cards & -cards
            cards &= cards - 1
            if not listed[_heights(home)]:
                listed[_heights(home)] = True
                homes[size, HOMES], homes[size, CAME_FROM] = home, done
                size += 1
        done += 1
    for at in range(size):
        listed[_heights(homes[at, HOMES])] = False
    return size


@kernel
def _find(tree: Tree, size: int, state: State) -> tuple[int, int]:
    """The state's slot, and its node or else `size`."""
    mixed = state.home * SCATTER + state.stock
    mixed = scatter(mixed) + state.tops + (state.waste << 52)
    slot = scatter(mixed) >> 32 & len(tree.slots) - 1
    while True:
        node = signed(tree.slots[slot])
        if node >= size or tree.nodes[node, SLOT] != slot:
            return slot, size
        if load(tree.nodes, node) == state:
            return slot, node
        slot = slot + 1 & len(tree.slots) - 1


@kernel
def _add(
    tree: Tree, size: int, network: Network, notes: Array, state: State, parent: int, step: int
) -> int:
    """Add a node unless its state is there already or the tree is full. Give the new size."""
    nodes, scores = tree.nodes, tree.scores
    slot, node = _find(tree, size, state)
    if node == len(nodes):
        return size
    if node < size:
        if nodes[node, PARENT] != parent:
            scores[parent, ELSEWHERE] = max(scores[parent, ELSEWHERE], scores[node, SCORE])
        return size
    store(nodes, node, state)
    nodes[node, PARENT], nodes[node, STEP], nodes[node, SLOT] = parent, step, slot
    tree.slots[slot] = node
    scores[node, SCORE] = score_of(network, notes, state)
    scores[node, WAITING] = LOST if is_leaf(state) else scores[node, SCORE]
    scores[node, ELSEWHERE] = LOST
    return size + 1


@kernel
def _expand(tree: Tree, size: int, network: Network, notes: Array, node: int) -> int:
    state = load(tree.nodes, node)
    tree.scores[node, WAITING] = LOST
    in_reach = offered(notes, state)
    step = forced_step(notes, state, in_reach)
    if step >= 0:
        return _add(tree, size, network, notes, after(notes, state, step), node, step)
    for at in range(list_homes(tree, state)):
        shuffled = with_home(state, tree.homes[at, HOMES])
        for kind in range(4):
            cards = steps(shuffled, in_reach, kind)
            while cards:
                step = kind << 6 | lowest(cards)
                cards &= cards - 1
                size = _add(tree, size, network, notes, after(notes, shuffled, step), node, step)
    if state.unturned:
        size = _add(tree, size, network, notes, after(notes, state, TURN), node, signed(TURN))
    return size


@kernel
def search(
    tree: Tree, network: Network, notes: Array, root: State, budget: int, margin: float
) -> tuple[int, int]:
    """Grow a tree, and give its size and its best node: -1 if no leaf can be reached.

    The search ends when no waiting node comes within `margin` of the best leaf, or with `budget`
    nodes. Without a leaf it goes on until the tree is full, and gives the best waiting node.
    """
    scores = tree.scores
    size = _add(tree, signed(0), network, notes, root, signed(-1), signed(-1))
    best, best_score, checked = -1, LOST, 0
    while True:
        for node in range(checked, size):
            if scores[node, WAITING] == LOST and scores[node, SCORE] > best_score:
                best, best_score = node, scores[node, SCORE]
        checked, waiting = size, 0
        for node in range(size):
            if scores[node, WAITING] > scores[waiting, WAITING]:
                waiting = node
        hope = scores[waiting, WAITING]
        if hope == LOST or best_score == WON:
            return size, best
        if best >= 0 and (size >= budget or hope + margin < best_score):
            return size, best
        if size == len(scores):
            return size, best if best >= 0 else waiting
        size = _expand(tree, size, network, notes, waiting)
