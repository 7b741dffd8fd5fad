"""The course of training: one network for all the rules, then copies for the commonest ones."""

from dataclasses import dataclass

from tallydeck.coaches.expert.calculation.turns import Effort
from tallydeck.games.calculation import STEPS
from training.calculation.practice import Regime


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
    repeats: int  # how often a position is studied, on average
    games: int = 2000  # in a round
    steps: tuple[int, ...] = STEPS


_HASTY = Effort(least=1, most=8, hope=-0.1, rounds=1, slack=0.01, rescues=2)
STEADY, _ROVING = Regime(_HASTY, trace=0.7, straying=0.02), Regime(_HASTY, 0.7, 0.03)
_FREE = {1: 0.02, 2: 0.08, 3: 0.45, 4: 0.2, 5: 0.02, 6: 0.01}
_FORCED = {1: 0.01, 2: 0.02, 3: 0.07, 4: 0.09, 5: 0.02, 6: 0.01}
_EVERY_RULE = {(piles, False): share for piles, share in _FREE.items()} | {
    (piles, True): share for piles, share in _FORCED.items()
}
_USUAL = {(3, False): 0.35, (4, False): 0.65}

STAGES = (
    Stage("general", None, 1, 110, (2e-3, 5e-5), _EVERY_RULE, 0.5, STEADY, repeats=4),
    Stage("usual", "general", 2, 70, (6e-4, 1e-5), _USUAL, 0.3, _ROVING, repeats=3),
    Stage("three_piles", "usual", 3, 240, (7e-4, 5e-6), {(3, False): 1}, 0.6, STEADY, repeats=2),
)
