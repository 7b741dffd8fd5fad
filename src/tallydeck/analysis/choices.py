"""Each legal move of a position, as the coach and as the solver see it."""

from dataclasses import dataclass, replace

from tallydeck.catalogue import SOLITAIRES, coach_for, solve
from tallydeck.coaches.advice import Advice
from tallydeck.errors import Reason, Unavailable
from tallydeck.games.solitaire import AnySolitaire, SolitairePosition
from tallydeck.kernels.budget import Budget
from tallydeck.language import gettext
from tallydeck.solvers.finding import Verdict
from tallydeck.solvers.solving import Solution

_FIRST_SHARE, _GROWTH = 20_000, 6


@dataclass(frozen=True, slots=True)
class Survey:
    verdict: Verdict
    win: list[str]
    after: dict[str, Verdict]  # by legal move


def chances(
    game: AnySolitaire, position: SolitairePosition, most_home: int, budget: Budget
) -> Advice:
    """The coach's advice, with a chance for every legal move, from what has been seen.

    A game with no coach gets its rule of thumb, and no chances. It raises `Unavailable` if the
    budget is spent before the last move has been weighed.
    """
    entry, moves = SOLITAIRES[game.name], game.legal_moves(position)
    if game.outcome(position) == "won":
        return Advice(None, gettext("The game is won."), "won")
    if not entry.coach:
        return entry.advise(game, position, most_home)
    if entry.is_stuck(game, position, most_home):
        return replace(entry.advise(game, position, most_home), chances=dict.fromkeys(moves, 0.0))
    coach, seen = coach_for(game), entry.seen(game, position)
    advice = coach.advise(seen)
    found = dict(advice.chances)
    for move in moves:
        if move not in found:
            if budget.is_spent(0):
                raise Unavailable(Reason.BUSY)
            found[move] = coach.advise(seen, move).chances[move]
    return replace(advice, chances={move: float(found[move]) for move in moves})


def verdicts(game: AnySolitaire, position: SolitairePosition, budget: Budget) -> dict[str, Verdict]:
    """The solver's verdict after each legal move. The budget is for all of them together."""
    return survey(game, position, budget, shorten=False).after


def survey(
    game: AnySolitaire, position: SolitairePosition, budget: Budget, shorten: bool = True
) -> Survey:
    """Solve a position, and the one after each legal move.

    They take turns with ever larger shares, so that a hard one starves no other. The position
    itself has as much as all its moves, since its loss settles them all.
    """
    if (outcome := game.outcome(position)) != "playing":
        return Survey("winnable" if outcome == "won" else "unwinnable", [], {})
    searches, share = _Searches(game, position, budget, shorten), _FIRST_SHARE
    while searches.unsettled and not budget.is_spent(searches.states):
        if not searches.win:
            searches.try_position(share * len(searches.unsettled))
        for move in searches.unsettled[:]:
            searches.try_move(move, share)
        share *= _GROWTH
    unproved: Verdict = "unknown" if "unknown" in searches.after.values() else "unwinnable"
    return Survey("winnable" if searches.win else unproved, searches.win, searches.after)


class _Searches:
    """Those of one position and its moves, which draw on one budget."""

    def __init__(
        self, game: AnySolitaire, position: SolitairePosition, budget: Budget, shorten: bool
    ) -> None:
        self._game, self._position, self._budget, self._shorten = game, position, budget, shorten
        self.unsettled = game.legal_moves(position)
        self.after: dict[str, Verdict] = dict.fromkeys(self.unsettled, "unknown")
        self.win: list[str] = []
        self.states = 0

    def try_position(self, share: int) -> None:
        solution = self._solve(self._position, share)
        if solution.verdict == "unwinnable":
            self.after, self.unsettled = dict.fromkeys(self.after, "unwinnable"), []
        elif solution.verdict == "winnable":
            self.win = solution.moves
            self.after[self.win[0]] = "winnable"
            self.unsettled = [move for move in self.unsettled if move != self.win[0]]

    def try_move(self, move: str, share: int) -> None:
        solution = self._solve(self._game.apply(self._position, move), share)
        self.after[move] = solution.verdict
        if solution.verdict == "winnable" and not self.win:
            self.win = [move, *solution.moves]
        # A search that stops short of its share has run out of memory or time, and would again.
        if solution.verdict != "unknown" or solution.states < share:
            self.unsettled.remove(move)

    def _solve(self, position: SolitairePosition, share: int) -> Solution:
        if self._budget.states is not None:
            share = max(0, min(share, self._budget.states - self.states))
        budget, shorten = replace(self._budget, states=share), self._shorten and not self.win
        solution = solve(self._game, position, budget, shorten)
        self.states += solution.states
        return solution
