"""The coach's network in JAX, for many states at once. It reads the same table of weights.

Arrays of cards are indexed by rank, colour, twin, state and lane.
"""

import jax
import jax.numpy as jnp
import numpy as np
from jax import Array
from jax.nn import relu
from numpy.typing import NDArray

from tallydeck.coaches.expert.klondike import network as rows
from tallydeck.coaches.expert.klondike.features import FEATURES, HOME, STATUS
from tallydeck.coaches.expert.klondike.network import HEAD, ROUND_ROWS, SUM_SCALE
from tallydeck.kernels.intrinsics.vectors import LANES
from tallydeck.solvers.klondike.states import STOCK_SIZE
from training.klondike.descriptions import OF_A_CARD, STOCK_AT, WHOLE_AT

_BY_SUIT = np.array([4 * rank + (suit ^ rank << 1 & 2) for rank in range(13) for suit in range(4)])
"""The kernels' number for each card, in the order that they have here."""


def first_weights(seed: int) -> NDArray[np.float32]:
    weights = np.random.default_rng(seed).normal(0, 0.08, (rows.WEIGHT_ROWS, LANES))
    for rule in range(FEATURES, HEAD, ROUND_ROWS):
        weights[rule : rule + rows.EVERY] *= 4
    return weights.astype(np.float32)


def log_odds(weights: Array, descriptions: Array) -> Array:
    numbers, states = descriptions.astype(jnp.int32).T, len(descriptions)
    facts = numbers[:STOCK_AT].reshape(52, OF_A_CARD, states)[_BY_SUIT]
    status = facts[:, STATUS]
    in_play = (status > HOME).reshape(13, 2, 2, states, 1).any(axis=(1, 2), keepdims=True) * 1.0
    is_there = numbers[STOCK_AT:WHOLE_AT] == _BY_SUIT[:, None, None]  # by card, place and state
    order = jnp.where(is_there.any(axis=0), is_there.argmax(axis=0), 52)
    places = jnp.where(is_there.any(axis=1), is_there.argmax(axis=1), STOCK_SIZE)

    table = weights[:FEATURES].at
    cards = table[numbers[WHOLE_AT:]].get(mode="promise_in_bounds").sum(axis=0)
    for feature in range(STATUS):
        cards = cards + table[facts[:, feature]].get(mode="promise_in_bounds")
    cards = relu(cards.reshape(13, 2, 2, states, LANES)) * in_play
    for rule in weights[FEATURES:HEAD].reshape(-1, ROUND_ROWS, LANES):
        blends = relu(_on_the_table(rule, cards) + _in_the_stock(rule, cards, order, places))
        cards = relu(cards + blends @ rule[rows.MAP :]) * in_play

    groups = jax.nn.one_hot(jnp.array(rows.GROUP_OF_STATUS)[status], rows.GROUPS)
    pooled = jnp.einsum("csg,csl->sgl", groups, cards.reshape(52, states, LANES))
    halves = weights[HEAD:].reshape(2, rows.HALF_ROWS, LANES)
    hidden = SUM_SCALE * pooled.reshape(states, -1) @ halves[:, :-2] + halves[:, -2:-1]
    return (relu(hidden) * halves[:, -1:]).sum(axis=(0, 2))


def _on_the_table(rule: Array, cards: Array) -> Array:
    # A card's twin, parents and children are found from sums, which spares reordering the cards.
    classes = cards[:, :, :1] + cards[:, :, 1:]
    ranks = classes[:, :1] + classes[:, 1:]
    others = ranks - classes
    shared = rule[rows.BIAS] + rule[rows.EVERY] * SUM_SCALE * ranks.sum(axis=0)
    own = (rule[rows.SELF] - rule[rows.TWIN]) * cards + rule[rows.TWIN] * classes
    from_below = _moved(rule[rows.LOWER] * cards + rule[rows.CHILDREN] * others, 1)
    from_above = _moved(rule[rows.HIGHER] * cards + rule[rows.PARENTS] * others, -1)
    return shared + own + from_below + from_above


def _in_the_stock(rule: Array, cards: Array, order: Array, places: Array) -> Array:
    stock = _picked(cards.reshape(52, -1, LANES), order)
    by_place = rule[rows.EARLIER] * _moved(stock, 1) + rule[rows.LATER] * _moved(stock, -1)
    return _picked(by_place, places).reshape(cards.shape)


def _moved(things: Array, by: int) -> Array:
    """Along the first axis, with zeros coming in. On a CPU a product is quicker than padding."""
    return jnp.tensordot(jnp.eye(len(things), k=-by), things, axes=1)


def _picked(cards: Array, numbers: Array) -> Array:
    """Each state's cards with these numbers, or zeros for a number past the last."""
    size, states, _ = cards.shape
    chosen = cards.reshape(-1, LANES).at[numbers % size * states + jnp.arange(states)]
    return chosen.get(mode="promise_in_bounds") * (numbers < size)[..., None].astype(cards.dtype)
