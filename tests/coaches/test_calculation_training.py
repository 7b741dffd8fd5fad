"""Training the Calculation coach: the JAX network, going on after a stop, and calibration."""

from dataclasses import replace
from itertools import islice, product

import jax
import numpy as np
import pytest

from tallydeck.coaches.expert.calculation.judge import new_judge
from tallydeck.coaches.expert.calculation.learned import Calibration, network_for
from tallydeck.coaches.expert.calculation.network import LOST, WON, evaluate
from tallydeck.coaches.expert.calculation.order import is_sound
from tallydeck.coaches.expert.calculation.plans import MOST_PILES, SLOTS
from tallydeck.coaches.expert.calculation.pools import POOL
from tallydeck.games.calculation import Calculation
from tallydeck.kernels.intrinsics.memory import records
from training.calculation.batches import EXAMPLE, blank_batch, fill
from training.calculation.calibration import fit
from training.calculation.forecasts import Forecast, forecasts
from training.calculation.learner import loss
from training.calculation.ledger import results
from training.calculation.network import first_weights, log_odds
from training.calculation.practice import practise, seed_kernels
from training.calculation.rounds import Training
from training.calculation.stages import STAGES

GENERAL = network_for(Calculation(must_play=True))
SHORT_STAGE = replace(STAGES[-1], start=None, rounds=3, rates=(2e-3, 1e-3), games=60)


@pytest.fixture(scope="module")
def examples():
    """From a game under each set of rules."""
    games = np.array([*product(range(1, MOST_PILES + 1), (0, 1), (0, 1))], np.int64)
    judge, room = new_judge(GENERAL, 1, False), records(EXAMPLE, SLOTS * len(games))
    seed_kernels(1)
    written, _ = practise(judge, records(POOL, 2), games, room, STAGES[0].regime)
    return room[:written]


def batch_of(examples, plans, slots):
    fill(batch := blank_batch(plans, slots, MOST_PILES), new_judge(GENERAL, 1, False), examples)
    return batch


@pytest.mark.parametrize(
    "weights",
    [GENERAL, network_for(Calculation(piles=3)), first_weights(np.random.default_rng(1))],
    ids=["general", "three piles", "untrained"],
)
def test_jax_and_the_kernel_give_the_same_odds(examples, weights):
    kernels = []
    for example in examples:
        judge = new_judge(weights, example["piles"], example["must_play"])
        assert is_sound(judge, example["plan"])
        kernels.append(evaluate(judge, example["plan"]))
    batch = batch_of(examples, len(examples), SLOTS * len(examples))
    with jax.default_matmul_precision("highest"):  # A GPU would round more.
        odds = np.clip(jax.jit(log_odds)(weights, batch), LOST + 1, WON - 1)
    assert odds == pytest.approx(kernels, abs=1e-4)
    assert len(set(kernels)) > 300


def test_spare_room_and_plans_that_do_not_fit_add_nothing_to_the_loss(examples):
    slots = sum(int(plan["open"]).bit_count() for plan in examples["plan"][:10])
    exact, roomy = batch_of(examples, 10, slots), batch_of(examples, 16, slots + 5)
    assert (exact.is_filled.sum(), roomy.is_filled.sum()) == (10, 10)
    exact_loss, roomy_loss = (float(jax.jit(loss)(GENERAL, batch)) for batch in (exact, roomy))
    assert roomy_loss == pytest.approx(exact_loss, rel=1e-4)


def test_a_new_network_learns_to_win(tmp_path):
    stage = replace(SHORT_STAGE, mix={(5, False): 1}, rounds=20, games=200, repeats=4)
    shares = [won for _, won in Training(stage, None, tmp_path).rounds()]
    assert shares[0] < 0.3 and shares[-1] > 0.6


@pytest.mark.skipif(jax.default_backend() != "cpu", reason="a GPU adds in no fixed order")
def test_training_that_was_stopped_ends_as_if_it_had_not_been(tmp_path):
    straight = Training(SHORT_STAGE, None, tmp_path / "straight")
    rounds = list(straight.rounds())
    stopped = Training(SHORT_STAGE, None, tmp_path)
    assert list(islice(stopped.rounds(), 2)) == rounds[:2]
    resumed = Training(SHORT_STAGE, None, tmp_path)
    assert list(resumed.rounds()) == rounds[2:]
    assert np.array_equal(resumed.weights(), straight.weights())
    assert not np.array_equal(resumed.weights(), stopped.weights())
    assert next(Training(replace(SHORT_STAGE, seed=9), None, tmp_path).rounds())[0] == 0


def test_a_ledger_measures_only_the_deals_that_it_lacks(tmp_path):
    measured = []

    def square(game, number):
        measured.append(number)
        return [number**2, game.piles]

    assert results(square, Calculation(), [1, 2, 3], tmp_path) == [[1, 4], [4, 4], [9, 4]]
    (file,) = tmp_path.iterdir()
    file.write_bytes(file.read_bytes()[:-4])
    for _ in range(2):
        assert results(square, Calculation(), [2, 3, 4], tmp_path) == [[4, 4], [9, 4], [16, 4]]
    assert results(square, Calculation(piles=5), [2], tmp_path) == [[4, 5]]
    assert measured == [1, 2, 3, 3, 4, 2]


def test_calibration_recovers_a_known_bias():
    random, bias = np.random.default_rng(1), Calibration(offset=0.3, slope=0.7, steepening=0.5)
    odds = random.normal(1, 3, 100_000)
    won = random.random(len(odds)) < [bias.chance(each) for each in odds]
    assert fit(map(Forecast, odds, won)) == pytest.approx(bias, abs=0.06)


def test_forecasts_come_from_games_in_doubt_and_tell_wins_from_losses():
    odds, won = np.array(forecasts(Calculation(), range(1, 61), None)).T
    assert np.mean(abs(odds) < 3) > 0.3
    assert odds[won == 1].mean() > odds[won == 0].mean() + 1
