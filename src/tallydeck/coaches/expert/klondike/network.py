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
from tallydeck.coaches.expert.klondike.lanes import (
    WIDTH,
    Lanes,
    Rows,
    blank_rows,
    filled,
    gated,
    put,
    row,
    spread,
    total,
)
from tallydeck.coaches.expert.klondike.states import Array, State
from tallydeck.kernels.compiling import kernel

ROUNDS = 4
SELF, TWIN, PARENTS, CHILDREN, LOWER, HIGHER, EARLIER, LATER, EVERY, BIAS, MAP = range(11)
ROUND_ROWS = MAP + WIDTH

GROUPS = 4
GROUP_OF_STATUS = (0, 0, 0, 1, 2, 2, 3, 3)
SUM_SCALE = 0.125
HEAD = FEATURES + ROUNDS * ROUND_ROWS
HALF_ROWS = GROUPS * WIDTH + 2  # the hidden layer has two halves: their map, bias and output rows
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
def rectified(lanes: Lanes) -> Lanes:
    return gated(lanes, lanes)


@kernel
def _embed(weights: Rows, facts: Facts, sheet: Rows, first: int) -> None:
    whole = every = filled(0)
    for feature in range(WHOLE_FEATURES):
        whole = whole + row(weights, facts[WHOLE, feature])
    for at in range(first, END):
        card = whole
        for feature in range(CARD_FEATURES):
            card = card + row(weights, facts[at, feature])
        put(sheet, at, rectified(card))
        every = every + rectified(card)
    put(sheet, WHOLE, every * filled(SUM_SCALE))


@kernel
def _blend(weights: Rows, rule: int, facts: Facts, sheet: Rows, cards: int, first: int) -> None:
    for at in range(first - MARGIN, first):
        put(sheet, cards + at, filled(0))
    shared = row(weights, rule + BIAS) + row(weights, rule + EVERY) * row(sheet, cards + WHOLE)
    for twins in range(first, END, 2):
        parents = row(sheet, cards + twins + 4) + row(sheet, cards + twins + 5)
        children = row(sheet, cards + twins - 4) + row(sheet, cards + twins - 3)
        of_class = shared + row(weights, rule + PARENTS) * parents
        of_class = of_class + row(weights, rule + CHILDREN) * children
        for at in range(twins, twins + 2):
            blend = of_class + row(weights, rule + SELF) * row(sheet, cards + at)
            blend = blend + row(weights, rule + TWIN) * row(sheet, cards + (at ^ 1))
            blend = blend + row(weights, rule + LOWER) * row(sheet, cards + (at - 4 ^ 2))
            blend = blend + row(weights, rule + HIGHER) * row(sheet, cards + (at + 4 ^ 2))
            blend = blend + row(weights, rule + EARLIER) * row(sheet, cards + facts[at, PREVIOUS])
            blend = blend + row(weights, rule + LATER) * row(sheet, cards + facts[at, NEXT])
            put(sheet, cards + LAYER + at, rectified(blend))


@kernel
def map_rank(weights: Rows, start: int, sheet: Rows, at: int) -> tuple[Lanes, Lanes, Lanes, Lanes]:
    """Four rows of the sheet times a square matrix. Four at once keep the multipliers busy."""
    one = two = three = four = filled(0)
    for lane in range(WIDTH):
        line = row(weights, start + lane)
        one = one + line * spread(sheet, at, lane)
        two = two + line * spread(sheet, at + 1, lane)
        three = three + line * spread(sheet, at + 2, lane)
        four = four + line * spread(sheet, at + 3, lane)
    return one, two, three, four


@kernel
def _add_mapped(weights: Rows, start: int, sheet: Rows, cards: int, first: int) -> None:
    every = filled(0)
    for rank in range(cards + first, cards + END, 4):
        changes = map_rank(weights, start, sheet, rank + LAYER)
        for suit in range(4):
            card = rectified(row(sheet, rank + suit) + changes[suit])
            put(sheet, rank + suit + 2 * LAYER, card)
            every = every + card
    put(sheet, cards + 2 * LAYER + WHOLE, every * filled(SUM_SCALE))


@kernel
def _conclude(weights: Rows, facts: Facts, sheet: Rows, first: int) -> float:
    for group in range(GROUPS):
        put(sheet, POOLED + group, filled(0))
    for at in range(first, END):
        group = POOLED + GROUP_OF_STATUS[facts[at, STATUS]]
        put(sheet, group, row(sheet, group) + row(sheet, LAST + at) * filled(SUM_SCALE))
    bias = HEAD + GROUPS * WIDTH
    left, right = row(weights, bias), row(weights, bias + HALF_ROWS)
    for line in range(GROUPS * WIDTH):
        value = spread(sheet, POOLED, line)
        left = left + value * row(weights, HEAD + line)
        right = right + value * row(weights, HEAD + HALF_ROWS + line)
    put(sheet, HIDDEN, rectified(left))
    put(sheet, HIDDEN + 1, rectified(right))
    output = rectified(left) * row(weights, bias + 1)
    return total(output + rectified(right) * row(weights, bias + 1 + HALF_ROWS))
