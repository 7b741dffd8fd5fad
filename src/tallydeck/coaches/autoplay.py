"""Playing whole deals without peeking: as the coach, by folk advice, or at random."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import partial
from random import Random
from time import perf_counter
from typing import Any

from tallydeck.coaches import betsy_ross, calculation, expert, klondike
from tallydeck.games.betsy_ross import BetsyRoss
from tallydeck.games.counting import CountingView
from tallydeck.games.klondike import Klondike, KlondikePosition
from tallydeck.games.solitaire import Solitaire
from tallydeck.kernels.batch import in_order

Player = Callable[[Any], str | None]
"""From what has been seen to the next move, or to `None` for giving up."""

_RANDOM_PATIENCE = 200
"""A random Klondike player gives up after this many moves that use no new card."""


@dataclass(frozen=True, slots=True)
class Played:
    won: bool
    moves: list[str]
    seconds: float


def play_out(game: Solitaire[Any], name: str, seed: int, deal: str) -> Played:
    started, position, moves = perf_counter(), game.start(deal), []
    player = PLAYERS[name](game, seed)
    while game.outcome(position) == "playing" and (move := player(expert.seen_of(game, position))):
        position = game.apply(position, move)
        moves.append(move)
    return Played(game.outcome(position) == "won", moves, perf_counter() - started)


def play_all(
    game: Solitaire[Any], name: str, seed: int, deals: Sequence[str], jobs: int
) -> Iterator[Played]:
    return in_order(partial(play_out, game, name, seed), deals, jobs, partial(_warm, game, name))


def _warm(game: Solitaire[Any], name: str) -> None:
    if name == "coach":
        expert.warm_up(type(game))


def _folk(game: Solitaire[Any], seed: int) -> Player:
    if not isinstance(game, Klondike):
        advise = betsy_ross.advise if isinstance(game, BetsyRoss) else calculation.advise
        return lambda view: advise(view).move
    most_home = 0

    def move(seen: KlondikePosition) -> str | None:
        nonlocal most_home
        most_home = max(most_home, sum(seen.heights))
        finishing = klondike.finish(game, seen)
        return finishing[0] if finishing else klondike.advise(game, seen, most_home).move

    return move


def _pick(moves: Sequence[str], seed: int, seen: object) -> str | None:
    """Seeded by what is seen too, or every deal would meet the same run of choices."""
    return moves[int(Random(f"{seed} {seen}").random() * len(moves))] if moves else None


def _random(game: Solitaire[Any], seed: int) -> Player:
    if isinstance(game, Klondike):
        return _RandomKlondike(game, seed)

    def move(view: CountingView) -> str | None:
        return _pick([transfer.move for transfer in view.moves], seed, view.piles)

    return move


class _RandomKlondike:
    """Any legal move that it has not yet made from this layout."""

    def __init__(self, game: Klondike, seed: int) -> None:
        self._game, self._seed = game, seed
        self._made: set[tuple[KlondikePosition, str | None]] = set()
        self._unused = 0

    def __call__(self, seen: KlondikePosition) -> str | None:
        unused = len(seen.stock + seen.waste) + sum(len(down) for down, _ in seen.columns)
        if unused != self._unused:
            self._made, self._unused = set(), unused
        layout = replace(seen, turnovers=0, points=0)
        moves = [move for move in self._game.legal_moves(seen) if (layout, move) not in self._made]
        self._made.add((layout, move := _pick(moves, self._seed, layout)))
        return move if len(self._made) <= _RANDOM_PATIENCE else None


PLAYERS: dict[str, Callable[[Solitaire[Any], int], Player]] = {
    "coach": lambda game, seed: expert.coach_for(game, seed).move,
    "folk": _folk,
    "random": _random,
}
