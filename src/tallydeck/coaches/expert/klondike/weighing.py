"""Looking past the next unseen card, and finding the shuffles that a step needs."""

from tallydeck.coaches.expert.klondike.network import Network
from tallydeck.coaches.expert.klondike.searching import (
    HOMES,
    NEEDED_STEPS,
    SCORE,
    Tree,
    best_stop,
    list_homes,
    score_of,
    search,
)
from tallydeck.coaches.expert.klondike.states import (
    TURN,
    Array,
    State,
    after,
    offered,
    revealed,
    steps,
    with_home,
)
from tallydeck.coaches.expert.klondike.worth import worth_of
from tallydeck.kernels.compiling import kernel
from tallydeck.kernels.intrinsics.bits import SCATTER, count, lowest

MARGIN = 0.1


@kernel
def prospect(tree: Tree, network: Network, notes: Array, state: State, budget: int) -> float:
    """The best worth that a small search finds. With no budget, the network's own."""
    if not budget:
        return worth_of(score_of(network, notes, state))
    size, best = search(tree, network, notes, state, budget, MARGIN, NEEDED_STEPS)
    return max(worth_of(tree.scores[best, SCORE]) if best >= 0 else 0.0, best_stop(tree, size)[1])


@kernel
def outcome(notes: Array, leaf: State, card: int, seed: int) -> State:
    """The state if this card turns. The seed picks any that it covers."""
    return revealed(notes, leaf, card, (seed + card) * SCATTER >> 33 & (1 << 30) - 1)


@kernel
def outlook(
    tree: Tree, network: Network, notes: Array, leaf: State, budget: int, seed: int
) -> float:
    """The mean prospect over every card that might turn."""
    summed, rest = 0.0, leaf.unseen
    while rest:
        card = lowest(rest)
        rest &= rest - 1
        summed += prospect(tree, network, notes, outcome(notes, leaf, card, seed), budget)
    return summed / count(leaf.unseen)


@kernel
def fullest(tree: Tree, state: State) -> State:
    """The state with the most cards home that shuffles reach: the same from all along the way."""
    best = state.home
    for at in range(list_homes(tree, state)):
        home = tree.homes[at, HOMES]
        if (count(home), home) > (count(best), best):
            best = home
    return with_home(state, best)


@kernel
def nearest_start(tree: Tree, notes: Array, state: State, step: int, goal: State) -> int:
    """The first row of `list_homes` from which the step leads to the goal.

    With a step of -1, the row that is the goal.
    """
    in_reach = offered(notes, state)
    for at in range(list_homes(tree, state)):
        reached = with_home(state, tree.homes[at, HOMES])
        if step == TURN or (step >= 0 and steps(reached, in_reach, step >> 6) >> (step & 63) & 1):
            reached = after(notes, reached, step)
        if reached == goal:
            return at
    raise AssertionError("the search's step cannot be made")
