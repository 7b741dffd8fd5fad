"""The order of work: a short plain search, and then the real game by turns with easier ones."""

from collections.abc import Iterator
from functools import partial

from tallydeck.games.klondike import Klondike, KlondikePosition
from tallydeck.kernels.budget import Budget
from tallydeck.solvers.finding import Finding
from tallydeck.solvers.klondike.easier import easier_games, real_game
from tallydeck.solvers.klondike.exploring import Exploration, Spent, Workspace
from tallydeck.solvers.klondike.spelling import spell
from tallydeck.solvers.klondike.states import Deal, State, anchorings, encode
from tallydeck.solvers.klondike.walk import LOST, PAUSED, WON

PLAIN_STATES = 300
"""About half of all deals are settled this soon, and for them the relaxed game costs more."""

EASIER_FROM = 3000
LEAST_SLICE, SLICE_STATES = 200, 8192


def search(
    game: Klondike, position: KlondikePosition, budget: Budget, *, plain_states: int = PLAIN_STATES
) -> Finding:
    """Decide whether the position can be won by a player who knows every card.

    For the first `plain_states` states it has one path, and no relaxed or easier game.
    """
    deal, first = encode(game, position)
    space, outcome, rules = Workspace(budget), PAUSED, real_game(deal, first)
    try:
        real = Exploration(space, rules, first, table_rows=1024)
        while outcome == PAUSED and space.states < plain_states:
            outcome = real.advance(min(SLICE_STATES, plain_states - space.states))
        if outcome == PAUSED:
            real.release()
            space.begin_relaxed(anchorings(position))
            real = Exploration(space, rules, first)
            outcome = _by_turns(space, real, easier_games(position, deal, first))
    except (Spent, MemoryError):
        return Finding("unknown", space.states)
    if outcome == LOST:
        return Finding("unwinnable", space.states)
    moves = partial(spell, position, deal, first, real.line())
    return Finding("winnable", space.states, moves, partial(moves, short=True))


def _by_turns(space: Workspace, real: Exploration, games: Iterator[tuple[Deal, State]]) -> int:
    easier = _easier_outcomes(space, games)
    while (outcome := _take_a_turn(space, real)) == PAUSED:
        if space.states >= EASIER_FROM and next(easier, PAUSED) == LOST:
            return LOST
    return outcome


def _easier_outcomes(space: Workspace, games: Iterator[tuple[Deal, State]]) -> Iterator[int]:
    """One for each turn. A game that is won proves nothing, and gives way to the next."""
    for deal, first in games:
        exploration = Exploration(space, deal, first)
        while (outcome := _take_a_turn(space, exploration)) != WON:
            yield outcome
        exploration.release()


def _take_a_turn(space: Workspace, exploration: Exploration) -> int:
    outcome = exploration.advance(min(SLICE_STATES, LEAST_SLICE + space.states // 128))
    if outcome == PAUSED:
        exploration.split()
    return outcome
