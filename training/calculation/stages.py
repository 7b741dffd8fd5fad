"""The course of training: one network for all the rules, then a copy for the usual ones."""

from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from tallydeck.coaches.expert.calculation.judge import new_judge
from tallydeck.coaches.expert.calculation.pools import POOL
from tallydeck.coaches.expert.calculation.turns import Effort
from tallydeck.kernels.intrinsics.memory import records
from training.calculation.gradients import LEARNER, first_weights
from training.calculation.practice import REPLAY, Regime, practise, seed_kernels

ROUND = 2000  # games


@dataclass(frozen=True, slots=True)
class Stage:
    network: str
    start: str | None  # the network to start from
    seed: int
    rounds: int
    rates: tuple[float, float]  # the first and the last
    mix: dict[tuple[int, bool], float]  # the share of games, by piles and must_play
    starters: float  # the share of games that have them
    regime: Regime


_HASTY = Effort(least=1, most=8, hope=-0.1, rounds=1, slack=0.01, rescues=2)
_FREE = {1: 0.02, 2: 0.08, 3: 0.45, 4: 0.2, 5: 0.02, 6: 0.01}
_FORCED = {1: 0.01, 2: 0.02, 3: 0.07, 4: 0.09, 5: 0.02, 6: 0.01}
_EVERY_RULE = {(piles, False): share for piles, share in _FREE.items()} | {
    (piles, True): share for piles, share in _FORCED.items()
}
_USUAL = {(3, False): 0.35, (4, False): 0.65}

STAGES = (
    Stage("general", None, 1, 110, (2e-3, 5e-5), _EVERY_RULE, 0.5, Regime(_HASTY, 0.7, 0.02, 4)),
    Stage("usual", "general", 2, 70, (6e-4, 1e-5), _USUAL, 0.3, Regime(_HASTY, 0.7, 0.03, 3)),
)


def train(
    stage: Stage, start: NDArray[np.float16] | None
) -> Iterator[tuple[float, NDArray[np.float16]]]:
    """After each round of games, the share won and the weights."""
    random = np.random.default_rng(stage.seed)
    seed_kernels(stage.seed)
    judge = new_judge(first_weights(random) if start is None else start, 1, False)
    beam, pool = records(POOL, 2)
    tools = judge, records(LEARNER, 1)[0], records(REPLAY, 1)[0], beam, pool
    # A first round without study fills the replay.
    practise(*tools, _games(stage, random), 0.0, stage.regime._replace(repeats=0))
    for rate in np.linspace(*stage.rates, stage.rounds):
        won = practise(*tools, _games(stage, random), rate, stage.regime)
        yield won, judge["weights"].astype(np.float16)


def _games(stage: Stage, random: np.random.Generator) -> NDArray[np.int64]:
    rules = random.choice(list(stage.mix), ROUND, p=list(stage.mix.values()))
    return np.column_stack([rules[:, 0], random.random(ROUND) < stage.starters, rules[:, 1]])
