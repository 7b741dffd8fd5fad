"""The search over known cards: best first, by the network, for ways to the next unseen card.

A *leaf* is a won state, or one in which a card is about to turn. `nodes` has a row for each state
met: the `State`, then the columns named below. `scores` has a row of scores for each.

`search` is made of `plant`, `rate`, `most_hopeful` and `expand`, which training also uses, so as to
ask the network about many trees at once.
"""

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
    awaited,
    forced_step,
    is_won,
    load,
    offered,
    shuffles,
    signed,
    steps,
    stock_can_wait,
    store,
    with_home,
)
from tallydeck.coaches.expert.klondike.worth import LOST, WON, as_score, in_hand, score_from
from tallydeck.kernels.compiling import kernel
from tallydeck.kernels.intrinsics.bits import SCATTER, count, lowest, scatter
from tallydeck.solvers.klondike.masks import Cards, and_higher

PARENT, STEP, SLOT = FIELDS, FIELDS + 1, FIELDS + 2
SCORE = 0  # the network's
WAITING = 1  # the same until the node is expanded, and LOST for a leaf
ELSEWHERE = 2  # the best of stopping there, and of its children that another node reached first

NEEDED_STEPS, EVERY_STEP = np.False_, np.True_  # For plain literals, Numba would compile twice.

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
def is_leaf(state: State) -> bool:
    return state.turning != 0 or is_won(state)


@kernel
def score_of(network: Network, notes: Array, state: State) -> float:
    return score_from(state, 0.0 if is_won(state) else log_odds(network, notes, state))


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
    mixed = (state.home + (state.banked + state.turnovers << 52)) * SCATTER + state.stock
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
def _add(tree: Tree, size: int, state: State, parent: int, step: int) -> int:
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
    return size + 1


@kernel
def plant(tree: Tree, root: State) -> int:
    return _add(tree, signed(0), root, signed(-1), signed(-1))


@kernel
def rate(tree: Tree, node: int, score: float, best: int) -> int:
    """Give a new node its score. `best` is the best leaf so far, or -1: give the best now."""
    state, scores = load(tree.nodes, node), tree.scores
    scores[node, SCORE], scores[node, ELSEWHERE] = score, as_score(in_hand(state))
    scores[node, WAITING] = LOST if is_leaf(state) else score
    return node if is_leaf(state) and (best < 0 or score > scores[best, SCORE]) else best


@kernel
def most_hopeful(tree: Tree, size: int, best: int, budget: int, margin: float) -> int:
    """The best waiting node, or -1 if none is worth expanding.

    That is when none comes within `margin` of the best leaf, or there is a leaf and `budget` nodes.
    """
    scores, waiting = tree.scores, 0
    if best >= 0 and (size >= budget or scores[best, SCORE] == WON):
        return -1
    for node in range(size):
        if scores[node, WAITING] > scores[waiting, WAITING]:
            waiting = node
    hope = scores[waiting, WAITING]
    return -1 if hope == LOST or (best >= 0 and hope + margin < scores[best, SCORE]) else waiting


@kernel
def expand(tree: Tree, size: int, notes: Array, node: int, every_step: np.bool_) -> int:
    """Add the node's children, still to be rated, and give the new size.

    Unless `every_step` is wanted, a step that could as well be made later is left out.
    """
    state = load(tree.nodes, node)
    tree.scores[node, WAITING] = LOST
    in_reach = offered(notes, state)
    step = forced_step(notes, state, in_reach)
    if step >= 0:
        return _add(tree, size, after(notes, state, step), node, step)
    for at in range(list_homes(tree, state)):
        shuffled = with_home(state, tree.homes[at, HOMES])
        for kind in range(4):
            cards = steps(shuffled, in_reach, kind)
            if cards and stock_can_wait(state) and not every_step:
                cards &= awaited(shuffled, kind)
            while cards:
                step = kind << 6 | lowest(cards)
                cards &= cards - 1
                size = _add(tree, size, after(notes, shuffled, step), node, step)
    if state.unturned:
        size = _add(tree, size, after(notes, state, signed(TURN)), node, signed(TURN))
    return size


@kernel
def search(
    tree: Tree,
    network: Network,
    notes: Array,
    root: State,
    budget: int,
    margin: float,
    every_step: np.bool_,
) -> tuple[int, int]:
    """Grow a tree, and give its size and its best node: -1 if no leaf can be reached.

    Without a leaf it goes on until the tree is full, and gives the best waiting node.
    """
    rated, size, best = 0, plant(tree, root), signed(-1)
    while True:
        for node in range(rated, size):
            best = rate(tree, node, score_of(network, notes, load(tree.nodes, node)), best)
        waiting = most_hopeful(tree, size, best, budget, margin)
        if waiting < 0 or size == len(tree.nodes):
            return size, best if best >= 0 else waiting
        rated, size = size, expand(tree, size, notes, waiting, every_step)


@kernel
def best_stop(tree: Tree, size: int) -> tuple[int, float]:
    """The first of the nodes that have the most in hand, and how much that is."""
    best, most = 0, 0.0
    for node in range(size):
        if in_hand(load(tree.nodes, node)) > most:
            best, most = node, in_hand(load(tree.nodes, node))
    return best, most
