"""Spelling a winning line out in our notation."""

from tallydeck.games.calculation import STEPS
from tallydeck.games.calculation_family import CalculationFamily, CalculationPosition
from tallydeck.solvers.calculation.puzzle import STRAIGHT, ranks_by_arrival

_BUILDING = [  # by the low five bits of the kernel's move
    f"{'s' if source == STRAIGHT else f'w{source + 1}'}-f{step}"
    for source in range(STRAIGHT + 1)
    for step in STEPS
]
_PARKING = [f"s-w{source + 1}" for source in range(STRAIGHT)]


def spell_out(game: CalculationFamily, position: CalculationPosition, line: list[int]) -> list[str]:
    """The kernel's moves, which only go to the foundations, with the parking put in between."""
    ranks = ranks_by_arrival(position)
    turned, first_in_stock = len(ranks), len(ranks) - len(position.stock)
    needed = dict.fromkeys(STEPS, 0)
    parked: dict[int, int] = {}
    moves = []
    for move in reversed(line):
        card, source, step = move >> 5, move >> 2 & 7, (move & 3) + 1
        needed[step] = ranks[card]
        moves.append(_BUILDING[move & 31])
        if source == STRAIGHT:
            turned -= 1
        else:
            parked[card] = source
        while turned > first_in_stock and turned - 1 in parked:
            if game.must_play and ranks[turned - 1] in needed.values():
                break
            turned -= 1
            moves.append(_PARKING[parked[turned]])
    return moves[::-1]
