"""`tallydeck analyse`, and the library's `solve` and `advise` behind it."""

import pickle
import subprocess
import sys
from dataclasses import replace

import pytest

from tallydeck import BadInput, BetsyRoss, Calculation, Klondike, SirTommy, War, advise, solve
from tallydeck.analysis.choices import chances, survey, verdicts
from tallydeck.errors import Unavailable
from tallydeck.kernels.budget import Budget
from tests.app.test_cli import results, tallydeck
from tests.formats.test_other_programs import PRINTED
from tests.formats.test_recorded import WRITTEN
from tests.positions import IMPOSSIBLE, play
from tests.rules.test_positions_as_text import BOARD, ENDING, KLONDIKE, LINE, MIDDLE, MOVES

CALCULATION = Calculation()
ENDING_WITH_A_TRAP = (
    "stock: K J | f1: A 2 3 4 5 6 7 8 9 T | f2: 2 4 6 8 T Q A 3 5 7 9 J K"
    " | f3: 3 6 9 Q 2 5 8 J A 4 7 T K | f4: 4 8 Q 3 7 J 2 6 T A 5 9 K | w1: Q | w2: -"
)


@pytest.mark.parametrize(
    ("game", "flags"),
    [
        (Klondike(draw=1, scoring="standard"), ["--draw", 1, "--scoring", "standard"]),
        (Calculation(piles=5), ["--piles", 5]),
        (SirTommy(), []),
        (BetsyRoss(), []),
    ],
    ids=repr,
)
def test_a_position_is_analysed_and_reads_back(game, flags):
    start = game.start(game.deal(141))
    moves = solve(game, start).moves[:30]
    position = play(game, start, " ".join(moves))
    (found,) = results("analyse", game.name, *flags, "--deal", 141, "--moves", " ".join(moves))
    assert (found["position"], found["verdict"]) == (game.write(position), "winnable")
    assert game.outcome(play(game, position, " ".join(found["moves"]))) == "won"
    assert found["choices"] == [
        {
            "move": move,
            "verdict": solve(game, game.apply(position, move)).verdict,
            "chance": advise(game, position).chances.get(move),
        }
        for move in game.legal_moves(position)
    ]
    assert all(0 <= each["chance"] <= 1 for each in found["choices"])
    assert results("analyse", game.name, *flags, "--position", found["position"]) == [found]


def test_the_text_has_the_board_each_move_and_the_position():
    status, out, err = tallydeck("analyse", "klondike", "--deal", "-", stdin=WRITTEN.encode())
    board, piles, choices, advice, win, line = out.strip().split("\n\n")
    assert (status, err, f"{board}\n\n{piles}", line) == (0, "", BOARD, f"--position '{LINE}'")
    best = advise(KLONDIKE, MIDDLE)
    assert choices.splitlines()[1].split()[:3] == ["*", best.move, f"{best.chances[best.move]:.1%}"]
    assert len(choices.splitlines()) == 1 + len(KLONDIKE.legal_moves(MIDDLE))
    assert advice.split() == f"{best.move}: {best.reason}".split()
    assert KLONDIKE.outcome(play(KLONDIKE, MIDDLE, win.partition("\n")[2])) == "won"


@pytest.mark.parametrize(
    ("moves", "outcome", "verdict"),
    [("s-w2 s-f1 w1-f1 w2-f1", "won", "winnable"), ("s-w1 s-f1", "lost", "unwinnable")],
)
def test_a_finished_game_is_a_result(moves, outcome, verdict):
    command = ["analyse", "calculation", "--piles", 2, "--position", ENDING_WITH_A_TRAP]
    (found,) = results(*command, "--moves", moves)
    assert (found["outcome"], found["verdict"]) == (outcome, verdict)
    assert found["moves"] == found["choices"] == []


@pytest.mark.parametrize("deal", ["141", "Tallydeck 141", *sorted(PRINTED.values())])
def test_replay_takes_every_form_of_a_deal(deal):
    command = ["replay", "klondike", "--scoring", "vegas", "--deal", deal, "--moves", MOVES]
    assert results(*command) == [{"outcome": "playing", "score": -37}]


