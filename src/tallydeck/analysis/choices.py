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
    after: dict[str, Verdict] = dict.fromkeys(game.legal_moves(position), "unknown")
    if (outcome := game.outcome(position)) != "playing":
        return Survey("winnable" if outcome == "won" else "unwinnable", [], after)
    searches, share = _Searches(game, budget), _FIRST_SHARE
    win: list[str] = []
    unsettled = list(after)
    while unsettled and not searches.are_spent():
        if not win:
            whole = searches.solve(position, share * len(unsettled), shorten)
            if whole.verdict == "unwinnable":
                return Survey("unwinnable", [], dict.fromkeys(after, "unwinnable"))
            if win := whole.moves:
                after[win[0]] = "winnable"
        for move in unsettled[:]:
            if after[move] == "unknown":
                rest = searches.solve(game.apply(position, move), share, shorten and not win)
                after[move] = rest.verdict
                if rest.verdict == "winnable":
                    win = win or [move, *rest.moves]
                elif rest.verdict == "unknown" and rest.states >= share:
                    continue  # One that stopped sooner ran out of memory, and would again.
            unsettled.remove(move)
        share *= _GROWTH
    if win:
        return Survey("winnable", win, after)
    return Survey("unknown" if "unknown" in after.values() else "unwinnable", [], after)


@dataclass(slots=True)
class _Searches:
    """Those that draw on one budget."""

    game: AnySolitaire
    budget: Budget
    states: int = 0

    def are_spent(self) -> bool:
        return self.budget.is_spent(self.states)

    def solve(self, position: SolitairePosition, share: int, shorten: bool) -> Solution:
        if self.budget.states is not None:
            share = max(0, min(share, self.budget.states - self.states))
        solution = solve(self.game, position, replace(self.budget, states=share), shorten)
        self.states += solution.states
        return solution
