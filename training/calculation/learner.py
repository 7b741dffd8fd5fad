"""Learning from a batch: Adam, down the cross-entropy of the network's chances."""

from typing import Any, NamedTuple

import jax
import jax.numpy as jnp
import optax
from numpy.typing import ArrayLike

from training.calculation.batches import Batch
from training.calculation.network import log_odds

_ADAM = optax.scale_by_adam(b1=0.9, b2=0.998, eps=1e-4)
_SPECK = 1e-15  # keeps the moments of unused rows out of the subnormal numbers, which are slow


class Learner(NamedTuple):
    weights: jax.Array
    moments: Any  # Adam's


def new_learner(weights: ArrayLike) -> Learner:
    table = jnp.asarray(weights, jnp.float32)
    return Learner(table, _ADAM.init(table))


def loss(weights: jax.Array, batch: Batch) -> jax.Array:
    losses = optax.sigmoid_binary_cross_entropy(log_odds(weights, batch), batch.targets)
    return jnp.sum(losses, where=batch.is_filled)


@jax.jit
def study(learner: Learner, batch: Batch, rate: float) -> Learner:
    gradient = jax.grad(loss)(learner.weights, batch)
    step, moments = _ADAM.update(gradient + _SPECK, learner.moments)
    return Learner(learner.weights - rate * step, moments)