def test_replay_has_no_limit_on_its_moves():
    command = ["replay", "klondike", "--deal", 1, "--moves", "d " * 2500]
    assert results(*command) == [{"outcome": "playing"}]


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["klondike"], "give either --deal or --position"),
        (["klondike", "--deal", 1, "--position", LINE], "give either"),
        (["klondike", "--deal", 1, "--timeout", "nan"], "--timeout must be more than 0"),
        (["klondike", "--deal", 141, "--moves", "d t1-f"], 'move 2, "t1-f": That suit'),
        (["klondike", "--position", LINE.replace("8S", "9D")], "--position: the position is not"),
        (["klondike", "--draw", 1, "--deal", WRITTEN], "other rules: give no rule options"),
        (["calculation", "--deal", WRITTEN], "--deal: this game is Solitaire (Klondike)"),
        (
            ["calculation", "--deal", "/calculation?deal=1&starters=false&piles=3"],
            "give --piles 3 --no-starters",
        ),
    ],
)
def test_bad_input_names_the_place_and_the_cause(arguments, message):
    status, out, err = tallydeck("analyse", *arguments)
    assert (status, out) == (2, "")
    assert message in err


def test_each_move_has_a_verdict_of_its_own():
    position = Calculation(piles=2).read(ENDING_WITH_A_TRAP)
    assert verdicts(Calculation(piles=2), position, Budget()) == {
        "s-w1": "unwinnable",
        "s-w2": "winnable",
    }


def test_an_unwinnable_position_settles_every_move():
    found = survey(CALCULATION, CALCULATION.start(IMPOSSIBLE), Budget())
    assert {found.verdict, *found.after.values()} == {"unwinnable"}


@pytest.mark.parametrize("budget", [Budget(states=1), Budget(seconds=0), Budget(memory=1)])
def test_a_spent_budget_gives_unknown(budget):
    assert set(verdicts(KLONDIKE, MIDDLE, budget).values()) == {"unknown"}
    assert solve(KLONDIKE, MIDDLE, seconds=0).verdict == "unknown"


def test_the_coach_gives_every_chance_or_none():
    with pytest.raises(Unavailable):
        chances(KLONDIKE, MIDDLE, 3, Budget(seconds=0))


@pytest.mark.parametrize("game", [KLONDIKE, Klondike(draw=1, passes=1), CALCULATION], ids=repr)
def test_advice_depends_only_on_what_has_been_seen(game):
    cards = game.deal(141).split()
    position = game.start(game.deal(141))
    other = game.start(" ".join(cards[:-6] + cards[:-7:-1]))
    for _ in range(6):
        advice = advise(game, position)
        assert advise(game, other) == advice
        position, other = game.apply(position, advice.move), game.apply(other, advice.move)


def test_a_job_can_be_sent_to_another_process():
    sent = chances, verdicts, KLONDIKE, MIDDLE, advise(KLONDIKE, MIDDLE)
    assert pickle.loads(pickle.dumps(sent)) == sent


@pytest.mark.parametrize("ask", [solve, advise])
@pytest.mark.parametrize(
    ("game", "position", "cause"),
    [
        (War(), MIDDLE, "only a solitaire"),
        (KLONDIKE, LINE, "make one with start or read"),
        (Klondike(passes=1), replace(MIDDLE, turnovers=1), "allow only 1"),
        (Calculation(piles=3), CALCULATION.read(ENDING), "these rules have 3"),
        (Calculation(starters=False), SirTommy().start(KLONDIKE.deal(1)), "another game"),
    ],
)
def test_a_position_of_other_rules_is_refused(ask, game, position, cause):
    with pytest.raises(BadInput, match=cause):
        ask(game, position)


def test_importing_loads_no_solver_or_coach():
    code = "import sys, tallydeck; print(*sys.modules)"
    loaded = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True).stdout
    assert "tallydeck.advisers" in loaded.split()
    assert not {"numpy", "numba", "tallydeck.catalogue", "tallydeck.formats"} & set(loaded.split())
