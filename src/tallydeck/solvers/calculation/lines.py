"""Winning lines in our notation: spelling them out, and ridding them of pointless moves."""

from typing import NamedTuple

from tallydeck.errors import IllegalMove
from tallydeck.games.calculation import STEPS
from tallydeck.games.calculation_family import CalculationFamily, CalculationPosition
from tallydeck.solvers.calculation.puzzle import STRAIGHT, ranks_by_arrival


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
        if source == STRAIGHT:
            moves.append(f"s-f{step}")
            turned -= 1
        else:
            moves.append(f"w{source + 1}-f{step}")
            parked[card] = source + 1
        while turned > first_in_stock and turned - 1 in parked:
            if game.must_play and ranks[turned - 1] in needed.values():
                break
            turned -= 1
            moves.append(f"s-w{parked[turned]}")
    return moves[::-1]


class _Play(NamedTuple):
    card: int
    source: str
    target: str


def shorten(game: CalculationFamily, position: CalculationPosition, moves: list[str]) -> list[str]:
    """A winning line in which no card is parked that could have gone straight to its slot.

    Cards keep their slots. Moves from the waste come sooner where that spares a card its detour.

    >>> from tallydeck.cards import Card
    >>> from tallydeck.games.calculation import SEQUENCES, Calculation
    >>> built = [tuple(Card(rank, "S") for rank in SEQUENCES[step]) for step in STEPS]
    >>> position = CalculationPosition(built[0][-1:], (built[0][:-1], *built[1:]), ((),))
    >>> shorten(Calculation(piles=1), position, ["s-w1", "w1-f1"])
    ['s-f1']
    """
    plays = _follow_cards(moves)
    while True:
        before = len(plays)
        for parking in [play for play in plays if play.target[0] == "w"]:
            shorter = _without_detour(plays, parking)
            # Building sooner can only do harm by making a card fit that the line parks.
            if shorter and (not game.must_play or _is_legal(game, position, shorter)):
                plays = shorter
        if len(plays) == before:
            return [f"{play.source}-{play.target}" for play in plays]


def _follow_cards(moves: list[str]) -> list[_Play]:
    """The moves, each with a number for its card."""
    piles: dict[str, list[int]] = {}
    plays = []
    for number, move in enumerate(moves):
        source, target = move.split("-")
        card = piles[source].pop() if piles.get(source) else number
        piles.setdefault(target, []).append(card)
        plays.append(_Play(card, source, target))
    return plays


def _without_detour(plays: list[_Play], parking: _Play) -> list[_Play] | None:
    """The line with a card played straight from the stock, unless it waits for a later card."""
    start = plays.index(parking)
    end = next(n for n in range(start + 1, len(plays)) if plays[n].card == parking.card)
    awaited = {plays[end].target}
    sooner: list[_Play] = []
    later: list[_Play] = []
    for play in reversed(plays[start + 1 : end]):
        if play.source in awaited or play.target in awaited:
            if play.source == "s":
                return None
            awaited |= {play.source, play.target}
            sooner.insert(0, play)
        else:
            later.insert(0, play)
    straight = _Play(parking.card, "s", plays[end].target)
    return [*plays[:start], *sooner, straight, *later, *plays[end + 1 :]]


def _is_legal(game: CalculationFamily, position: CalculationPosition, plays: list[_Play]) -> bool:
    try:
        for play in plays:
            position = game.apply(position, f"{play.source}-{play.target}")
    except IllegalMove:
        return False
    return True
