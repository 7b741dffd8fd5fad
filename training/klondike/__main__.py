"""Rebuild the Klondike coach's weights: `python -m training.klondike`."""

from argparse import ArgumentParser
from pathlib import Path
from statistics import fmean
from tempfile import TemporaryDirectory
from time import process_time

import numpy as np

from tallydeck.coaches.expert.klondike.planning import WEIGHTS
from tallydeck.kernels.intrinsics.vectors import Rows, blank_rows
from tallydeck.solvers.klondike.states import UNLIMITED
from training.klondike.learning import Stage, first_weights, train

USUAL = ((3, UNLIMITED),)
OTHER = (
    *[(3, turnovers) for turnovers in (0, 1, 2, 2, 3, 4, 7)],
    *[(1, turnovers) for turnovers in (0, 0, 1, 2, 3, 6, UNLIMITED, UNLIMITED)],
)
REPORT_EVERY = 10_000

STAGES: dict[str, tuple[str | None, Stage]] = {
    "usual-1": (None, Stage(USUAL, 100_000, (2e-3, 6e-4), budget=40, reuse=1.5, seed=1)),
    "usual-2": ("usual-1", Stage(USUAL, 130_000, (7e-4, 1e-5), budget=50, reuse=1.5, seed=2)),
    "other-1": ("usual-1", Stage(OTHER, 30_000, (1.5e-3, 3e-5), budget=40, reuse=1.0, seed=3)),
    "other-2": ("other-1", Stage(OTHER, 30_000, (8e-4, 1e-5), budget=40, reuse=1.0, seed=4)),
}
"""Each stage, with the stage whose weights it starts from."""
SHIPPED = ("usual-2", "other-2")


def weights_after(name: str, folder: Path) -> Rows:
    """Run the stage and those before it, unless the folder already holds their results."""
    start, stage = STAGES[name]
    saved = folder / f"{name}.npy"
    if not saved.exists():
        weights = first_weights(stage.seed) if start is None else weights_after(start, folder)
        run(name, weights, stage)
        np.save(saved, weights)
    stored = np.load(saved)
    weights = blank_rows(len(stored))
    weights[:] = stored
    return weights


def run(name: str, weights: Rows, stage: Stage) -> None:
    began, recent = process_time(), []
    for progress in train(weights, stage):
        recent.append(progress)
        if progress.games % REPORT_EVERY == 0:
            won, error = fmean(p.won_share for p in recent), fmean(p.error for p in recent)
            figures = f"won {won:.1%}, error {error:.4f}, {process_time() - began:.0f} s"
            print(f"{name}: {progress.games:,} games, {figures}", flush=True)
            recent = []


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--stages", type=Path, help="keep each stage's weights here, and resume")
    parser.add_argument("--out", type=Path, default=Path(str(WEIGHTS)), help="the file to write")
    given = parser.parse_args()
    with TemporaryDirectory() as scratch:
        folder = given.stages or Path(scratch)
        folder.mkdir(parents=True, exist_ok=True)
        usual, other = (weights_after(name, folder).astype(np.float16) for name in SHIPPED)
    np.savez_compressed(given.out, usual=usual, other=other)


if __name__ == "__main__":
    main()
