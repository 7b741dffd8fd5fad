"""What each decision of a game did to the chance of winning, by a coach who cannot peek."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from tallydeck.catalogue import SOLITAIRES
from tallydeck.coaches.expert import Coach
from tallydeck.games.solitaire import AnySolitaire, SolitairePosition


class Decision(NamedTuple):
    place: int  # how many events of the log came before it
    position: SolitairePosition
    move: str | None  # None is giving up


class Weighed(NamedTuple):
    """Both chances are from before any card that the move turns, so luck is in neither."""

    place: int
    best: float
    left: float  # never more than `best`
    reached: float  # the share of the deal that has come into play, with this decision's card


def weigh(
    game: AnySolitaire, coach: Coach, start: SolitairePosition, decisions: Iterable[Decision]
) -> Iterator[Weighed]:
    """Forced moves are passed over, and so is a line of play once it has no chance at all."""
    wastes = [each.target for each in game.transfers(start) if each.move == "d"]
    whole = _out_of_play(game, start, wastes) + 1
    lost: SolitairePosition | None = None
    for place, position, move in decisions:
        if position == lost:
            lost = game.apply(position, move) if move else None
            continue
        if move is not None and len(game.transfers(position)) < 2:
            continue
        advice = coach.advise(SOLITAIRES[game.name].seen(game, position), move)
        best = float(advice.chances.get(advice.move or "", 0))
        given_up = best if advice.topic == "stop" else 0.0  # The coach would have stopped too.
        left = given_up if move is None else float(advice.chances[move])
        reached = 1 - _out_of_play(game, position, wastes) / whole
        lost = game.apply(position, move) if move and not (best or left) else None
        yield Weighed(place, max(best, left), left, reached)


def _out_of_play(game: AnySolitaire, position: SolitairePosition, wastes: list[str]) -> int:
    """Cards face down, or only turned from the stock. No going round in circles lowers this."""
    piles = game.view(position).piles.items()
    return sum(len(cards) if name in wastes else cards.count(None) for name, cards in piles)
