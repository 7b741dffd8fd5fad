"""Solving many deals, on one core or several."""

import signal
from collections.abc import Iterator, Sequence
from functools import partial
from multiprocessing import get_context
from typing import Any

from tallydeck.games.solitaire import Solitaire
from tallydeck.kernels.budget import Budget
from tallydeck.solvers.solving import Solution, engine_for, solve


def solve_all(
    game: Solitaire[Any], deals: Sequence[str], jobs: int, timeout: float | None
) -> Iterator[Solution]:
    """Solutions in the order of the deals. `timeout` is for each deal's search."""
    engine_for(type(game)).warm_up()  # before any worker starts, so that it is compiled once
    solve_one = partial(_solve_deal, game, timeout)
    if (workers := min(jobs, len(deals))) == 1:
        yield from map(solve_one, deals)
        return
    # Processes, not threads: shortening and replaying are Python, and often outlast the search.
    with get_context("spawn").Pool(workers, _prepare_worker, (type(game),)) as pool:
        yield from pool.imap(solve_one, deals, chunksize=min(8, 1 + len(deals) // (16 * workers)))


def _prepare_worker(game: type) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl+C is the parent's to handle.
    engine_for(game).warm_up()


def _solve_deal(game: Solitaire[Any], timeout: float | None, deal: str) -> Solution:
    return solve(game, game.start(deal), Budget(seconds=timeout))
