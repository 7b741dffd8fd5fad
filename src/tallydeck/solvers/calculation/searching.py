"""Ever wider beams, with probes, easier games and the game as clauses tried in between."""

from collections.abc import Callable, Iterator
from functools import partial
from itertools import combinations
from random import Random
from typing import NamedTuple

from tallydeck.games.calculation import Calculation
from tallydeck.games.calculation_family import CalculationFamily, CalculationPosition
from tallydeck.games.counting import FOUNDATIONS
from tallydeck.kernels.budget import Budget
from tallydeck.solvers import satisfying
from tallydeck.solvers.calculation.beam import LOST, RUNNING, WON, Beam
from tallydeck.solvers.calculation.cost import FREE_WEIGHTS, MUST_PLAY_WEIGHTS
from tallydeck.solvers.calculation.lines import spell_out
from tallydeck.solvers.calculation.ordering import ORDERING_BYTES, Ordering
from tallydeck.solvers.calculation.puzzle import Form, lay_out
from tallydeck.solvers.calculation.shortening import shorten
from tallydeck.solvers.finding import Finding

_SLICE = 2000
_GROWTH = 3
_HELP_FROM = 27  # the width from which easier games and probes are tried
_LONGEST_OPENING = 16
_BEAM_STATES_A_TURN = 10_000  # They take about twice as long as writing the clauses does.
_CLAUSES_SHARE = 3  # times the beams' share
_WORK_A_STATE = 16  # of a formula's work, which takes as long as a beam's state and counts as one


class Pass(NamedTuple):
    position: CalculationPosition
    form: Form
    width: int
    opening: tuple[str, ...] = ()  # of a probe: the moves that led to its position
    tilt: tuple[float, ...] = ()  # of a probe: a factor for each weight


def search(game: CalculationFamily, position: CalculationPosition, budget: Budget) -> Finding:
    """Whether a position can be won by a player who knows the order of the stock."""
    won: set[Form] = set()
    states = ordered_until = 0
    itself, ordering = Form(must_play=game.must_play), None
    clause_memory = ORDERING_BYTES if budget.memory >= 2 * ORDERING_BYTES else 0
    for attempt in _passes(game, position, Beam.widest(budget.memory - clause_memory, game.piles)):
        if attempt.form in won:
            continue
        result, visited, line = run_pass(attempt, budget, states)
        states += visited
        if result == RUNNING:
            break
        if result == LOST and not attempt.opening:
            return Finding("unwinnable", states)
        if result == WON and attempt.form == itself:
            return _win(game, position, states, partial(_spell_pass, game, attempt, line))
        if result == WON:
            won.add(attempt.form)
        if clause_memory and states >= ordered_until + _BEAM_STATES_A_TURN:
            ordering = ordering or Ordering(position, game.must_play)
            stop = states + _CLAUSES_SHARE * (states - ordered_until)
            result, states = _run_formula(ordering.formula, budget, states, stop)
            ordered_until = states
            if result == satisfying.SATISFIED:
                return _win(game, position, states, ordering.moves)
            if result == satisfying.UNSATISFIABLE:
                return Finding("unwinnable", states)
    return Finding("unknown", states)


def _win(
    game: CalculationFamily, start: CalculationPosition, states: int, moves: Callable[[], list[str]]
) -> Finding:
    return Finding("winnable", states, moves, lambda: shorten(game, start, moves()))


def _spell_pass(game: CalculationFamily, attempt: Pass, line: list[int]) -> list[str]:
    return [*attempt.opening, *spell_out(game, attempt.position, line)]


def _run_formula(
    formula: satisfying.Formula, budget: Budget, states: int, stop: int
) -> tuple[int, int]:
    """How the formula stands once the states spent reach `stop`, and what they then are."""
    result, stop = satisfying.OPEN, min(stop, budget.states or stop)
    while result == satisfying.OPEN and states < stop and not budget.is_spent(states):
        before = formula.work
        result = formula.run(_WORK_A_STATE * min(_SLICE, stop - states))
        states += (formula.work - before) // _WORK_A_STATE
    return result, states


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
        if width >= _HELP_FROM:
            yield from (Pass(position, Form((number,)), width) for number in FOUNDATIONS)
            if any(position.wastes):
                yield Pass(position, Form(roomy=True), width)
            for pair in combinations(FOUNDATIONS, 2):
                yield Pass(position, Form(pair), width // 24)
            if game.must_play:
                yield Pass(position, Form(), width // 2)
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
    search(game, game.start(game.deal(1)), Budget()).short_moves()
    satisfying.Formula(1, []).run(1)
