"""The coach's network again, in JAX, so that it can be differentiated.

It reads the same table of weights as `tallydeck.coaches.expert.calculation.network`.
"""

import jax
import jax.numpy as jnp
import numpy as np
from jax.nn import relu
from numpy.typing import NDArray

from tallydeck.cards import KING
from tallydeck.coaches.expert.calculation import judge as rows
from tallydeck.coaches.expert.calculation.judge import GROUPS, KINDS, ROWS
from tallydeck.kernels.intrinsics.vectors import LANES
from training.calculation.batches import Batch


def first_weights(random: np.random.Generator) -> NDArray[np.float32]:
    weights = random.normal(0, 0.04, (ROWS, LANES))
    weights[rows.OUTPUT :] = random.normal(0, 0.12, (ROWS - rows.OUTPUT, LANES))
    return weights.astype(np.float32)


def log_odds(weights: jax.Array, batch: Batch) -> jax.Array:
    """For each plan of the batch, what the kernel `evaluate` gives before it clips."""
    table = jnp.pad(weights, ((0, 1), (0, 0)))

    def rows_at(numbers: jax.Array) -> jax.Array:
        return table.at[numbers].get(mode="promise_in_bounds")

    def summed(facts: jax.Array) -> jax.Array:
        # On a CPU, this is much faster than gathering every fact at once and then summing.
        first, *others = (rows_at(facts[..., fact]) for fact in range(facts.shape[-1]))
        return sum(others, first)

    def matrix(first: int, inputs: int = LANES) -> jax.Array:
        return weights[first : first + inputs]

    plans, slots = len(batch.targets), relu(summed(batch.slot_rows))
    sums = jnp.zeros((plans * GROUPS, LANES))
    for groups in batch.slot_groups:
        sums = sums.at[groups].add(slots, mode="promise_in_bounds")
    sums = sums.reshape(plans, GROUPS, LANES)
    ranks = sums[:, :KING] @ matrix(rows.RANK_MATRIX) + rows_at(batch.group_rows[:, :KING])
    foundations = sums[:, KING:] @ matrix(rows.FOUNDATION_MATRIX)
    foundations += rows_at(batch.group_rows[:, KING:])
    layers = ranks, foundations, summed(batch.pile_rows)
    summaries = jnp.hstack([relu(layer).sum(axis=1) for layer in layers])
    head = relu(summaries @ matrix(rows.HEAD_MATRICES, KINDS * LANES) + summed(batch.head_rows))
    last = relu(head @ matrix(rows.LAST_MATRIX) + weights[rows.LAST_BIAS])
    return last @ weights[rows.OUTPUT]
