"""Ridding a winning line of pointless moves.

A *play* is `source << 4 | target`. The turned card is place 0, the waste piles count from 1, and
the foundations from `FOUNDATION`.
"""

import numpy as np

from tallydeck.games.calculation import SEQUENCES
from tallydeck.games.calculation_family import CalculationFamily, CalculationPosition
from tallydeck.games.counting import FOUNDATION_NAMES
from tallydeck.kernels.compiling import borrowing, kernel
from tallydeck.solvers.calculation.puzzle import Words

TURNED, FOUNDATION = 0, 7
_PLACES = ("s", *(f"w{n}" for n in range(1, FOUNDATION)), *FOUNDATION_NAMES)
_MOVES = {
    source << 4 | target: f"{_PLACES[source]}-{_PLACES[target]}"
    for source in range(FOUNDATION)
    for target in range(1, len(_PLACES))
}
_PLAYS = {move: play for play, move in _MOVES.items()}


def shorten(game: CalculationFamily, position: CalculationPosition, moves: list[str]) -> list[str]:
    """A winning line in which no card is parked that could have gone straight to its slot.

    Cards keep their slots. Moves from the waste come sooner where that spares a card its detour.

    >>> from tallydeck.cards import Card
    >>> from tallydeck.games.calculation import STEPS, Calculation
    >>> built = [tuple(Card(rank, "S") for rank in SEQUENCES[step]) for step in STEPS]
    >>> position = CalculationPosition(built[0][-1:], (built[0][:-1], *built[1:]), ((),))
    >>> shorten(Calculation(piles=1), position, ["s-w1", "w1-f1"])
    ['s-f1']
    """
    plays = np.array([_PLAYS[move] for move in moves], np.int64)
    stock, needs = [], [0] * len(position.steps)
    if game.must_play:
        stock = [card.rank for card in position.stock]
        needs = [
            sum(rank << 4 * turn for turn, rank in enumerate(SEQUENCES[step][len(built) :]))
            for step, built in zip(position.steps, position.foundations, strict=True)
        ]
    first, second, third, fourth = needs
    trial = np.empty(2 * len(plays), np.int64)
    left = _shorten(plays, trial, np.array(stock, np.int64), (first, second, third, fourth))
    return [_MOVES[play] for play in plays[:left].tolist()]


@borrowing
def _shorten(plays: Words, trial: Words, stock: Words, needs: tuple[int, int, int, int]) -> int:
    """Overwrite the plays, and give their new number.

    Only `must_play` needs the stock's ranks, and those that each foundation lacks, four bits each.
    """
    length, before = len(plays), -1
    while length != before:
        before, end = length, 0
        while end < length:
            # Building sooner can only do harm by making a card fit that the line parks.
            if _skip_detour(plays[:length], end, trial) and not (
                len(stock) and _parks_a_fitting_card(trial[: length - 1], stock, needs)
            ):
                length -= 1
                for place in range(length):
                    plays[place] = trial[place]
            else:
                end += 1
    return length


@kernel
def _skip_detour(plays: Words, end: int, trial: Words) -> bool:
    """Write the line in which the card built at `end` is never parked, unless it has to wait.

    The line is written from its end. The plays that the card awaits are held back, to go before it.
    """
    pile, foundation = plays[end] >> 4, plays[end] & 15
    if pile == TURNED:
        return False
    awaited, covering, start, written, sooner = 1 << foundation, 0, end - 1, end - 1, 0
    while start >= 0 and (covering or plays[start] != pile):
        source, target = plays[start] >> 4, plays[start] & 15
        covering += (source == pile) - (target == pile)
        if not (awaited >> source | awaited >> target) & 1:
            trial[written] = plays[start]
            written -= 1
        elif source == TURNED:
            return False
        else:
            awaited |= 1 << source | 1 << target
            trial[len(plays) + sooner] = plays[start]
            sooner += 1
        start -= 1
    if start < 0:
        return False
    trial[written] = foundation
    for place in range(sooner):
        trial[written - 1 - place] = trial[len(plays) + place]
    for place in range(start):
        trial[place] = plays[place]
    for place in range(end, len(plays) - 1):
        trial[place] = plays[place + 1]
    return True


@kernel
def _parks_a_fitting_card(plays: Words, stock: Words, needs: tuple[int, int, int, int]) -> bool:
    turned = built = 0  # `built` has four bits for each foundation
    for play in plays:
        if play & 15 >= FOUNDATION:
            built += 1 << 4 * ((play & 15) - FOUNDATION)
        else:
            for foundation in range(4):
                if needs[foundation] >> 4 * (built >> 4 * foundation & 15) & 15 == stock[turned]:
                    return True
        turned += play >> 4 == TURNED
    return False
