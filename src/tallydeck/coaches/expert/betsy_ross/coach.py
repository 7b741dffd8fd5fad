"""The coach: moves for autoplay, and advice for a person."""

from dataclasses import replace
from functools import cache, partial

from tallydeck.coaches import betsy_ross as folk
from tallydeck.coaches.advice import Advice
from tallydeck.coaches.expert.betsy_ross import reasons
from tallydeck.coaches.expert.betsy_ross.outlook import chance_of, facts_of, shipped
from tallydeck.games.betsy_ross import BetsyRoss, BetsyRossPosition
from tallydeck.kernels.budget import Budget
from tallydeck.solvers import betsy_ross as solver

_STATES = 400_000
"""For each search. Work is counted, not timed, so that every machine gives the same advice."""
_HOPELESS = _AS_GOOD = 0.001


class Coach:
    """Plays and advises on one game, from `BetsyRossPosition.as_seen`. It needs no seed."""

    def __init__(self, game: BetsyRoss, seed: int = 0) -> None:
        self._game, self._win_from = game, cache(partial(win_from, game))

    def move(self, seen: BetsyRossPosition) -> str | None:
        moves = self._game.legal_moves(seen)
        return moves[0] if len(moves) == 1 else self.advise(seen).move

    def advise(self, seen: BetsyRossPosition, also: str | None = None) -> Advice:
        """The chances cover every legal move, so `also` is always among them."""
        view = self._game.view(seen)
        chances = {each.move: self._chance_after(seen, each.move) for each in view.moves}
        plain = folk.advise(view)
        if not plain.move:
            return plain
        if (highest := max(chances.values())) < _HOPELESS:
            return replace(reasons.looks_lost(plain), chances=dict.fromkeys(chances, 0.0))
        move = plain.move
        if chances[move] < highest - _AS_GOOD:
            move = max(chances, key=chances.__getitem__)
        win = self._win_from(self._game.apply(seen, move)) if is_known(seen) else None
        advice = reasons.explain(self._game, seen, move, win)
        stated = {other: min(chance, chances[move]) for other, chance in chances.items()}
        return replace(advice, chances=stated)

    def _chance_after(self, seen: BetsyRossPosition, move: str) -> float:
        if is_known(seen):
            return float(self._win_from(self._game.apply(seen, move)) is not None)
        if move == "d":
            return float(chance_of(shipped(), facts_of(self._game, seen)))
        after = self._game.apply(seen, move)
        return max(self._chance_after(after, other) for other in self._game.legal_moves(after))


def is_known(position: BetsyRossPosition) -> bool:
    """The last card of the first pass is the only one that it can be."""
    return bool(position.turnovers) or len(position.stock) < 2


def win_from(game: BetsyRoss, position: BetsyRossPosition) -> list[str] | None:
    """The moves of a win, if the solver soon finds one."""
    if (outcome := game.outcome(position)) != "playing":
        return [] if outcome == "won" else None
    finding = solver.search(game, position, Budget(states=_STATES))
    return finding.moves() if finding.verdict == "winnable" else None


def warm_up() -> None:
    solver.warm_up()
    game = BetsyRoss()
    Coach(game).advise(game.start(game.deal(1)).as_seen())
