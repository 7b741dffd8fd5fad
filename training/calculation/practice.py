"""TD(λ): the network plays quick games, and learns from a replay of its recent positions."""

from typing import Any, NamedTuple

import numpy as np

from tallydeck.cards import KING
from tallydeck.coaches.expert.calculation.judge import Judge
from tallydeck.coaches.expert.calculation.network import evaluate
from tallydeck.coaches.expert.calculation.order import is_sound
from tallydeck.coaches.expert.calculation.plans import PLAN, RANK_OF, SLOTS, clear
from tallydeck.coaches.expert.calculation.pools import Pool, best_value, empty, narrow, offer
from tallydeck.coaches.expert.calculation.turns import Effort, chance_of, take_turn
from tallydeck.kernels.compiling import kernel
from tallydeck.kernels.intrinsics.bits import count, lowest
from tallydeck.kernels.intrinsics.memory import copy
from training.calculation.gradients import Learner, descend, propagate, transpose

_WIDTH = 16
_STARTERS = sum(1 << slot for slot in range(0, SLOTS, KING))
_SETTLED = 7.5  # log-odds beyond which a game is often cut short, as it has little to teach
_BATCH, _REMEMBERED = 256, 1 << 19

Replay = Any
REPLAY = np.dtype(
    [
        ("plans", PLAN, _REMEMBERED),
        ("targets", "f4", _REMEMBERED),
        ("piles", "u1", _REMEMBERED),
        ("must_play", "u1", _REMEMBERED),
        ("written", "i8"),
        # For each turn of the game in hand: the best chance on offer, and whether it was taken.
        ("chances", "f8", SLOTS),
        ("greedy", "u1", SLOTS),
    ]
)
"""A ring of positions, each with its rules and the chance that it should be given."""


class Regime(NamedTuple):
    effort: Effort
    trace: float  # TD's λ
    straying: float  # how often a game that is going well takes a worse move
    repeats: int  # how often a position is studied, on average


@kernel
def seed_kernels(seed: int) -> None:
    np.random.seed(seed)


@kernel
def _draw(open_slots: int) -> int:
    for _ in range(np.random.randint(count(open_slots))):
        open_slots &= open_slots - 1
    rank: int = RANK_OF[lowest(open_slots)]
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
def play_game(
    judge: Judge, beam: Pool, pool: Pool, replay: Replay, starters: bool, regime: Regime
) -> int:
    """Play a random deal, add its positions to the replay, and return how many they are."""
    empty(beam)
    clear(pool.plans[0], _STARTERS if starters else 0)
    offer(judge, beam, pool.plans[0])
    turns = 0
    while True:
        plan, place = beam.plans[0], (replay.written + turns) % _REMEMBERED
        copy(replay.plans[place], plan)
        replay.piles[place], replay.must_play[place] = judge.piles, judge.must_play
        take_turn(judge, beam, _draw(plan.open), pool, regime.effort)
        value = best_value(pool)
        replay.chances[turns] = chance_of(value)
        turns += 1
        over = pool.size == 0 or count(plan.open) == 1
        if over or (abs(value) > _SETTLED and np.random.random() < 0.2):
            return turns
        # Only a game that is going well can spare a worse move.
        greedy = np.random.random() >= regime.straying * replay.chances[turns - 1] ** 4
        replay.greedy[turns - 1] = greedy
        narrow(pool, pool.plans[pool.best].play if greedy else _stray(pool), beam, _WIDTH)


@kernel
def _set_targets(replay: Replay, turns: int, trace: float) -> None:
    target = replay.chances[turns - 1]
    for turn in range(turns - 1, -1, -1):
        kept = trace if replay.greedy[turn] else 0.0
        target = kept * target + (1 - kept) * replay.chances[turn]
        replay.targets[(replay.written + turn) % _REMEMBERED] = target
    replay.written += turns


@kernel
def _study(judge: Judge, learner: Learner, replay: Replay, rate: float) -> None:
    """One step down the cross-entropy of a batch of remembered positions."""
    transpose(judge, learner)
    for _ in range(_BATCH):
        place = np.random.randint(min(replay.written, _REMEMBERED))
        plan = replay.plans[place]
        judge.piles, judge.must_play = replay.piles[place], replay.must_play[place]
        is_sound(judge, plan)
        propagate(judge, learner, plan, chance_of(evaluate(judge, plan)) - replay.targets[place])
    descend(judge, learner, rate)


@kernel
def practise(
    judge: Judge,
    learner: Learner,
    replay: Replay,
    beam: Pool,
    pool: Pool,
    games: Any,
    rate: float,
    regime: Regime,
) -> float:
    """Play and learn. A row of `games` is piles, starters and must_play. Returns the share won."""
    won, owed = 0.0, 0
    for game in range(len(games)):
        judge.piles, judge.must_play = games[game, 0], games[game, 2]
        turns = play_game(judge, beam, pool, replay, games[game, 1] == 1, regime)
        won += replay.chances[turns - 1]
        _set_targets(replay, turns, regime.trace)
        owed += turns * regime.repeats
        while owed >= _BATCH:
            _study(judge, learner, replay, rate)
            owed -= _BATCH
    return won / len(games)
