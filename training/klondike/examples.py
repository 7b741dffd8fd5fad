"""The recent examples that a player has made: described states, each with its target."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from tallydeck.coaches.expert.klondike.features import FACTS_SHAPE, Facts
from tallydeck.coaches.expert.klondike.states import Array, State, is_won
from tallydeck.coaches.expert.klondike.worth import in_hand, to_gain
from tallydeck.kernels.compiling import kernel
from training.klondike.descriptions import Descriptions, blank_descriptions, write


class Examples(NamedTuple):
    """A ring. A target is the share of what the state has to gain."""

    descriptions: Descriptions
    targets: NDArray[np.float32]
    written: Array  # one number: how many there have ever been
    facts: Facts  # to work in


def examples_for(capacity: int) -> Examples:
    arrays = blank_descriptions(capacity), np.zeros(capacity, np.float32), np.zeros(1, np.int64)
    return Examples(*arrays, np.zeros(FACTS_SHAPE, np.uint16))


@kernel
def keep(examples: Examples, notes: Array, state: State, worth: float) -> None:
    if is_won(state):
        return
    at = examples.written[0] % len(examples.targets)
    write(examples.descriptions, at, examples.facts, notes, state)
    examples.targets[at] = (worth - in_hand(state)) / to_gain(state)
    examples.written[0] += 1


def sample(
    examples: Examples, count: int, random: np.random.Generator
) -> tuple[Descriptions, NDArray[np.float32]]:
    chosen = random.integers(min(examples.written[0], len(examples.targets)), size=count)
    return examples.descriptions.take(chosen, axis=0), examples.targets[chosen]
