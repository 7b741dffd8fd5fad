"""The Klondike coach's training: the network in JAX, the games against chance, and resuming."""

import sys

import jax
import numpy as np
import pytest

from tallydeck import Klondike
from tallydeck.coaches.expert.klondike import goals, network
from tallydeck.coaches.expert.klondike.encoding import encode
from tallydeck.coaches.expert.klondike.shipped import WEIGHTS, shipped_weights
from tests.coaches.test_klondike import wandered
from training.klondike import __main__ as command
from training.klondike import descriptions, model, rooms
from training.klondike.courses import COURSES
from training.klondike.examples import sample
from training.klondike.learning import BUDGET, ON_A_CPU, Learner

RULES = {
    "draw-3": (Klondike(), goals.WIN),
    "draw-1": (Klondike(draw=1), goals.WIN),
    "limited": (Klondike(passes=3), goals.WIN),
    "vegas": (Klondike(scoring="vegas"), goals.VEGAS),
    "standard": (Klondike(scoring="standard"), goals.STANDARD),
}


def played(name, games):
    """A room in which the shipped network has ended so many games."""
    room, learner = (
        rooms.room_for(COURSES[name], 256, 20_000),
        Learner(shipped_weights(name), float),
    )
    rooms.seed_this_thread(1)
    while room.results[:, 0].sum() < games:
        rooms.fill_batch(room)
        rooms.answer_batch(room, learner.answers(room.batch), BUDGET)
    return room


@pytest.mark.parametrize("name", COURSES)
def test_jax_and_the_kernels_give_the_same_odds(name):
    (game, goal), weights = RULES[name], shipped_weights(name)
    judge, rows, expected = network.network_with(weights), descriptions.blank_descriptions(24), []
    for number in range(len(rows)):
        known = encode(game, wandered(game, number, 30 * number).as_seen(), goal)
        descriptions.write(rows, number, judge.facts, *known)
        expected.append(network.log_odds(judge, *known))
    assert np.std(expected) > 0.3
    assert np.asarray(jax.jit(model.log_odds)(weights, rows)) == pytest.approx(expected, abs=1e-3)
    assert descriptions.judge_all(judge, rows) == pytest.approx(expected, abs=1e-5)


@pytest.mark.parametrize("name", COURSES)
def test_the_targets_of_self_play_are_what_the_shipped_network_expects(name):
    examples = played(name, 100).examples
    rows, targets = sample(examples, 3000, np.random.default_rng(1))
    odds = descriptions.judge_all(network.network_with(shipped_weights(name)), rows)
    expected = 1 / (1 + np.exp(-odds))
    assert np.mean(targets) == pytest.approx(np.mean(expected), abs=0.03)
    assert np.corrcoef(targets, expected)[0, 1] > 0.8


def test_random_weights_learn_those_targets():
    examples, random = played("draw-3", 100).examples, np.random.default_rng(1)
    learner, (rows, targets) = (
        Learner(model.first_weights(1), lambda: 3e-3),
        sample(examples, 500, random),
    )

    def error():
        return np.mean((1 / (1 + np.exp(-learner.answers(rows))) - targets) ** 2)

    before = error()
    for _ in range(400):
        learner.learn(*sample(examples, ON_A_CPU.examples, random))
    assert error() < min(before, np.var(targets)) / 2


def test_a_finished_course_is_not_run_again_and_other_networks_are_kept(tmp_path, monkeypatch):
    out = tmp_path / "out.npz"
    flags = "--minutes", "0.001", "--only", "limited", "--threads", "1", "--out", str(out)
    monkeypatch.setattr(sys, "argv", ["training", str(tmp_path), *flags])
    command.main()
    assert np.load(tmp_path / "limited.npz")["done"] == 1
    np.savez(tmp_path / "limited.npz", weights=np.ones_like(shipped_weights("limited")), done=1)
    command.main()
    with WEIGHTS.open("rb") as file:
        shipped, written = dict(np.load(file)), dict(np.load(out))
    assert (written.pop("limited") == 256).all()
    assert written.keys() == shipped.keys() - {"limited"}
    assert all((written[name] == shipped[name]).all() for name in written)
