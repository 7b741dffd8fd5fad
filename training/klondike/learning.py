"""A stage of training: rounds of self-play, each followed by steps on recent examples."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from tallydeck.coaches.expert.klondike import network as layout
from tallydeck.coaches.expert.klondike.features import FEATURES
from tallydeck.coaches.expert.klondike.network import Network, network_with
from tallydeck.coaches.expert.klondike.searching import tree_for
from tallydeck.coaches.expert.klondike.states import FIELDS, load
from tallydeck.kernels.compiling import kernel
from tallydeck.kernels.intrinsics.vectors import LANES, Rows, blank_rows
from training.klondike.gradients import adam_step, add_slopes, transpose_maps
from training.klondike.self_play import Examples, examples_for, play, seed_kernels

GAMES_A_ROUND = 100
BATCH = 128
RECENT_EXAMPLES = 100_000
WARM_UP_ROUNDS = 20


@dataclass(frozen=True, slots=True)
class Stage:
    rules: tuple[tuple[int, int], ...]  # the draw and the turnovers, played in turn
    games: int
    rates: tuple[float, float]  # of learning, at the start and the end
    budget: int  # nodes for each search
    reuse: float  # how often an example is learned from, on average
    seed: int


class Progress(NamedTuple):
    games: int
    won_share: float
    error: float  # root mean square, in chances


class Optimiser(NamedTuple):
    slopes: Rows
    means: Rows
    squares: Rows
    transposed: Rows
    blame: Rows


def first_weights(seed: int) -> Rows:
    random = np.random.default_rng(seed)
    weights = blank_rows(layout.WEIGHT_ROWS)
    weights[:] = random.normal(0, 0.08, weights.shape)
    for rule in range(FEATURES, layout.HEAD, layout.ROUND_ROWS):
        weights[rule : rule + layout.EVERY] *= 4
    return weights


def train(weights: Rows, stage: Stage) -> Iterator[Progress]:
    """Change the weights in place, reporting after each round."""
    seed_kernels(stage.seed)
    network, tree = network_with(weights), tree_for(4 * stage.budget)
    examples = examples_for(RECENT_EXAMPLES)
    sizes = (*[len(weights)] * 3, layout.ROUNDS * LANES, layout.SHEET_ROWS)
    optimiser = Optimiser(*map(blank_rows, sizes))
    rounds = stage.games // GAMES_A_ROUND
    for done, rate in enumerate(np.linspace(*stage.rates, rounds)):
        before, wins = examples.written[0], 0.0
        for game in range(GAMES_A_ROUND):
            draw, turnovers = stage.rules[game % len(stage.rules)]
            wins += play(examples, tree, network, draw, turnovers, stage.budget)
        batches = int(stage.reuse * (examples.written[0] - before) / BATCH)
        warmth = min(1, (done + 1) / WARM_UP_ROUNDS)
        error = _learn(network, optimiser, examples, batches, warmth * rate)
        yield Progress((done + 1) * GAMES_A_ROUND, wins / GAMES_A_ROUND, error)


@kernel
def _learn(
    network: Network, optimiser: Optimiser, examples: Examples, batches: int, rate: float
) -> float:
    slopes, means, squares, transposed, blame = optimiser
    squared = 0.0
    for _ in range(batches):
        transpose_maps(network.weights, transposed)
        for _ in range(BATCH):
            at = np.random.randint(0, min(examples.written[0], len(examples.rows)))
            notes, state = examples.rows[at, FIELDS:], load(examples.rows, at)
            target = examples.targets[at]
            squared += add_slopes(network, notes, state, target, transposed, blame, slopes) ** 2
        adam_step(network.weights, slopes, means, squares, rate)
    return float((squared / (batches * BATCH)) ** 0.5)
