"""Backpropagation through the value network, and the Adam step.

`slopes` is laid out as the weights are, and `blame` as the network's sheet is.
"""

from math import exp, sqrt

import numpy as np

from tallydeck.coaches.expert.klondike.features import (
    CARD_FEATURES,
    END,
    FEATURES,
    MARGIN,
    NEXT,
    PREVIOUS,
    STATUS,
    WHOLE,
    WHOLE_FEATURES,
    Facts,
)
from tallydeck.coaches.expert.klondike.lanes import (
    WIDTH,
    Lanes,
    Rows,
    filled,
    gated,
    put,
    row,
    spread,
    total,
)
from tallydeck.coaches.expert.klondike.network import (
    BIAS,
    CHILDREN,
    EARLIER,
    EVERY,
    GROUP_OF_STATUS,
    GROUPS,
    HALF_ROWS,
    HEAD,
    HIDDEN,
    HIGHER,
    LAST,
    LATER,
    LAYER,
    LOWER,
    MAP,
    PARENTS,
    POOLED,
    ROUND_ROWS,
    ROUNDS,
    SELF,
    SUM_SCALE,
    TWIN,
    Network,
    log_odds,
    map_rank,
)
from tallydeck.coaches.expert.klondike.states import Array, State, signed
from tallydeck.kernels.compiling import kernel
from tallydeck.solvers.klondike.masks import KINGS, lowest

MOMENTUM, MEMORY, DECAY = 0.9, 0.998, 0.01


@kernel
def transpose_maps(weights: Rows, transposed: Rows) -> None:
    for number in range(ROUNDS):
        start = FEATURES + number * ROUND_ROWS + MAP
        for line in range(WIDTH):
            for lane in range(WIDTH):
                transposed[number * WIDTH + lane, line] = weights[start + line, lane]


@kernel
def add_slopes(
    network: Network,
    notes: Array,
    state: State,
    target: float,
    transposed: Rows,
    blame: Rows,
    slopes: Rows,
) -> float:
    """Add the gradient of the cross-entropy for one state, and give the error in its chance."""
    weights, facts, sheet = network
    error = 1 / (1 + exp(-log_odds(network, notes, state))) - target
    first = MARGIN + (lowest(~state.home | KINGS) & ~3)
    _through_head(network, error, blame, slopes, first)
    for number in range(ROUNDS - 1, -1, -1):
        rule, cards = FEATURES + number * ROUND_ROWS, 2 * number * LAYER
        _through_map(transposed, number, sheet, blame, slopes, first)
        _blend_slopes(rule, facts, sheet, blame, slopes, cards, first)
        _through_blend(weights, rule, facts, sheet, blame, cards, first)
    whole = filled(0)
    for at in range(first, END):
        whole = whole + row(blame, at)
        for feature in range(CARD_FEATURES):
            _gain(slopes, signed(facts[at, feature]), row(blame, at))
    for feature in range(WHOLE_FEATURES):
        _gain(slopes, signed(facts[WHOLE, feature]), whole)
    return error


@kernel
def _gain(rows: Rows, at: int, lanes: Lanes) -> None:
    put(rows, at, row(rows, at) + lanes)


