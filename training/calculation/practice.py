"""Self-play: the network plays quick games, and TD(λ) makes examples of their positions."""

from typing import Any, NamedTuple

import numpy as np

from tallydeck.cards import KING
from tallydeck.coaches.expert.calculation.judge import Judge
from tallydeck.coaches.expert.calculation.plans import SLOTS, clear
from tallydeck.coaches.expert.calculation.pools import Pool, best_value, empty, narrow, offer
from tallydeck.coaches.expert.calculation.turns import Effort, chance_of, take_turn
from tallydeck.kernels.compiling import kernel
from tallydeck.kernels.intrinsics.bits import count, lowest
from tallydeck.kernels.intrinsics.memory import copy

_WIDTH = 16
_STARTERS = sum(1 << slot for slot in range(0, SLOTS, KING))
_SETTLED = 7.5  # log-odds beyond which a game is often cut short, as it has little to teach


class Regime(NamedTuple):
    effort: Effort
    trace: float  # TD's λ
    straying: float  # how often a game that is going well takes a worse move


@kernel
def seed_kernels(seed: int) -> None:
    np.random.seed(seed)


@kernel
def _draw(judge: Judge, open_slots: int) -> int:
    for _ in range(np.random.randint(count(open_slots))):
        open_slots &= open_slots - 1
    rank: int = judge.rank_of[lowest(open_slots)]
    return rank


@kernel
def _stray(pool: Pool) -> int:
    """The play of a plan picked with noise, so that the network also meets worse tables."""
    play, highest = 0, -np.inf
    for index in range(pool.size):
        value = pool.plans[index].value + np.random.gumbel(0.0, 1.0)
        if value > highest and pool.plans[index].play != pool.plans[pool.best].play:
            play, highest = pool.plans[index].play, value
    chosen: int = play or pool.plans[pool.best].play
    return chosen


@kernel
def _play_game(
    judge: Judge, beam: Pool, pool: Pool, examples: Any, starters: bool, regime: Regime
) -> int:
    """Play a random deal, write its positions over the first examples, and return their number."""
    empty(beam)
    clear(pool.plans[0], _STARTERS if starters else 0)
    offer(judge, beam, pool.plans[0])
    turns, traces = 0, np.zeros(SLOTS)
    while True:
        plan, example = beam.plans[0], examples[turns]
        copy(example.plan, plan)
        example.piles, example.must_play = judge.piles, judge.must_play
        take_turn(judge, beam, _draw(judge, plan.open), pool, regime.effort)
        value = best_value(pool)
        example.target = chance_of(value)
        turns += 1
        over = pool.size == 0 or count(plan.open) == 1
        if over or (abs(value) > _SETTLED and np.random.random() < 0.2):
            break
        # Only a game that is going well can spare a worse move.
        greedy = np.random.random() >= regime.straying * example.target**4
        traces[turns - 1] = regime.trace if greedy else 0.0
        narrow(pool, pool.plans[pool.best].play if greedy else _stray(pool), beam, _WIDTH)
    for turn in range(turns - 2, -1, -1):
        examples[turn].target += traces[turn] * (examples[turn + 1].target - examples[turn].target)
    return turns


@kernel
def practise(
    judge: Judge, pools: Any, games: Any, examples: Any, regime: Regime
) -> tuple[int, float]:
    """Play a game for each row of `games`, which holds its piles, starters and must_play.

    `pools` is two to work in, and `examples` has room for `SLOTS` a game. Returns how many of
    those were written, and the games won, where one that was cut short counts as its last chance.
    """
    written, won = 0, 0.0
    for game in range(len(games)):
        judge.piles, judge.must_play = games[game, 0], games[game, 2]
        starters = games[game, 1] == 1
        written += _play_game(judge, pools[0], pools[1], examples[written:], starters, regime)
        won += examples[written - 1].target
    return written, won
