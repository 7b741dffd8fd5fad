"""The clause solver, against trying every assignment."""

from collections import Counter
from itertools import combinations

import numpy as np
import pytest

from tallydeck.solvers.satisfying import FALSE, OPEN, SATISFIED, TRUE, UNSATISFIABLE, Formula


def decided(formula, work=10**6):
    while (result := formula.run(work)) == OPEN:
        pass
    return result


def random_clauses(dice, variables, count, size):
    """Variable 0 is among them, so some have TRUE or FALSE."""
    chosen = dice.random((count, variables)).argsort(axis=1)[:, :size]
    return 2 * chosen + dice.integers(2, size=chosen.shape)


def has_a_solution(variables, blocks):
    assignments = np.arange(1, 1 << variables, 2)
    for clause in (clause for block in blocks for clause in block):
        assignments = assignments[(assignments[:, None] >> clause // 2 & 1 != clause % 2).any(1)]
    return len(assignments) > 0


@pytest.mark.parametrize("work", [1, 10**6])
def test_the_verdict_is_that_of_trying_every_assignment(work):
    dice, seen = np.random.default_rng(work), Counter()
    for _ in range(200):
        counts = {1: dice.integers(2), 2: 3, 3: 35, 4: 30}
        blocks = [random_clauses(dice, 14, count, size) for size, count in counts.items()]
        result = decided(formula := Formula(14, blocks), work)
        assert result == (SATISFIED if has_a_solution(14, blocks) else UNSATISFIABLE)
        if result == SATISFIED:
            assert all(formula.holds(block).any(axis=1).all() for block in blocks)
        seen[result] += 1
    assert min(seen[SATISFIED], seen[UNSATISFIABLE]) >= 40


@pytest.mark.parametrize("room", [3000, 400_000])
def test_long_searches_lose_no_hidden_solution_however_little_they_can_keep(room):
    dice, work = np.random.default_rng(1), 0
    for _ in range(10):
        hidden = 2 * np.arange(200) + np.append(0, dice.integers(2, size=199))
        clauses = random_clauses(dice, 200, 1150, 3)
        holding = np.isin(clauses, hidden).sum(axis=1)
        clauses = clauses[(holding == 1) | (holding == 2)]  # so no sign gives the solution away
        formula = Formula(200, [clauses], room)
        assert decided(formula) == SATISFIED
        assert formula.holds(clauses).any(axis=1).all()
        work += formula.work
    assert work > 100_000


@pytest.mark.parametrize(("pigeons", "result"), [(7, SATISFIED), (8, UNSATISFIABLE)])
def test_seven_holes_take_seven_pigeons(pigeons, result):
    sits = 2 * np.arange(1, 7 * pigeons + 1).reshape(pigeons, 7)
    apart = np.array([pair for hole in sits.T for pair in combinations(hole ^ 1, 2)])
    assert decided(Formula(sits.size + 1, [sits, apart])) == result


def test_the_constants_and_the_limit_on_variables():
    assert decided(Formula(1, [np.array([[TRUE]])])) == SATISFIED
    assert decided(Formula(1, [np.array([[FALSE]])])) == UNSATISFIABLE
    with pytest.raises(ValueError, match="too many"):
        Formula(10_000, [])
