"""Calculation's folk advice, as limits on a player's moves."""

from collections.abc import Callable
from dataclasses import dataclass

from tallydeck.cards import KING
from tallydeck.catalogue import coach_for, coach_package
from tallydeck.coaches.calculation import finish, gaps_between, ranks_in
from tallydeck.games.calculation import Calculation
from tallydeck.games.counting import CountingView
from tallydeck.games.solitaire import Transfer
from tallydeck.lab.estimates import NO, YES
from tallydeck.lab.measures import Measure

_EARLY, _LATE = (6, 8, 12), (10, 11, KING)


def _parks(move: Transfer) -> bool:
    return move.target.startswith("w")


def _plays_what_fits(view: CountingView, move: Transfer) -> bool:
    return not _parks(move) or all(map(_parks, view.moves))


def _keeps_a_king_pile(view: CountingView, move: Transfer) -> bool:
    """The last pile takes every parked King, and nothing else until all four have come."""
    if not _parks(move):
        return True
    reserved = move.target == max(view.piles)
    if ranks_in(view, "s") == [KING]:
        return reserved
    return not reserved or sum(ranks_in(view, pile).count(KING) for pile in view.piles) == 4


def _spares_early_cards(view: CountingView, move: Transfer) -> bool:
    covered = ranks_in(view, move.target)[-1:] if _parks(move) else []
    return not (covered and covered[0] in _EARLY and ranks_in(view, "s")[0] in _LATE)


TIPS: dict[str, Callable[[CountingView, Transfer], bool]] = {
    "play-what-fits": _plays_what_fits,
    "king-pile": _keeps_a_king_pile,
    "early-and-late": _spares_early_cards,
}


def allowed(view: CountingView, tips: tuple[str, ...]) -> list[Transfer]:
    """A tip that would leave no move gives way."""
    moves = list(view.moves)
    for tip in tips:
        moves = [move for move in moves if TIPS[tip](view, move)] or moves
    return moves


def _reluctance(view: CountingView, move: Transfer) -> float:
    """A waste card goes up first. The turned card is best laid on one that directly follows it."""
    if not _parks(move):
        return 0 if move.source != "s" else 1.5
    if not (pile := ranks_in(view, move.target)):
        return 2.5
    gaps = gaps_between(view, ranks_in(view, "s")[0], pile[-1])
    return min(gaps)[0] if gaps else KING + len(pile)


@dataclass(frozen=True)
class Following(Measure):
    """A simple player who keeps to some tips."""

    game: Calculation
    tips: tuple[str, ...]

    def outcome(self, number: int) -> str:
        position, choose = self.game.start(self.game.deal(number)), self._player()
        while position.stock and (move := choose(self.game.view(position))):
            position = self.game.apply(position, move)
        return NO if position.stock or finish(self.game.view(position)) is None else YES

    def _player(self) -> Callable[[CountingView], str | None]:
        return lambda view: min(allowed(view, self.tips), key=lambda m: _reluctance(view, m)).move


@dataclass(frozen=True)
class CoachFollowing(Following):
    """Where a tip forbids the coach's move, it makes its best allowed one."""

    batch = 2

    def _player(self) -> Callable[[CountingView], str | None]:
        coach = coach_for(self.game)

        def choose(view: CountingView) -> str | None:
            moves = [move.move for move in allowed(view, self.tips)]
            if (move := coach.move(view)) is None or move in moves:
                return move
            return max(moves, key=coach.advise(view).chances.__getitem__) if moves[1:] else moves[0]

        return choose

    def warm_up(self) -> None:
        coach_package(self.game).warm_up()