@kernel
def _through_head(network: Network, error: float, blame: Rows, slopes: Rows, first: int) -> None:
    weights, facts, sheet = network
    for half in range(2):
        bias, hidden = HEAD + half * HALF_ROWS + GROUPS * WIDTH, row(sheet, HIDDEN + half)
        put(blame, HIDDEN + half, gated(filled(error) * row(weights, bias + 1), hidden))
        _gain(slopes, bias + 1, filled(error) * hidden)
        _gain(slopes, bias, row(blame, HIDDEN + half))
    left, right = row(blame, HIDDEN), row(blame, HIDDEN + 1)
    for line in range(GROUPS * WIDTH):
        _gain(slopes, HEAD + line, left * spread(sheet, POOLED, line))
        _gain(slopes, HEAD + HALF_ROWS + line, right * spread(sheet, POOLED, line))
        both = left * row(weights, HEAD + line) + right * row(weights, HEAD + HALF_ROWS + line)
        blame[POOLED + line // WIDTH, line % WIDTH] = total(both) * SUM_SCALE
    for at in range(first, END):
        group = row(blame, POOLED + GROUP_OF_STATUS[facts[at, STATUS]])
        put(blame, LAST + at, gated(group, row(sheet, LAST + at)))


@kernel
def _through_map(
    transposed: Rows, number: int, sheet: Rows, blame: Rows, slopes: Rows, first: int
) -> None:
    start, blends = FEATURES + number * ROUND_ROWS + MAP, (2 * number + 1) * LAYER
    for at in range(blends + first - MARGIN, blends + first):
        put(blame, at, filled(0))
    for rank in range(blends + first, blends + END, 4):
        mapped = map_rank(transposed, number * WIDTH, blame, rank + LAYER)
        for suit in range(4):
            put(blame, rank + suit, gated(mapped[suit], row(sheet, rank + suit)))
    for lane in range(0, WIDTH, 4):
        one = two = three = four = filled(0)
        for at in range(blends + first, blends + END):
            later = row(blame, at + LAYER)
            one = one + later * spread(sheet, at, lane)
            two = two + later * spread(sheet, at, lane + 1)
            three = three + later * spread(sheet, at, lane + 2)
            four = four + later * spread(sheet, at, lane + 3)
        for offset, lanes in enumerate((one, two, three, four)):
            _gain(slopes, start + lane + offset, lanes)


@kernel
def _blend_slopes(
    rule: int, facts: Facts, sheet: Rows, blame: Rows, slopes: Rows, cards: int, first: int
) -> None:
    own = twin = parents = children = lower = higher = earlier = later = bias = filled(0)
    for at in range(first, END):
        blend, twins = row(blame, cards + LAYER + at), cards + (at & ~1)
        own = own + blend * row(sheet, cards + at)
        twin = twin + blend * row(sheet, cards + (at ^ 1))
        parents = parents + blend * (row(sheet, twins + 4) + row(sheet, twins + 5))
        children = children + blend * (row(sheet, twins - 4) + row(sheet, twins - 3))
        lower = lower + blend * row(sheet, cards + (at - 4 ^ 2))
        higher = higher + blend * row(sheet, cards + (at + 4 ^ 2))
        earlier = earlier + blend * row(sheet, cards + facts[at, PREVIOUS])
        later = later + blend * row(sheet, cards + facts[at, NEXT])
        bias = bias + blend
    for offset, lanes in enumerate((own, twin, parents, children, lower, higher, earlier, later)):
        _gain(slopes, rule + offset, lanes)
    _gain(slopes, rule + EVERY, bias * row(sheet, cards + WHOLE))
    _gain(slopes, rule + BIAS, bias)
    put(blame, cards + LAYER + WHOLE, bias)


@kernel
def _through_blend(
    weights: Rows, rule: int, facts: Facts, sheet: Rows, blame: Rows, cards: int, first: int
) -> None:
    blends = cards + LAYER
    shared = row(blame, blends + WHOLE) * row(weights, rule + EVERY) * filled(SUM_SCALE)
    for at in range(first, END):
        twins = blends + (at & ~1)
        card = shared + row(blame, blends + LAYER + at)
        card = card + row(weights, rule + SELF) * row(blame, blends + at)
        card = card + row(weights, rule + TWIN) * row(blame, blends + (at ^ 1))
        card = card + row(weights, rule + PARENTS) * (row(blame, twins - 4) + row(blame, twins - 3))
        card = card + row(weights, rule + CHILDREN) * (
            row(blame, twins + 4) + row(blame, twins + 5)
        )
        card = card + row(weights, rule + LOWER) * row(blame, blends + (at + 4 ^ 2))
        card = card + row(weights, rule + HIGHER) * row(blame, blends + (at - 4 ^ 2))
        card = card + row(weights, rule + EARLIER) * row(blame, blends + facts[at, NEXT])
        card = card + row(weights, rule + LATER) * row(blame, blends + facts[at, PREVIOUS])
        put(blame, cards + at, gated(card, row(sheet, cards + at)))


@kernel
def adam_step(weights: Rows, slopes: Rows, means: Rows, squares: Rows, rate: float) -> None:
    """Move the weights and clear the slopes. The small constants keep denormal numbers away."""
    real = np.float32
    values, slope, mean, square = weights.ravel(), slopes.ravel(), means.ravel(), squares.ravel()
    for at in range(len(values)):
        mean[at] = real(MOMENTUM) * mean[at] + real(1 - MOMENTUM) * slope[at] + real(1e-20)
        square[at] = real(MEMORY) * square[at] + real(1 - MEMORY) * slope[at] ** 2 + real(1e-10)
        values[at] -= real(rate) * (mean[at] / sqrt(square[at]) + real(DECAY) * values[at])
        slope[at] = 0
