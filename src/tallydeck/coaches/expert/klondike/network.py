"""The value network: from a described state to the log-odds that `worth` reads.

Each card starts as the sum of its features' rows. In each *round* it takes a lane-by-lane blend of
its neighbours (twin, parents, children, the cards before and after it in its suit and in the stock,
and the sum of all cards) and adds a linear map of that blend. The cards are then summed in four
groups by status, and one hidden layer gives the result.

`weights` has a row for each feature, then `ROUND_ROWS` for each round, then the hidden layer.
`sheet` has a row for each card, laid out as `facts` is, then one for each blend, then the groups.
`training.klondike.model` is the same network.
"""

from typing import NamedTuple

import numpy as np

from tallydeck.coaches.expert.klondike.features import (
    CARD_FEATURES,
    END,
    FACTS_SHAPE,
    FEATURES,
    MARGIN,
    ORDER,
    STATUS,
    WHOLE,
    WHOLE_FEATURES,
    Facts,
    describe,
)
from tallydeck.coaches.expert.klondike.states import Array, State
from tallydeck.kernels.compiling import kernel
from tallydeck.kernels.intrinsics.vectors import (
    LANES,
    Rows,
    blank_rows,
    four_products,
    load,
    rectified,
    spread,
    spread_from,
    store,
    total,
)

ROUNDS = 4
SELF, TWIN, PARENTS, CHILDREN, LOWER, HIGHER, EARLIER, LATER, EVERY, BIAS, MAP = range(11)
ROUND_ROWS = MAP + LANES

GROUPS = 4
GROUP_OF_STATUS = (0, 0, 0, 1, 2, 2, 3, 3)
SUM_SCALE = 0.125
HEAD = FEATURES + ROUNDS * ROUND_ROWS
HALF_ROWS = GROUPS * LANES + 2  # the hidden layer has two halves: their map, bias and output rows
WEIGHT_ROWS = HEAD + 2 * HALF_ROWS

BLENDS = WHOLE + 1  # the row `WHOLE` is the sum of the cards
POOLED = BLENDS + END


class Network(NamedTuple):
    weights: Rows
    facts: Facts
    sheet: Rows


def network_with(weights: Rows) -> Network:
    """A network for one thread. The weights may be shared."""
    return Network(weights, np.zeros(FACTS_SHAPE, np.uint16), blank_rows(POOLED + GROUPS))


@kernel
def log_odds(network: Network, notes: Array, state: State) -> float:
    return judged(network, describe(network.facts, notes, state))


@kernel
def judged(network: Network, first: int) -> float:
    """The log-odds of the state that the facts describe, from their first row that matters."""
    weights, facts, sheet = network
    _embed(weights, facts, sheet, first)
    for rule in range(FEATURES, HEAD, ROUND_ROWS):
        _blend(weights, rule, sheet, first)
        _blend_stock(weights, rule, facts, sheet)
        _add_mapped(weights, rule + MAP, sheet, first)
    return _conclude(weights, facts, sheet, first)


@kernel
def _embed(weights: Rows, facts: Facts, sheet: Rows, first: int) -> None:
    whole = every = spread(0)
    for feature in range(WHOLE_FEATURES):
        whole = whole + load(weights, facts[WHOLE, feature])
    for at in range(first - MARGIN, first):
        store(sheet, at, spread(0))
    for at in range(first, END):
        card = whole
        for feature in range(CARD_FEATURES):
            card = card + load(weights, facts[at, feature])
        store(sheet, at, rectified(card))
        every = every + rectified(card)
    store(sheet, WHOLE, every * spread(SUM_SCALE))


@kernel
def _blend(weights: Rows, rule: int, sheet: Rows, first: int) -> None:
    shared = load(weights, rule + BIAS) + load(weights, rule + EVERY) * load(sheet, WHOLE)
    for twins in range(first, END, 2):
        parents = load(sheet, twins + 4) + load(sheet, twins + 5)
        children = load(sheet, twins - 4) + load(sheet, twins - 3)
        of_class = shared + load(weights, rule + PARENTS) * parents
        of_class = of_class + load(weights, rule + CHILDREN) * children
        for at in range(twins, twins + 2):
            blend = of_class + load(weights, rule + SELF) * load(sheet, at)
            blend = blend + load(weights, rule + TWIN) * load(sheet, at ^ 1)
            blend = blend + load(weights, rule + LOWER) * load(sheet, at - 4 ^ 2)
            blend = blend + load(weights, rule + HIGHER) * load(sheet, at + 4 ^ 2)
            store(sheet, BLENDS + at, blend)


@kernel
def _blend_stock(weights: Rows, rule: int, facts: Facts, sheet: Rows) -> None:
    previous, place = END, 0
    while facts[ORDER, place] != END:
        at, following = facts[ORDER, place], facts[ORDER, place + 1]
        blend = load(sheet, BLENDS + at) + load(weights, rule + EARLIER) * load(sheet, previous)
        store(sheet, BLENDS + at, blend + load(weights, rule + LATER) * load(sheet, following))
        previous, place = at, place + 1


@kernel
def _add_mapped(weights: Rows, start: int, sheet: Rows, first: int) -> None:
    for row in range(BLENDS + first, BLENDS + END):
        store(sheet, row, rectified(load(sheet, row)))
    every = spread(0)
    for rank in range(first, END, 4):
        changes = four_products(sheet, BLENDS + rank, weights, start)
        for suit in range(4):
            card = rectified(load(sheet, rank + suit) + changes[suit])
            store(sheet, rank + suit, card)
            every = every + card
    store(sheet, WHOLE, every * spread(SUM_SCALE))


@kernel
def _conclude(weights: Rows, facts: Facts, sheet: Rows, first: int) -> float:
    for group in range(GROUPS):
        store(sheet, POOLED + group, spread(0))
    for at in range(first, END):
        group = POOLED + GROUP_OF_STATUS[facts[at, STATUS]]
        store(sheet, group, load(sheet, group) + load(sheet, at) * spread(SUM_SCALE))
    bias = HEAD + GROUPS * LANES
    left, right = load(weights, bias), load(weights, bias + HALF_ROWS)
    for line in range(GROUPS * LANES):
        value = spread_from(sheet, POOLED, line)
        left = left + value * load(weights, HEAD + line)
        right = right + value * load(weights, HEAD + HALF_ROWS + line)
    output = rectified(left) * load(weights, bias + 1)
    return total(output + rectified(right) * load(weights, bias + 1 + HALF_ROWS))
