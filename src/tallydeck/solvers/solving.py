"""Solving any solitaire. The plain rules replay every win that a kernel finds."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import partial, reduce
from importlib import import_module
from time import perf_counter
from types import ModuleType
from typing import Protocol, cast

from tallydeck.games.solitaire import Position, Solitaire
from tallydeck.kernels.batch import in_order
from tallydeck.kernels.budget import Budget
from tallydeck.solvers.finding import Blockage, Finding, Verdict


class Package(Protocol):
    """What each game's solver package exports."""

    def search(self, game: Solitaire[Position], position: Position, budget: Budget) -> Finding: ...

    def warm_up(self) -> None: ...


@dataclass(frozen=True, slots=True)
class Solution:
    verdict: Verdict
    moves: list[str]
    states: int
    seconds: float  # in all
    search_seconds: float  # without spelling out, shortening and replaying the win


@dataclass(frozen=True, slots=True)
class Solver:
    """It names its code, which is loaded on first use: Numba takes most of a second to import."""

    package: str  # in `solvers/`
    effort: int = 200_000  # the states that a study searches in a deal, unless told
    simple_player: str | None = None  # in `solvers/grades/`, for a game whose deals have grades
    finds_blockages: bool = False  # the package also exports `lone_foundation`

    def warm_up(self) -> None:
        """Compile its kernels, or load them from the cache."""
        cast(Package, self._load()).warm_up()

    def solve(
        self, game: Solitaire[Position], position: Position, budget: Budget, shorten: bool = True
    ) -> Solution:
        """Leave out the shortening where nobody will see the moves."""
        if (outcome := game.outcome(position)) != "playing":
            return Solution("winnable" if outcome == "won" else "unwinnable", [], 0, 0.0, 0.0)
        package, started = cast(Package, self._load()), perf_counter()
        finding = package.search(game, position, budget)
        searched, moves = perf_counter(), []
        if finding.verdict == "winnable":
            moves = finding.short_moves() if shorten else finding.moves()
            if game.outcome(reduce(game.apply, moves, position)) != "won":
                raise AssertionError(f"the solver's moves do not win: {' '.join(moves)}")
        return Solution(
            finding.verdict, moves, finding.states, perf_counter() - started, searched - started
        )

    def solve_all(
        self, game: Solitaire[Position], deals: Sequence[str], jobs: int, timeout: float | None
    ) -> Iterator[Solution]:
        """Solutions in the order of the deals. `timeout` is for each deal's search."""
        return in_order(partial(self._solve_deal, game, timeout), deals, jobs, self.warm_up)

    def grade(self, game: Solitaire[Position], deal: str) -> int:
        from tallydeck.solvers.grades import grade

        assert self.simple_player
        return grade(self.simple_player, game, deal)

    def blockage(self, game: Solitaire[Position], position: Position) -> Blockage | None:
        return self._load().lone_foundation(game, position) if self.finds_blockages else None

    def _solve_deal(self, game: Solitaire[Position], timeout: float | None, deal: str) -> Solution:
        return self.solve(game, game.start(deal), Budget(seconds=timeout))

    def _load(self) -> ModuleType:
        return import_module(f"tallydeck.solvers.{self.package}")
