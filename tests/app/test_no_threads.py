"""Jobs and batches where no thread can be started, as in a browser."""

import subprocess
import sys
from functools import partial
from threading import Thread

import pytest

from tallydeck import Calculation
from tallydeck.catalogue import solve
from tallydeck.errors import Unavailable
from tallydeck.jobs.runner import PARTS, InlineRunner
from tallydeck.live.batches import Batches
from tests.app.jobs import crash


@pytest.fixture(autouse=True)
def no_threads(monkeypatch):
    def refuse(_):
        raise RuntimeError("can't start new thread")

    monkeypatch.setattr(Thread, "start", refuse)


def test_a_job_runs_at_once_within_its_budget():
    def spend(budget):
        while not budget.is_spent(0):
            pass
        return budget.seconds

    assert InlineRunner().submit(None, "me", 0.01, spend).result(0) == 0.01


def test_the_real_solver_is_loaded_and_searches():
    game = Calculation()
    search = InlineRunner().submit(
        "solver", "me", 60, partial(solve, game, game.start(game.deal(1)))
    )
    assert search.result(0).verdict == "winnable"


def test_a_crash_is_the_jobs_answer_and_is_logged(caplog):
    assert isinstance(InlineRunner().submit(None, "me", 1, crash).exception(0), KeyError)
    assert caplog.messages == ["A job crashed"]


def test_a_part_is_loaded_once_by_its_first_job(monkeypatch):
    loads = []
    monkeypatch.setitem(PARTS, "solver", lambda: loads.append("solver"))
    monkeypatch.setitem(PARTS, "coach", lambda: loads.append("coach") or 1 / 0)
    runner = InlineRunner()
    for _ in range(2):
        assert runner.submit("solver", "me", 1, lambda _: "found").result(0) == "found"
        with pytest.raises(Unavailable, match=r"failed_to_start.*division by zero"):
            runner.submit("coach", "me", 1, crash)
    assert loads == ["solver", "coach"]


def test_importing_them_loads_nothing_that_a_browser_lacks():
    program = "import sys, tallydeck.jobs.runner, tallydeck.live.batches; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", program], text=True).split()
    assert "tallydeck.jobs.runner" in loaded
    assert not {"multiprocessing", "numba", "fastapi", "sqlalchemy"}.intersection(loaded)


def test_batches_are_done_at_once_and_go_on_after_a_failure():
    batches = Batches(lambda numbers: [12 // number for number in numbers], threaded=False)
    assert batches.submit(3).result(0) == 4
    assert isinstance(batches.submit(0).exception(0), ZeroDivisionError)
    assert batches.submit(4).result(0) == 3


def test_every_solo_route_works_with_no_web_framework_database_or_thread():
    program = """if True:
        import runpy, sys, threading
        for missing in ("fastapi", "starlette", "pydantic", "sqlalchemy", "alembic"):
            sys.modules[missing] = None
        del threading.Thread.start
        runpy.run_module("tests.app.without_a_server", run_name="__main__")
    """
    printed = subprocess.check_output([sys.executable, "-c", program], text=True)
    assert printed == "Routes not used: []\n"
