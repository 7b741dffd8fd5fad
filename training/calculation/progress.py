"""How far a stage of training has come, kept in a file so that it can go on after a stop."""

from dataclasses import dataclass
from pathlib import Path
from typing import Any, Self

import jax
import numpy as np
from numpy.typing import ArrayLike

from training.calculation.batches import EXAMPLE
from training.calculation.learner import Learner, new_learner

_REMEMBERED = 1 << 19


@dataclass(slots=True)
class Progress:
    learner: Learner
    replay: Any  # a ring of the latest examples
    written: int = 0  # examples, since the stage began
    rounds: int = 0

    @classmethod
    def begin(cls, weights: ArrayLike) -> Self:
        return cls(new_learner(weights), np.zeros(_REMEMBERED, EXAMPLE))

    def remember(self, examples: Any) -> None:
        self.replay[(self.written + np.arange(len(examples))) % _REMEMBERED] = examples
        self.written += len(examples)

    def recall(self, count: int, random: np.random.Generator) -> Any:
        return self.replay[random.integers(min(self.written, _REMEMBERED), size=count)]

    def save(self, file: Path) -> None:
        """A stop halfway through leaves the file as it was."""
        draft, arrays = file.with_suffix(".draft.npz"), jax.tree.leaves(self.learner)
        replay = self.replay[: self.written]
        np.savez(draft, *arrays, replay=replay, counts=[self.written, self.rounds])
        draft.replace(file)

    def restore(self, file: Path) -> None:
        leaves, shape = jax.tree.flatten(self.learner)
        with np.load(file) as saved:
            arrays = [saved[f"arr_{n}"] for n in range(len(leaves))]
            self.learner = jax.tree.unflatten(shape, arrays)
            self.written, self.rounds = saved["counts"].tolist()
            self.replay[: self.written] = saved["replay"]
