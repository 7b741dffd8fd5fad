"""A solver or a coach that cannot start says so, and the log says why. The processes are real."""

import os
import sys
from contextlib import closing
from pathlib import Path

import pytest

from tallydeck.errors import Unavailable
from tallydeck.jobs.process import ProcessRunner
from tallydeck.jobs.runner import PARTS, JobRunner
from tallydeck.wording import explain
from tests.app.calls import address, do, open_solitaire
from tests.app.jobs import NAME, crash, process_id, until

PRELUDE = """
import os, sys, time
from tallydeck.jobs import threads
from tallydeck.jobs.runner import PARTS
PARTS.update(solver=lambda: None, coach=lambda: None)
compiler = "tallydeck.jobs.warm_up" in sys.orig_argv
"""


@pytest.fixture
def runner(tmp_path, monkeypatch):
    paths = os.pathsep.join(map(str, (tmp_path, Path(__file__).parents[2])))
    monkeypatch.setenv("PYTHONPATH", paths, prepend=os.pathsep)
    monkeypatch.setenv("TALLYDECK_CACHE", str(tmp_path / "cache"))
    monkeypatch.setattr("tallydeck.jobs.process._SECONDS_BEFORE_A_START", 0.01)
    monkeypatch.setattr("tallydeck.jobs.process._MOST_SECONDS_BEFORE_A_START", 0.1)
    with closing(ProcessRunner()) as runner:
        yield runner


@pytest.fixture
def start(runner, tmp_path):
    """Each process first runs these lines. Unless they say otherwise, a part loads at once."""

    def start(*lines):
        (tmp_path / "sitecustomize.py").write_text(PRELUDE + "\n".join(lines), "utf-8")
        runner.warm_up()

    return start


def outcome(runner, part):
    """What a player is told once the part has stopped warming up."""

    def settled():
        try:
            runner.require(part)
        except Unavailable as refusal:
            return refusal.reason != "warming_up" and explain(refusal)
        return "ready"

    return until(settled)


def test_a_broken_numba_is_named_to_the_player_and_in_the_log(runner, tmp_path, caplog, capfd):
    (tmp_path / "numba.py").write_text("raise ImportError('no LLVM')", "utf-8")
    runner.warm_up()
    for part in ("solver", "coach"):
        said = f"The {part} could not start on this computer: ImportError: no LLVM."
        assert outcome(runner, part) == said
        assert f"The {part} could not start: ImportError: no LLVM" in caplog.messages
    printed = capfd.readouterr().err
    assert "ImportError: no LLVM" in printed
    assert "Compiling the solver failed" in printed


@pytest.mark.parametrize(("deadly", "other"), [("solver", "coach"), ("coach", "solver")])
def test_a_part_that_keeps_killing_the_process_is_left_out(runner, start, caplog, deadly, other):
    start(f"PARTS['{deadly}'] = lambda: os._exit(7)")
    assert "its process keeps ending, with status 7" in outcome(runner, deadly)
    assert outcome(runner, other) == "ready"
    assert runner.submit(other, "me", 60, process_id).result() != os.getpid()
    assert "could not start" in outcome(runner, deadly)
    assert caplog.text.count("The search process ended with status 7") == 3


def test_one_death_while_loading_is_forgiven(runner, start, tmp_path):
    (once := tmp_path / "once").touch()
    start(f"if os.path.exists({str(once)!r}): os.remove({str(once)!r}); os._exit(7)")
    assert (outcome(runner, "solver"), outcome(runner, "coach")) == ("ready", "ready")
    assert not once.exists()


def test_a_process_that_dies_before_its_first_word(runner, tmp_path):
    (tmp_path / "sitecustomize.py").write_text("import os; os._exit(7)", "utf-8")
    runner.warm_up()
    assert "status 7" in outcome(runner, "solver")
    assert "status 7" in outcome(runner, "coach")


def test_a_crash_between_the_parts_is_not_waited_for(runner, start):
    start("threads.Thread = None")
    assert "status 1" in outcome(runner, "solver")


def test_a_process_that_cannot_be_started_is_tried_again(runner, start, tmp_path, monkeypatch):
    with monkeypatch.context() as broken:
        broken.setattr(sys, "executable", str(tmp_path / "no-python"))
        start()
        for part in ("solver", "coach"):
            assert "could not start on this computer: [" in outcome(runner, part)
    until(lambda: outcome(runner, "coach") == "ready")


@pytest.mark.parametrize("where", ["compiler", "not compiler"])
def test_a_solver_that_hangs_is_given_up_until_it_finishes(runner, start, tmp_path, where):
    go_on = tmp_path / "go-on"
    start(
        "threads._MINUTES_TO_WARM_UP = 0.05",
        "def hang():",
        f"    while {where} and not os.path.exists({str(go_on)!r}): time.sleep(0.05)",
        "PARTS['solver'] = hang",
    )
    assert "not ready after 0.05 minutes" in outcome(runner, "solver")
    until(lambda: outcome(runner, "coach") == "ready")
    go_on.touch()
    until(lambda: outcome(runner, "solver") == "ready")


def test_the_coach_loads_behind_a_solver_that_failed(runner, start):
    start("PARTS['solver'] = lambda: 1 / 0")
    assert "ZeroDivisionError" in outcome(runner, "solver")
    assert outcome(runner, "coach") == "ready"


def test_a_route_says_why_the_coach_failed_and_hints_go_on(app, client, monkeypatch):
    monkeypatch.setitem(PARTS, "coach", lambda: 1 / 0)
    JobRunner.load(app.state.services.runner, "coach")  # without a compiler's process
    table = do(client, open_solitaire(client, number=141), "hint")
    refusal = client.get(f"{address(table)}/advice")
    assert (refusal.status_code, refusal.json()["code"]) == (409, "failed_to_start")
    assert "division by zero" in refusal.json()["message"]
    assert table["advice"]["move"]


def test_a_job_that_crashes_is_logged_without_its_message(runner, start, capfd):
    start()
    assert isinstance(runner.submit(None, "me", 60, crash).exception(), RuntimeError)
    printed = capfd.readouterr().err
    assert all(words in printed for words in ("A job crashed", "in crash", "KeyError"))
    assert NAME not in printed
