"""A state's description as one short row of numbers, which is all that the network needs.

It holds the features and the status of each card, then the stock's cards by place, then the
features of the whole position.
"""

import numpy as np
from numpy.typing import NDArray

from tallydeck.coaches.expert.klondike.features import (
    END,
    HOME,
    MARGIN,
    ORDER,
    STATUS,
    WHOLE,
    WHOLE_FEATURES,
    Facts,
    describe,
)
from tallydeck.coaches.expert.klondike.network import Network, judged
from tallydeck.coaches.expert.klondike.states import Array, State, signed
from tallydeck.kernels.compiling import kernel
from tallydeck.solvers.klondike.states import STOCK_SIZE

Descriptions = NDArray[np.uint16]

OF_A_CARD = STATUS + 1
STOCK_AT = 52 * OF_A_CARD
WHOLE_AT = STOCK_AT + STOCK_SIZE
LENGTH = WHOLE_AT + WHOLE_FEATURES
NO_CARD = END - MARGIN


def blank_descriptions(count: int) -> Descriptions:
    return np.zeros((count, LENGTH), np.uint16)


@kernel
def write(rows: Descriptions, at: int, facts: Facts, notes: Array, state: State) -> None:
    """Describe the state in that row. `facts` is only worked in."""
    describe(facts, notes, state)
    for card in range(52):
        for fact in range(OF_A_CARD):
            rows[at, OF_A_CARD * card + fact] = facts[card + MARGIN, fact]
    card = 0
    for place in range(STOCK_SIZE):
        card = card if card == NO_CARD else signed(facts[ORDER, place]) - MARGIN
        rows[at, STOCK_AT + place] = card
    for feature in range(WHOLE_FEATURES):
        rows[at, WHOLE_AT + feature] = facts[WHOLE, feature]


@kernel
def judge_all(network: Network, rows: Descriptions) -> NDArray[np.float32]:
    """What the coach's own kernel makes of each row."""
    facts, answers = network.facts, np.empty(len(rows), np.float32)
    facts[ORDER, STOCK_SIZE] = END
    for at in range(len(rows)):
        first = END - 4
        for card in range(51, -1, -1):
            for fact in range(OF_A_CARD):
                facts[card + MARGIN, fact] = rows[at, OF_A_CARD * card + fact]
            first = MARGIN + (card & ~3) if facts[card + MARGIN, STATUS] > HOME else first
        for place in range(STOCK_SIZE):
            facts[ORDER, place] = rows[at, STOCK_AT + place] + MARGIN
        for feature in range(WHOLE_FEATURES):
            facts[WHOLE, feature] = rows[at, WHOLE_AT + feature]
        answers[at] = judged(network, first)
    return answers
