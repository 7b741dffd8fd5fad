"""Players who pick any legal move: the baseline that shows how much of a game is luck."""

from collections.abc import Sequence
from dataclasses import replace
from random import Random

from tallydeck.games.klondike import Klondike, KlondikePosition
from tallydeck.games.solitaire import SolitaireView

_PATIENCE = 200
"""A random Klondike player gives up after this many moves that use no new card."""


def any_move(seed: int, view: SolitaireView) -> str | None:
    return _pick([transfer.move for transfer in view.moves], seed, view.piles)


class RandomKlondike:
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
        return move if len(self._made) <= _PATIENCE else None


def _pick(moves: Sequence[str], seed: int, seen: object) -> str | None:
    """Seeded by what is seen too, or every deal would meet the same run of choices."""
    return moves[int(Random(f"{seed} {seen}").random() * len(moves))] if moves else None
