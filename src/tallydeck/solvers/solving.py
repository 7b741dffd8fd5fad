"""Solving any solitaire. The plain rules replay every win that a kernel finds."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import partial, reduce
from importlib import import_module
from time import perf_counter
from typing import Any, Protocol, cast

from tallydeck.games.betsy_ross import BetsyRoss
from tallydeck.games.calculation_family import CalculationFamily
from tallydeck.games.klondike import Klondike
from tallydeck.games.solitaire import Solitaire
from tallydeck.kernels.batch import in_order
from tallydeck.kernels.budget import Budget
from tallydeck.solvers.finding import Finding, Verdict

_PACKAGES: dict[type, str] = {
    CalculationFamily: "calculation",
    Klondike: "klondike",
    BetsyRoss: "betsy_ross",
}


class Engine(Protocol):
    """What each game's solver package exports."""

    def search(self, game: Any, position: Any, budget: Budget) -> Finding: ...

    def shorten(self, game: Any, position: Any, moves: list[str]) -> list[str]: ...

    def warm_up(self) -> None: ...


@dataclass(frozen=True, slots=True)
class Solution:
    verdict: Verdict
    moves: list[str]
    states: int
    seconds: float  # in all
    search_seconds: float  # without spelling out, shortening and replaying the win


def engine_for(game: type) -> Engine:
    """Loaded on first use, as Numba takes most of a second to import."""
    package = next(name for rules, name in _PACKAGES.items() if issubclass(game, rules))
    return cast(Engine, import_module(f"tallydeck.solvers.{package}"))


def warm_up() -> None:
    """Compile every kernel, or load it from the cache."""
    for package in (*_PACKAGES.values(), "grades"):
        import_module(f"tallydeck.solvers.{package}").warm_up()


def solve(game: Solitaire[Any], position: Any, budget: Budget, shorten: bool = True) -> Solution:
    """Leave out the shortening where nobody will see the moves."""
    engine, started = engine_for(type(game)), perf_counter()
    finding = engine.search(game, position, budget)
    searched, moves = perf_counter(), []
    if finding.verdict == "winnable":
        moves = engine.shorten(game, position, finding.moves()) if shorten else finding.moves()
        if game.outcome(reduce(game.apply, moves, position)) != "won":
            raise AssertionError(f"the solver's moves do not win: {' '.join(moves)}")
    return Solution(
        finding.verdict, moves, finding.states, perf_counter() - started, searched - started
    )


def solve_all(
    game: Solitaire[Any], deals: Sequence[str], jobs: int, timeout: float | None
) -> Iterator[Solution]:
    """Solutions in the order of the deals. `timeout` is for each deal's search."""
    job = partial(_solve_deal, game, timeout)
    return in_order(job, deals, jobs, engine_for(type(game)).warm_up)


def _solve_deal(game: Solitaire[Any], timeout: float | None, deal: str) -> Solution:
    return solve(game, game.start(deal), Budget(seconds=timeout))
