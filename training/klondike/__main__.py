"""Train the Klondike coach further: `python -m training.klondike FOLDER --minutes 60`."""

import os
from argparse import ArgumentParser, Namespace
from collections.abc import Sequence
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from tallydeck.coaches.expert.klondike.shipped import WEIGHTS, save_weights, shipped_weights
from training.klondike.courses import COURSES
from training.klondike.learning import Progress, train
from training.klondike.model import first_weights
from training.klondike.self_play import Rules


def trained(name: str, given: Namespace) -> NDArray[np.float32]:
    """The network after its course, of which the folder may hold some or all already."""
    saved, unfinished = given.folder / f"{name}.npz", given.folder / f"{name}-unfinished.npz"
    weights, done = first_weights(seed=1) if given.afresh else shipped_weights(name), 0.0
    if saved.exists():
        with np.load(saved) as arrays:
            weights, done = arrays["weights"], float(arrays["done"])
    for progress in train(weights, COURSES[name], given.threads, 60 * given.minutes, done):
        weights = progress.weights
        np.savez(unfinished, weights=weights, done=progress.done)
        unfinished.replace(saved)
        print(f"{name}: {_report(progress, COURSES[name])}", flush=True)
    return weights


def _report(progress: Progress, rules: Sequence[Rules]) -> str:
    commonest = sorted(progress.results, key=rules.count, reverse=True)[:4]
    results = ", ".join(f"{tuple(each[:3])} {progress.results[each]:.3f}" for each in commonest)
    counts = f"{progress.games:,} games, {progress.steps:,} steps"
    return f"{progress.done:.0%}, {counts}; worth by draw, turnovers and goal: {results}"


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path, help="where progress is kept, to resume from")
    parser.add_argument("--minutes", type=float, required=True, help="for each network")
    parser.add_argument("--only", nargs="+", choices=list(COURSES), default=list(COURSES))
    parser.add_argument("--afresh", action="store_true", help="start from random weights")
    parser.add_argument("--threads", type=int, default=os.cpu_count())
    parser.add_argument("--out", type=Path, default=Path(str(WEIGHTS)), help="the file to write")
    given = parser.parse_args()
    given.folder.mkdir(parents=True, exist_ok=True)
    networks = {name: trained(name, given) for name in given.only}
    others = {name: shipped_weights(name) for name in COURSES if name not in networks}
    save_weights(given.out, networks | others)


if __name__ == "__main__":
    main()
