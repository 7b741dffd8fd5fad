"""The coach's odds in positions that a careless player reaches, and how its games then end."""

from collections.abc import Iterable
from dataclasses import replace
from pathlib import Path
from random import Random
from typing import NamedTuple

from tallydeck.coaches import calculation as folk
from tallydeck.coaches.expert.calculation.network import LOST, WON
from tallydeck.games.calculation_family import CalculationFamily, CalculationPosition
from training.calculation.ledger import new_coach, results

_LONGEST_OPENING = 30  # cards that the coach places before the careless player takes over
_SLIPS = 0.2  # the share of that player's moves that are random. The others follow folk advice
_SAFE, _SAFE_KEPT = 4.0, 0.15  # log-odds, and the share of moves above them that are kept


class Forecast(NamedTuple):
    odds: float  # the network's log-odds, before calibration
    won: bool


def forecasts(
    game: CalculationFamily, numbers: Iterable[int], folder: Path | None
) -> list[Forecast]:
    """At most one from each deal, so that they are independent."""
    return [Forecast(*found) for found in results(forecast, game, numbers, folder) if found]


def forecast(game: CalculationFamily, number: int) -> Forecast | None:
    """The odds after some move in a careless game, from which the coach then plays on.

    It may be any move that leaves the game unsettled, since the measure of skill needs the chances
    of bad moves as well as good ones. The search closes in on the turns where the game is in doubt.
    """
    random = Random(number)
    positions = _careless_positions(game, number, random)
    while positions:
        index = random.randrange(len(positions))
        odds = new_coach(game).odds(game.view(position := positions[index]))
        if not (moves := [move for move in odds if LOST < odds[move] < WON]):
            del positions[index:]
        elif odds[move := random.choice(moves)] > _SAFE and random.random() > _SAFE_KEPT:
            del positions[: index + 1]
        else:
            # The search has seen how this deal went on, so the rest is dealt anew.
            turned, *unseen = position.stock
            random.shuffle(unseen)
            position = game.apply(replace(position, stock=(turned, *unseen)), move)
            return Forecast(odds[move], coach_wins(game, position))
    return None


def coach_wins(game: CalculationFamily, position: CalculationPosition) -> bool:
    coach = new_coach(game)
    while move := coach.move(game.view(position)):
        position = game.apply(position, move)
    return game.outcome(position) == "won"


def _careless_positions(
    game: CalculationFamily, number: int, random: Random
) -> list[CalculationPosition]:
    """From the end of an opening by the coach, to the last position with a card still unseen."""
    position, coach = game.start(game.deal(number)), new_coach(game)
    handover = len(position.stock) - random.randint(0, _LONGEST_OPENING)
    while len(position.stock) > handover and (move := coach.move(game.view(position))):
        position = game.apply(position, move)
    positions = []
    while len(position.stock) > 1:
        positions.append(position)
        seen = game.view(position)
        move = (
            random.choice(seen.moves).move if random.random() < _SLIPS else folk.advise(seen).move
        )
        assert move
        position = game.apply(position, move)
    return positions
