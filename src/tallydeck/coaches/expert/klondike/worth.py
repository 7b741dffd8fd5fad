"""What a state is worth, from 0 to 1: the chance of winning, or the share of a full score.

It is what the player has `in_hand`, and would keep by stopping, plus a share of what is
`to_gain`. The network gives the log-odds of that share. A *score* is the log-odds of the worth.
"""

from math import exp, log

from tallydeck.coaches.expert.klondike.goals import (
    CARD_HOME,
    CARD_LAID,
    CARD_TURNED,
    FULL_SCORE,
    VEGAS,
    WIN,
)
from tallydeck.coaches.expert.klondike.states import FROM_STOCK, State, is_won
from tallydeck.kernels.compiling import kernel
from tallydeck.kernels.intrinsics.bits import count

WON, LOST = 30.0, -30.0


@kernel
def in_hand(state: State) -> float:
    if state.goal == WIN:
        return 0.0
    if state.goal == VEGAS:
        return count(state.home) / 52
    return (state.banked + CARD_HOME * count(state.home)) / FULL_SCORE


@kernel
def to_gain(state: State) -> float:
    if state.goal in (WIN, VEGAS):
        return 1 - in_hand(state)
    hidden = count(state.unseen) - state.unturned - (0 < state.turning < FROM_STOCK)
    points = CARD_HOME * (52 - count(state.home)) + CARD_TURNED * hidden
    return (points + CARD_LAID * (count(state.stock) + state.unturned)) / FULL_SCORE


@kernel
def worth_of(score: float) -> float:
    return 0.0 if score <= LOST else 1.0 if score >= WON else 1 / (1 + exp(-score))


@kernel
def as_score(worth: float) -> float:
    return LOST if worth < 1e-9 else WON if worth > 1 - 1e-9 else log(worth / (1 - worth))


@kernel
def score_from(state: State, log_odds: float) -> float:
    """The state's score, given the network's answer, which a won state has no need of."""
    if is_won(state):
        return as_score(in_hand(state) + to_gain(state))
    if state.goal != WIN:
        log_odds = as_score(in_hand(state) + to_gain(state) * worth_of(log_odds))
    return min(max(log_odds, LOST + 1), WON - 1)
