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
)
from tallydeck.coaches.expert.klondike.states import Array, State, signed
from tallydeck.kernels.compiling import kernel
from tallydeck.kernels.intrinsics.bits import lowest
from tallydeck.kernels.intrinsics.vectors import (
    LANES,
    Rows,
    Vector,
    four_products,
    load,
    spread,
    spread_from,
    store,
    total,
    where_positive,
)
from tallydeck.solvers.klondike.masks import KINGS

MOMENTUM, MEMORY, DECAY = 0.9, 0.998, 0.01


@kernel
def transpose_maps(weights: Rows, transposed: Rows) -> None:
    for number in range(ROUNDS):
        start = FEATURES + number * ROUND_ROWS + MAP
        for line in range(LANES):
            for lane in range(LANES):
                transposed[number * LANES + lane, line] = weights[start + line, lane]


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
    whole = spread(0)
    for at in range(first, END):
        whole = whole + load(blame, at)
        for feature in range(CARD_FEATURES):
            _gain(slopes, signed(facts[at, feature]), load(blame, at))
    for feature in range(WHOLE_FEATURES):
        _gain(slopes, signed(facts[WHOLE, feature]), whole)
    return error


@kernel
def _gain(rows: Rows, at: int, lanes: Vector) -> None:
    store(rows, at, load(rows, at) + lanes)


@kernel
def _through_head(network: Network, error: float, blame: Rows, slopes: Rows, first: int) -> None:
    weights, facts, sheet = network
    for half in range(2):
        bias, hidden = HEAD + half * HALF_ROWS + GROUPS * LANES, load(sheet, HIDDEN + half)
        store(blame, HIDDEN + half, where_positive(hidden, spread(error) * load(weights, bias + 1)))
        _gain(slopes, bias + 1, spread(error) * hidden)
        _gain(slopes, bias, load(blame, HIDDEN + half))
    left, right = load(blame, HIDDEN), load(blame, HIDDEN + 1)
    for line in range(GROUPS * LANES):
        _gain(slopes, HEAD + line, left * spread_from(sheet, POOLED, line))
        _gain(slopes, HEAD + HALF_ROWS + line, right * spread_from(sheet, POOLED, line))
        both = left * load(weights, HEAD + line) + right * load(weights, HEAD + HALF_ROWS + line)
        blame[POOLED + line // LANES, line % LANES] = total(both) * SUM_SCALE
    for at in range(first, END):
        group = load(blame, POOLED + GROUP_OF_STATUS[facts[at, STATUS]])
        store(blame, LAST + at, where_positive(load(sheet, LAST + at), group))


@kernel
def _through_map(
    transposed: Rows, number: int, sheet: Rows, blame: Rows, slopes: Rows, first: int
) -> None:
    start, blends = FEATURES + number * ROUND_ROWS + MAP, (2 * number + 1) * LAYER
    for at in range(blends + first - MARGIN, blends + first):
        store(blame, at, spread(0))
    for rank in range(blends + first, blends + END, 4):
        mapped = four_products(blame, rank + LAYER, transposed, number * LANES)
        for suit in range(4):
            store(blame, rank + suit, where_positive(load(sheet, rank + suit), mapped[suit]))
    for lane in range(0, LANES, 4):
        one = two = three = four = spread(0)
        for at in range(blends + first, blends + END):
            later = load(blame, at + LAYER)
            one = one + later * spread_from(sheet, at, lane)
            two = two + later * spread_from(sheet, at, lane + 1)
            three = three + later * spread_from(sheet, at, lane + 2)
            four = four + later * spread_from(sheet, at, lane + 3)
        for offset, lanes in enumerate((one, two, three, four)):
            _gain(slopes, start + lane + offset, lanes)


@kernel
def _blend_slopes(
    rule: int, facts: Facts, sheet: Rows, blame: Rows, slopes: Rows, cards: int, first: int
) -> None:
    own = twin = parents = children = lower = higher = earlier = later = bias = spread(0)
    for at in range(first, END):
        blend, twins = load(blame, cards + LAYER + at), cards + (at & ~1)
        own = own + blend * load(sheet, cards + at)
        twin = twin + blend * load(sheet, cards + (at ^ 1))
        parents = parents + blend * (load(sheet, twins + 4) + load(sheet, twins + 5))
        children = children + blend * (load(sheet, twins - 4) + load(sheet, twins - 3))
        lower = lower + blend * load(sheet, cards + (at - 4 ^ 2))
        higher = higher + blend * load(sheet, cards + (at + 4 ^ 2))
        earlier = earlier + blend * load(sheet, cards + facts[at, PREVIOUS])
        later = later + blend * load(sheet, cards + facts[at, NEXT])
        bias = bias + blend
    for offset, lanes in enumerate((own, twin, parents, children, lower, higher, earlier, later)):
        _gain(slopes, rule + offset, lanes)
    _gain(slopes, rule + EVERY, bias * load(sheet, cards + WHOLE))
    _gain(slopes, rule + BIAS, bias)
    store(blame, cards + LAYER + WHOLE, bias)


@kernel
def _through_blend(
    weights: Rows, rule: int, facts: Facts, sheet: Rows, blame: Rows, cards: int, first: int
) -> None:
    blends = cards + LAYER
    shared = load(blame, blends + WHOLE) * load(weights, rule + EVERY) * spread(SUM_SCALE)
    for at in range(first, END):
        twins = blends + (at & ~1)
        card = shared + load(blame, blends + LAYER + at)
        card = card + load(weights, rule + SELF) * load(blame, blends + at)
        card = card + load(weights, rule + TWIN) * load(blame, blends + (at ^ 1))
        card = card + load(weights, rule + PARENTS) * (
            load(blame, twins - 4) + load(blame, twins - 3)
        )
        card = card + load(weights, rule + CHILDREN) * (
            load(blame, twins + 4) + load(blame, twins + 5)
        )
        card = card + load(weights, rule + LOWER) * load(blame, blends + (at + 4 ^ 2))
        card = card + load(weights, rule + HIGHER) * load(blame, blends + (at - 4 ^ 2))
        card = card + load(weights, rule + EARLIER) * load(blame, blends + facts[at, NEXT])
        card = card + load(weights, rule + LATER) * load(blame, blends + facts[at, PREVIOUS])
        store(blame, cards + at, where_positive(load(sheet, cards + at), card))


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
