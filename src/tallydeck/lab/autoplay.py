"""Playing whole deals without peeking: as the coach, by folk advice, or at random."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import partial
from time import perf_counter

from tallydeck.catalogue import SOLITAIRES, coach_for, coach_package
from tallydeck.games.solitaire import AnySolitaire
from tallydeck.kernels.batch import in_order

PLAYERS = ("coach", "folk", "random")
_MOST_MOVES = 20_000
"""A player who is still going has met a game in which moves can repeat for ever."""


@dataclass(frozen=True, slots=True)
class Played:
    won: bool
    moves: list[str]
    seconds: float


def play_out(game: AnySolitaire, name: str, seed: int, deal: str) -> Played:
    started, position, moves, most_home = perf_counter(), game.start(deal), list[str](), 0
    entry, player = SOLITAIRES[game.name], _player(game, name, seed)
    while game.outcome(position) == "playing" and len(moves) < _MOST_MOVES:
        most_home = max(most_home, position.cards_home())
        if not (move := player(entry.seen(game, position), most_home)):
            break
        position = game.apply(position, move)
        moves.append(move)
    return Played(game.outcome(position) == "won", moves, perf_counter() - started)


def play_all(
    game: AnySolitaire, name: str, seed: int, deals: Sequence[str], jobs: int
) -> Iterator[Played]:
    return in_order(partial(play_out, game, name, seed), deals, jobs, partial(warm_up, game, name))


def warm_up(game: AnySolitaire, name: str) -> None:
    if name == "coach":
        coach_package(game).warm_up()


def _player(game: AnySolitaire, name: str, seed: int) -> Callable[[object, int], str | None]:
    """From what has been seen, and the most cards home so far, to a move. `None` gives up."""
    entry = SOLITAIRES[game.name]
    if name == "folk":
        return partial(entry.folk_move, game)
    choose = coach_for(game, seed).move if name == "coach" else entry.random_player(game, seed)
    return lambda seen, _: choose(seen)
