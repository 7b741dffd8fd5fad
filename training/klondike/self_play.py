"""Games against chance, and the targets that they give the network.

No deal exists: each card is drawn from the unseen ones at the moment when it turns.

A state's target is its TD(lambda) return with the luck taken out. At each turned card, the
network's value for the card that came is swapped for its mean over every card that might have.
That leaves the expectation alone and removes most of the noise.
"""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from tallydeck.coaches.expert.klondike.network import Network
from tallydeck.coaches.expert.klondike.searching import (
    ELSEWHERE,
    LOST,
    PARENT,
    SCORE,
    WAITING,
    Tree,
    chance,
    is_leaf,
    score_of,
    search,
)
from tallydeck.coaches.expert.klondike.states import (
    FIELDS,
    Array,
    State,
    is_won,
    load,
    nth_card,
    revealed,
    store,
)
from tallydeck.kernels.compiling import kernel
from tallydeck.kernels.intrinsics.bits import count, lowest
from tallydeck.solvers.klondike.masks import EVERY_CARD
from tallydeck.solvers.klondike.states import COLUMNS, STOCK_SIZE, UNLIMITED

LAMBDA = 0.6
EXPLORING = 0.03
MARGIN = 0.1
MOST_TURNS = 100
LUCK = 1 << 30


class Examples(NamedTuple):
    """A ring of examples. A row is a `State` and then its notes."""

    rows: Array
    targets: NDArray[np.float64]
    written: Array  # one number: how many there have ever been


def examples_for(capacity: int) -> Examples:
    rows = np.zeros((capacity, FIELDS + 52), np.int64)
    return Examples(rows, np.zeros(capacity), np.zeros(1, np.int64))


@kernel
def seed_kernels(seed: int) -> None:
    np.random.seed(seed)


@kernel
def _keep(examples: Examples, notes: Array, state: State, target: float) -> None:
    if is_won(state):
        return
    at = examples.written[0] % len(examples.rows)
    store(examples.rows, at, state)
    for card in range(52):
        examples.rows[at, FIELDS + card] = notes[card]
    examples.targets[at] = target
    examples.written[0] += 1


@kernel
def _any_card(cards: int) -> int:
    return nth_card(cards, np.random.randint(0, count(cards)))


@kernel
def _opening(notes: Array, draw: int, turnovers: int) -> State:
    """With unlimited passes the player has leafed through the stock."""
    unseen, stock, tops = EVERY_CARD, 0, 0
    for _ in range(STOCK_SIZE if turnovers == UNLIMITED else 0):
        card = _any_card(unseen)
        notes[card] = stock
        unseen, stock = unseen ^ 1 << card, stock | 1 << card
    unturned = STOCK_SIZE - count(stock)
    state = State(0, unseen, stock, tops, 0, turnovers, unturned, draw, 0)
    for depth in range(1, COLUMNS + 1):
        state = State(0, state.unseen, stock, state.tops, 0, turnovers, unturned, draw, depth)
        state = revealed(notes, state, _any_card(state.unseen), np.random.randint(0, LUCK))
    return state


@kernel
def _mean_outcome(network: Network, notes: Array, leaf: State) -> float:
    summed, rest = 0.0, leaf.unseen
    while rest:
        outcome = revealed(notes, leaf, lowest(rest), np.random.randint(0, LUCK))
        summed += chance(score_of(network, notes, outcome))
        rest &= rest - 1
    return summed / count(leaf.unseen)


@kernel
def _rival_leaf(tree: Tree, size: int, best: int, noise: float) -> int:
    """Another state that is about to turn a card, most likely a good one; or -1."""
    rival, rival_score = -1, -np.inf
    for node in range(size):
        if node != best and load(tree.nodes, node).turning:
            score = tree.scores[node, SCORE] + noise * np.random.standard_normal()
            if score > rival_score:
                rival, rival_score = node, score
    return rival


@kernel
def _keep_side_lines(examples: Examples, tree: Tree, size: int, notes: Array) -> None:
    """Keep two expanded nodes, each with the best score found beneath it."""
    nodes, scores = tree.nodes, tree.scores
    expanded = np.empty(size, np.int64)
    found = 0
    for node in range(size - 1, 0, -1):
        score = scores[node, SCORE]
        if scores[node, WAITING] == LOST and not is_leaf(load(nodes, node)):
            score = scores[node, ELSEWHERE]
            expanded[found] = node
            found += 1
        parent = nodes[node, PARENT]
        scores[parent, ELSEWHERE] = max(scores[parent, ELSEWHERE], score)
    for _ in range(min(found, 2) if size < len(nodes) else 0):
        node = expanded[np.random.randint(0, found)]
        _keep(examples, notes, load(nodes, node), chance(scores[node, ELSEWHERE]))


@kernel
def play(
    examples: Examples, tree: Tree, network: Network, draw: int, turnovers: int, budget: int
) -> float:
    """Play one game and keep its examples. Give 1 for a win or 0, less the luck of the cards."""
    notes = np.zeros((MOST_TURNS + 1, 52), np.int64)
    roots, leaves = (
        np.empty((MOST_TURNS, FIELDS), np.int64),
        np.empty((MOST_TURNS, FIELDS), np.int64),
    )
    searched, luck, trust = np.zeros(MOST_TURNS), np.zeros(MOST_TURNS), np.zeros(MOST_TURNS)
    state, turn = _opening(notes[0], draw, turnovers), 0
    while True:
        known = notes[turn]
        size, best = search(tree, network, known, state, budget, MARGIN)
        store(roots, turn, state)
        searched[turn] = chance(tree.scores[best, SCORE]) if best >= 0 else 0.0
        _keep_side_lines(examples, tree, size, known)
        if best < 0 or is_won(load(tree.nodes, best)):
            break
        exploring = np.random.random() < EXPLORING
        rival = _rival_leaf(tree, size, best, 2.0 if exploring else 0.3)
        trust[turn] = LAMBDA
        if rival >= 0 and exploring:
            best, trust[turn] = rival, 0.0
        elif rival >= 0:
            other = load(tree.nodes, rival)
            _keep(examples, known, other, _mean_outcome(network, known, other))
        state = load(tree.nodes, best)
        store(leaves, turn, state)
        notes[turn + 1] = known
        if state.turning:
            expected = _mean_outcome(network, known, state)
            card = _any_card(state.unseen)
            state = revealed(notes[turn + 1], state, card, np.random.randint(0, LUCK))
            luck[turn] = chance(score_of(network, notes[turn + 1], state)) - expected
        turn += 1
    target = searched[turn]
    _keep(examples, notes[turn], state, target)
    for earlier in range(turn - 1, -1, -1):
        target -= luck[earlier]
        _keep(examples, notes[earlier], load(leaves, earlier), target)
        target = searched[earlier] + trust[earlier] * (target - searched[earlier])
        _keep(examples, notes[earlier], load(roots, earlier), target)
    return float((best >= 0) - luck.sum())
