"""Ever wider beams, with probes and easier games tried in between."""

from collections.abc import Iterator
from itertools import combinations
from random import Random
from typing import NamedTuple

from tallydeck.games.calculation import Calculation
from tallydeck.games.calculation_family import CalculationFamily, CalculationPosition
from tallydeck.games.counting import FOUNDATIONS
from tallydeck.kernels.budget import Budget
from tallydeck.solvers.calculation.beam import LOST, RUNNING, WON, Beam
from tallydeck.solvers.calculation.cost import FREE_WEIGHTS, MUST_PLAY_WEIGHTS
from tallydeck.solvers.calculation.lines import spell_out
from tallydeck.solvers.calculation.puzzle import Form, lay_out
from tallydeck.solvers.finding import Finding

_SLICE = 2000
_GROWTH = 3
_EASIER_FROM = 27
_PROBES_FROM = 9
_LONGEST_OPENING = 16


class Pass(NamedTuple):
    position: CalculationPosition
    form: Form
    width: int
    opening: tuple[str, ...] = ()  # of a probe: the moves that led to its position
    tilt: tuple[float, ...] = ()  # of a probe: a factor for each weight


def search(game: CalculationFamily, position: CalculationPosition, budget: Budget) -> Finding:
    """Whether a position can be won by a player who knows the order of the stock."""
    won: set[Form] = set()
    states = 0
    for attempt in _passes(game, position, Beam.widest(budget.memory, game.piles)):
        if attempt.form in won:
            continue
        result, visited, line = run_pass(attempt, budget, states)
        states += visited
        if result == RUNNING:
            break
        if result == LOST and not attempt.opening:
            return Finding("unwinnable", states)
        if result == WON and attempt.form == Form(must_play=game.must_play):
            return _win(game, attempt, line, states)
        if result == WON:
            won.add(attempt.form)
    return Finding("unknown", states)


def _win(game: CalculationFamily, attempt: Pass, line: list[int], states: int) -> Finding:
    return Finding(
        "winnable", states, lambda: [*attempt.opening, *spell_out(game, attempt.position, line)]
    )


def run_pass(attempt: Pass, budget: Budget, spent: int = 0) -> tuple[int, int, list[int]]:
    """How a beam ended (`RUNNING` if the budget did first), the states it visited, and any win."""
    weights: tuple[int, ...] = MUST_PLAY_WEIGHTS if attempt.form.must_play else FREE_WEIGHTS
    if attempt.tilt:
        weights = tuple(round(w * factor) for w, factor in zip(weights, attempt.tilt, strict=False))
    beam = Beam(lay_out(attempt.position, attempt.form, weights), attempt.width)
    result = RUNNING
    while result == RUNNING and not budget.is_spent(states := spent + beam.visited):
        result = beam.run(_SLICE if budget.states is None else min(_SLICE, budget.states - states))
    return result, beam.visited, beam.line() if result == WON else []


def _passes(game: CalculationFamily, position: CalculationPosition, widest: int) -> Iterator[Pass]:
    for width in _widths(widest):
        if width >= _PROBES_FROM:
            yield from (Pass(position, Form((number,)), width) for number in FOUNDATIONS)
        if width >= _EASIER_FROM:
            if any(position.wastes):
                yield Pass(position, Form(roomy=True), width)
            for pair in combinations(FOUNDATIONS, 2):
                yield Pass(position, Form(pair), width // 24)
            if game.must_play:
                yield Pass(position, Form(), width // 2)
        if width >= _PROBES_FROM:
            yield from _probes(game, position, width)
        yield Pass(position, Form(must_play=game.must_play), width)


def _probes(game: CalculationFamily, start: CalculationPosition, width: int) -> Iterator[Pass]:
    """Narrow beams, each after a random opening and with its weights tilted at random.

    A beam meets the next few cards last, too late to put right what it has planned wrongly for
    them. An opening settles those cards first.
    """
    chance = Random(width).random  # the one method that every Python version repeats
    count = round(width**0.6)
    for _ in range(count):
        position, opening = start, []
        left = len(start.stock) - int(chance() * min(_LONGEST_OPENING, len(start.stock) / 2))
        while len(position.stock) > left:
            moves = game.transfers(position)
            moves = [move for move in moves if move.target[0] == "f"] or moves
            opening.append(moves[int(chance() * len(moves))].move)
            position = game.apply(position, opening[-1])
        tilt = tuple((0.5 + chance()) ** 2 for _ in MUST_PLAY_WEIGHTS)
        yield Pass(position, Form(must_play=game.must_play), width // count, tuple(opening), tilt)


def _widths(widest: int) -> Iterator[int]:
    width = 1
    while width < widest:
        yield width
        width *= _GROWTH
    if widest > 0:
        yield widest


def warm_up() -> None:
    """Compile every kernel, or load it from the cache."""
    game = Calculation()
    search(game, game.start(game.deal(1)), Budget())
