"""Positions that one foundation alone shows to be lost, and the reason in a form to draw."""

from tallydeck.games.calculation import SEQUENCES
from tallydeck.games.calculation_family import CalculationFamily, CalculationPosition
from tallydeck.games.counting import FOUNDATIONS
from tallydeck.kernels.budget import Budget
from tallydeck.solvers.calculation.beam import LOST, TOO_NARROW
from tallydeck.solvers.calculation.puzzle import Form
from tallydeck.solvers.calculation.searching import Pass, run_pass
from tallydeck.solvers.finding import Blockage

_WIDTHS = (4, 64, 1024, 16384, 262144)


def lone_foundation(game: CalculationFamily, position: CalculationPosition) -> Blockage | None:
    """A foundation that cannot be finished even if every card that it does not use vanishes."""
    stories = [story for number in FOUNDATIONS for story in _stories(position, number)]
    best = max(stories, key=lambda story: len(story.chain), default=None)
    if best and len(best.chain) > game.piles:
        return best
    failing = (position.steps[n - 1] for n in FOUNDATIONS if _fails_alone(position, n))
    return next((Blockage(step, 0, ()) for step in failing), None)


def _stories(position: CalculationPosition, number: int) -> list[Blockage]:
    """For each rank that the foundation has to wait for, the longest chain that comes before it."""
    step = position.steps[number - 1]
    ranks = SEQUENCES[step][len(position.foundations[number - 1]) :]
    parked = {card.rank for waste in position.wastes for card in waste}
    turns: dict[int, list[int]] = {rank: [] for rank in ranks if rank not in parked}
    for turn, card in enumerate(position.stock):
        turns.get(card.rank, []).append(turn)
    order = [rank for rank in turns if turns[rank]]
    stories = []
    for place, awaited in enumerate(order):
        chains: list[tuple[int, ...]] = []
        for rank in order[place + 1 :]:
            if turns[rank][-1] < turns[awaited][0]:
                before = [chain for chain in chains if turns[chain[-1]][-1] < turns[rank][0]]
                chains.append((*max(before, key=len, default=()), rank))
        stories.append(Blockage(step, awaited, max(chains, key=len, default=())))
    return stories


def _fails_alone(position: CalculationPosition, number: int) -> bool:
    results = (run_pass(Pass(position, Form((number,)), width), Budget())[0] for width in _WIDTHS)
    return next((result for result in results if result != TOO_NARROW), None) == LOST
