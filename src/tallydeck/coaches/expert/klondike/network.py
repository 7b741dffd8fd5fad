"""The value network: from a described state to the log-odds of winning it.

Each card starts as the sum of its features' rows. In each *round* it takes a lane-by-lane blend of
its neighbours (twin, parents, children, the cards before and after it in its suit and in the stock,
and the sum of all cards) and adds a linear map of that blend. The cards are then summed in four
groups by status, and one hidden layer gives the result.

`weights` has a row for each feature, then `ROUND_ROWS` for each round, then the hidden layer.
`sheet` keeps every layer's values for training: `LAYER` rows for the cards before each round and
as many for their blends, laid out as `facts` is; then the last cards, the groups, the hidden layer.
"""

from typing import NamedTuple

import numpy as np

from tallydeck.coaches.expert.klondike.features import (
    CARD_FEATURES,
    END,
    FACTS_SHAPE,
    FEATURES,
    MARGIN,
    NEXT,
    PREVIOUS,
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

LAYER = WHOLE + 1  # its last row is the sum of its cards
LAST = 2 * ROUNDS * LAYER
POOLED = LAST + LAYER
HIDDEN = POOLED + GROUPS
SHEET_ROWS = HIDDEN + 2


class Network(NamedTuple):
    weights: Rows
    facts: Facts
    sheet: Rows


def network_with(weights: Rows) -> Network:
    """A network for one thread. The weights may be shared."""
    return Network(weights, np.zeros(FACTS_SHAPE, np.uint16), blank_rows(SHEET_ROWS))


@kernel
def log_odds(network: Network, notes: Array, state: State) -> float:
    weights, facts, sheet = network
    first = describe(facts, notes, state)
    _embed(weights, facts, sheet, first)
    for number in range(ROUNDS):
        rule, cards = FEATURES + number * ROUND_ROWS, 2 * number * LAYER
        _blend(weights, rule, facts, sheet, cards, first)
        _add_mapped(weights, rule + MAP, sheet, cards, first)
    return _conclude(weights, facts, sheet, first)


@kernel
def _embed(weights: Rows, facts: Facts, sheet: Rows, first: int) -> None:
    whole = every = spread(0)
    for feature in range(WHOLE_FEATURES):
        whole = whole + load(weights, facts[WHOLE, feature])
    for at in range(first, END):
        card = whole
        for feature in range(CARD_FEATURES):
            card = card + load(weights, facts[at, feature])
        store(sheet, at, rectified(card))
        every = every + rectified(card)
    store(sheet, WHOLE, every * spread(SUM_SCALE))


@kernel
def _blend(weights: Rows, rule: int, facts: Facts, sheet: Rows, cards: int, first: int) -> None:
    for at in range(first - MARGIN, first):
        store(sheet, cards + at, spread(0))
    shared = load(weights, rule + BIAS) + load(weights, rule + EVERY) * load(sheet, cards + WHOLE)
    for twins in range(first, END, 2):
        parents = load(sheet, cards + twins + 4) + load(sheet, cards + twins + 5)
        children = load(sheet, cards + twins - 4) + load(sheet, cards + twins - 3)
        of_class = shared + load(weights, rule + PARENTS) * parents
        of_class = of_class + load(weights, rule + CHILDREN) * children
        for at in range(twins, twins + 2):
            blend = of_class + load(weights, rule + SELF) * load(sheet, cards + at)
            blend = blend + load(weights, rule + TWIN) * load(sheet, cards + (at ^ 1))
            blend = blend + load(weights, rule + LOWER) * load(sheet, cards + (at - 4 ^ 2))
            blend = blend + load(weights, rule + HIGHER) * load(sheet, cards + (at + 4 ^ 2))
            blend = blend + load(weights, rule + EARLIER) * load(sheet, cards + facts[at, PREVIOUS])
            blend = blend + load(weights, rule + LATER) * load(sheet, cards + facts[at, NEXT])
            store(sheet, cards + LAYER + at, rectified(blend))


@kernel
def _add_mapped(weights: Rows, start: int, sheet: Rows, cards: int, first: int) -> None:
    every = spread(0)
    for rank in range(cards + first, cards + END, 4):
        changes = four_products(sheet, rank + LAYER, weights, start)
        for suit in range(4):
            card = rectified(load(sheet, rank + suit) + changes[suit])
            store(sheet, rank + suit + 2 * LAYER, card)
            every = every + card
    store(sheet, cards + 2 * LAYER + WHOLE, every * spread(SUM_SCALE))


@kernel
def _conclude(weights: Rows, facts: Facts, sheet: Rows, first: int) -> float:
    for group in range(GROUPS):
        store(sheet, POOLED + group, spread(0))
    for at in range(first, END):
        group = POOLED + GROUP_OF_STATUS[facts[at, STATUS]]
        store(sheet, group, load(sheet, group) + load(sheet, LAST + at) * spread(SUM_SCALE))
    bias = HEAD + GROUPS * LANES
    left, right = load(weights, bias), load(weights, bias + HALF_ROWS)
    for line in range(GROUPS * LANES):
        value = spread_from(sheet, POOLED, line)
        left = left + value * load(weights, HEAD + line)
        right = right + value * load(weights, HEAD + HALF_ROWS + line)
    store(sheet, HIDDEN, rectified(left))
    store(sheet, HIDDEN + 1, rectified(right))
    output = rectified(left) * load(weights, bias + 1)
    return total(output + rectified(right) * load(weights, bias + 1 + HALF_ROWS))
