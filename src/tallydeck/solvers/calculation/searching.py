"""Ever wider beams, with easier games tried in between."""

from collections.abc import Iterator
from functools import partial
from itertools import combinations

from tallydeck.games.calculation import STEPS, Calculation, CalculationPosition
from tallydeck.kernels.budget import Budget
from tallydeck.solvers.calculation.beam import LOST, RUNNING, WON, Beam
from tallydeck.solvers.calculation.cost import FREE_WEIGHTS, MUST_PLAY_WEIGHTS
from tallydeck.solvers.calculation.lines import spell_out
from tallydeck.solvers.calculation.puzzle import Form, lay_out
from tallydeck.solvers.finding import Finding

_SLICE = 2000
_GROWTH = 3
_EASIER_FROM = 50


def search(game: Calculation, position: CalculationPosition, budget: Budget) -> Finding:
    """Whether a position can be won by a player who knows the order of the stock."""
    whole = Form(must_play=game.must_play)
    won: set[Form] = set()
    states = 0
    for form, width in _passes(whole, position, Beam.widest(budget.memory, game.piles)):
        if form in won:
            continue
        result, visited, line = run_pass(position, form, width, budget, states)
        states += visited
        if result == RUNNING:
            break
        if result == LOST:
            return Finding("unwinnable", states)
        if result == WON and form == whole:
            return Finding("winnable", states, partial(spell_out, game, position, line))
        if result == WON:
            won.add(form)
    return Finding("unknown", states)


def run_pass(
    position: CalculationPosition, form: Form, width: int, budget: Budget, spent: int = 0
) -> tuple[int, int, list[int]]:
    """How a beam ended (`RUNNING` if the budget did first), the states it visited, and any win."""
    weights = MUST_PLAY_WEIGHTS if form.must_play else FREE_WEIGHTS
    beam = Beam(lay_out(position, form, weights), width)
    result = RUNNING
    while result == RUNNING and not budget.is_spent(states := spent + beam.visited):
        result = beam.run(_SLICE if budget.states is None else min(_SLICE, budget.states - states))
    return result, beam.visited, beam.line() if result == WON else []


def _passes(whole: Form, position: CalculationPosition, widest: int) -> Iterator[tuple[Form, int]]:
    for width in _widths(widest):
        if width >= _EASIER_FROM:
            if any(position.wastes):
                yield Form(roomy=True), width
            for size, share in (1, 4), (2, 24):
                for steps in combinations(STEPS, size):
                    yield Form(steps), width // share
            if whole.must_play:
                yield Form(), width // 2
        yield whole, width


def _widths(widest: int) -> Iterator[int]:
    width = 2
    while width < widest:
        yield width
        width *= _GROWTH
    if widest > 0:
        yield widest


def warm_up() -> None:
    """Compile every kernel, or load it from the cache."""
    game = Calculation()
    search(game, game.start(game.deal(1)), Budget())
