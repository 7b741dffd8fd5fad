"""The build learns the kernels from the warm-ups, so training must not leave one of them out."""

from shutil import copytree, ignore_patterns

import numpy as np
import pytest

from site_builder import kernels
from site_builder.kernels.calls import entry_points, modules_of
from tallydeck import Klondike, solve
from tallydeck.coaches.expert.klondike import coach, planning
from tallydeck.coaches.expert.klondike.shipped import as_rows, shipped_weights


def test_the_klondike_coach_cannot_win_its_warm_up():
    game = Klondike()
    assert solve(game, game.start(game.deal(coach.WARM_UP_DEAL))).verdict == "unwinnable"


@pytest.mark.parametrize("noise", [0, 0.03, 0.3, 3])
def test_the_klondike_coach_calls_every_kernel_however_well_it_plays(monkeypatch, noise):
    def retrained(name):
        weights = shipped_weights(name)
        return as_rows(weights + np.random.default_rng(1).normal(0, noise, weights.shape))

    monkeypatch.setattr(planning, "shipped_weights", retrained)
    called = entry_points(modules_of(coach.__package__), coach.warm_up)
    assert f"{coach.__package__}.states.stock_can_wait" in called


@pytest.mark.parametrize(
    ("changed", "compiles_again"),
    [
        ("coaches/expert/klondike/weights.npz", True),
        ("coaches/expert/sir_tommy/coach.py", True),
        ("kernels/intrinsics/vectors.py", True),
        ("solvers/klondike/masks.py", True),
        ("web/pages/rendering.py", False),
    ],
)
def test_kept_kernels_go_when_a_warm_up_may_change(tmp_path, monkeypatch, changed, compiles_again):
    package = copytree(kernels._PACKAGE, tmp_path / "copy", ignore=ignore_patterns("__pycache__"))
    monkeypatch.setattr(kernels, "_PACKAGE", package)
    before = kernels._inputs()
    (package / changed).write_bytes((package / changed).read_bytes() + b"\n")
    assert (kernels._inputs() != before) == compiles_again
