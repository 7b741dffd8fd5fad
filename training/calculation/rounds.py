"""Running a stage of training: rounds in which games and study take turns."""

from collections.abc import Iterator
from hashlib import sha256
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from tallydeck.coaches.expert.calculation.judge import new_judge
from tallydeck.coaches.expert.calculation.plans import SLOTS
from tallydeck.coaches.expert.calculation.pools import POOL
from tallydeck.kernels.intrinsics.memory import records
from training.calculation.batches import EXAMPLE, blank_batch, fill
from training.calculation.learner import study
from training.calculation.network import first_weights
from training.calculation.practice import practise, seed_kernels
from training.calculation.progress import Progress
from training.calculation.stages import Stage

Weights = NDArray[np.float16]

_SITTING = 50  # games that are played with the same weights
_BATCH = 256
_BATCH_SLOTS = 28 * _BATCH  # a little more than its plans have open, on average


class Training:
    """One stage. It goes on from its file in `folder`, and ends as if it had never stopped."""

    def __init__(self, stage: Stage, start: Weights | None, folder: Path) -> None:
        weights = first_weights(np.random.default_rng(stage.seed)) if start is None else start
        recipe = sha256(repr(stage).encode() + weights.tobytes()).hexdigest()[:12]
        self._stage, self._file = stage, folder / f"{stage.network}-{recipe}.npz"
        self._progress = Progress.begin(weights)
        folder.mkdir(parents=True, exist_ok=True)
        if self._file.exists():
            self._progress.restore(self._file)

    def weights(self) -> Weights:
        return np.asarray(self._progress.learner.weights, np.float16)

    def rounds(self) -> Iterator[tuple[int, float]]:
        """Play the rounds that are left, and give each one's number and the share that it won.

        Round 0 has no study. It only fills the replay.
        """
        rates = [0.0, *np.linspace(*self._stage.rates, self._stage.rounds).tolist()]
        for number in range(self._progress.rounds, len(rates)):
            won = self._round(np.random.default_rng([self._stage.seed, number]), rates[number])
            self._progress.rounds += 1
            self._progress.save(self._file)
            yield number, won

    def _round(self, random: np.random.Generator, rate: float) -> float:
        stage, progress, won = self._stage, self._progress, 0.0
        most_piles = max(piles for piles, _ in stage.mix)
        pools, examples = records(POOL, 2), records(EXAMPLE, _SITTING * SLOTS)
        seed_kernels(int(random.integers(2**32)))
        for games in np.split(_games(stage, random), range(_SITTING, stage.games, _SITTING)):
            judge = new_judge(progress.learner.weights, most_piles, False, stage.steps)
            written, wins = practise(judge, pools, games, examples, stage.regime)
            progress.remember(examples[:written])
            won += wins
            for _ in range(round(written * stage.repeats / _BATCH) if rate else 0):
                batch = blank_batch(_BATCH, _BATCH_SLOTS, most_piles)
                fill(batch, judge, progress.recall(_BATCH, random))
                progress.learner = study(progress.learner, batch, rate)
        return won / stage.games


def _games(stage: Stage, random: np.random.Generator) -> NDArray[np.int64]:
    rules = random.choice(list(stage.mix), stage.games, p=list(stage.mix.values()))
    return np.column_stack([rules[:, 0], random.random(stage.games) < stage.starters, rules[:, 1]])
