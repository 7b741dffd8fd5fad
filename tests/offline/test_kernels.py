"""The solvers and coaches give the same answers as WebAssembly, under Pyodide, as natively."""

import subprocess
from importlib import import_module
from itertools import product

import pytest

from benchmarks.solver_runs import recorded_deals
from run import ROOT
from site_builder import toolchain
from site_builder.kernels import FEATURES, compile_kernels
from tallydeck import BetsyRoss, Calculation, Klondike, SirTommy
from tallydeck.catalogue import SOLITAIRES, warm_up_coaches, warm_up_solvers
from tallydeck.jobs.runner import MEMORY
from tallydeck.kernels.budget import MEGABYTE
from tests.offline.engine_runs import begin_every_beam, blockage, coached, graded, hints, solved
from tests.offline.under_pyodide import Pyodide

NEEDS_MOST_MEMORY = 1079


def variations(entry):
    """Every choice of options. Of the ways to score, only Vegas changes the play."""
    choices = {
        option.name: [choice.value for choice in option.choices] or [False, True]
        for option in entry.options
    }
    if "scoring" in choices:
        choices["scoring"] = ["none", "vegas"]
    chosen = (dict(zip(choices, values, strict=True)) for values in product(*choices.values()))
    return [entry.rules(**options) for options in chosen]


def games_with(has):
    games = [game for entry in SOLITAIRES.values() if has(entry) for game in variations(entry)]
    return pytest.mark.parametrize("game", games, ids=repr)


@pytest.fixture(scope="module")
def built(tmp_path_factory):
    compile_kernels(folder := tmp_path_factory.mktemp("kernels"))
    return folder


@pytest.fixture(scope="module")
def pyodide(built):
    with Pyodide(built) as running:
        running(warm_up_solvers), running(warm_up_coaches)
        yield running


def solved_alike(pyodide, game, deal, states):
    native, ours = solved(game, deal, states), pyodide(solved, game, deal, states)
    assert (ours.verdict, ours.states, ours.moves) == (native.verdict, native.states, native.moves)
    return ours.verdict


def test_the_module_needs_nothing_newer_than_safari_16_4(built):
    command = [*toolchain.optimiser(), "--mvp-features", *FEATURES, built / "kernels.wasm"]
    subprocess.run(command, check=True, capture_output=True)


def test_the_module_names_no_folder_of_this_machine(built):
    assert bytes(ROOT) not in (built / "kernels.wasm").read_bytes()


def test_platformdirs_is_not_there(pyodide):
    with pytest.raises(ModuleNotFoundError):
        pyodide(import_module, "platformdirs")


def test_recorded_deals_get_their_recorded_verdicts(pyodide):
    found = set()
    for game, deal, verdict in recorded_deals()[::25]:
        ours = solved_alike(pyodide, game, deal, 300_000)
        assert ours == verdict or "unknown" in (ours, verdict)
        found.add((game.name, ours))
    assert found >= set(product(("klondike", "calculation"), ("winnable", "unwinnable")))


@games_with(lambda entry: entry.solver)
def test_a_solver_searches_the_same_states_to_the_same_moves(pyodide, game):
    for number in range(1, 4):
        solved_alike(pyodide, game, game.deal(number), 20_000)


@pytest.mark.parametrize(
    "game", [Calculation(piles=2), Calculation(piles=2, must_play=True), BetsyRoss()], ids=repr
)
def test_clauses_and_wide_beams_reach_the_same_answers(pyodide, game):
    verdicts = [solved_alike(pyodide, game, game.deal(n), 200_000) for n in range(1, 9)]
    assert verdicts.count("unknown") <= 2


@games_with(lambda entry: entry.solver and entry.solver.simple_player)
def test_grades_are_the_same(pyodide, game):
    deals = [game.deal(number) for number in range(101, 109)]
    assert [pyodide(graded, game, deal) for deal in deals] == [graded(game, d) for d in deals]


def test_blockages_are_the_same(pyodide):
    game = Calculation(piles=1)
    native = [blockage(game, game.deal(number)) for number in range(1, 20)]
    assert any(native)
    assert [pyodide(blockage, game, game.deal(number)) for number in range(1, 20)] == native


def test_coaches_play_the_same_games_under_every_rule(pyodide):
    """A processor that fuses multiplying and adding rounds less often, which can break a tie."""
    games = [game for entry in SOLITAIRES.values() if entry.coach for game in variations(entry)]
    pairs = [
        (coached(game, game.deal(number)), pyodide(coached, game, game.deal(number)))
        for number, game in enumerate(games, 1)
    ]
    assert {native.won for native, _ in pairs} == {True, False}
    assert sum(native.moves != ours.moves for native, ours in pairs) <= 2
    assert sum(native.won != ours.won for native, ours in pairs) <= 1


@pytest.mark.parametrize(
    "game",
    [
        *(Calculation(), Calculation(piles=2, must_play=True), SirTommy(), BetsyRoss()),
        *(Klondike(), Klondike(draw=1, passes=1)),
    ],
    ids=repr,
)
def test_advice_is_the_same_through_a_whole_game(pyodide, game):
    moves = coached(game, deal := game.deal(3)).moves
    pairs = zip(hints(game, deal, moves), pyodide(hints, game, deal, moves), strict=True)
    for (native, _), (ours, _) in pairs:
        assert (ours.move, ours.reason, ours.plan) == (native.move, native.reason, native.plan)
        assert ours.chances == pytest.approx(native.chances, abs=1e-4)


def test_searches_that_fill_their_memory_leave_the_heap_small(built):
    game, deal, _ = recorded_deals()[NEEDS_MOST_MEMORY]
    two_piles = Calculation(piles=2)
    with Pyodide(built) as pyodide:
        pyodide(warm_up_coaches)
        for _ in range(2):
            assert pyodide(solved, game, deal).verdict == "unknown"
            pyodide(solved, two_piles, two_piles.deal(6))
            pyodide(begin_every_beam, Calculation())
            pyodide(coached, game, game.deal(2))
        assert MEMORY < pyodide.heap_bytes < 160 * MEGABYTE
