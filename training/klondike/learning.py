"""Training a network: threads play, and each takes a step for every so many examples it makes."""

from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import FIRST_EXCEPTION, ThreadPoolExecutor, wait
from threading import Event, Lock
from time import monotonic
from typing import Any, NamedTuple

import jax
import jax.numpy as jnp
import numpy as np
import optax
from jax import Array
from numpy.typing import NDArray

from tallydeck.coaches.expert.klondike.network import network_with
from tallydeck.coaches.expert.klondike.shipped import as_rows
from training.klondike.descriptions import Descriptions, judge_all
from training.klondike.examples import sample
from training.klondike.model import log_odds
from training.klondike.rooms import Room, answer_batch, fill_batch, room_for, seed_this_thread
from training.klondike.self_play import Answers, Rules

BUDGET = 60  # nodes for each search
REMEMBERED = 100_000  # examples, by each thread
WARM_UP_STEPS = 200
REPORT_SECONDS = 30
_OPTIMISER = optax.adamw(1.0, b2=0.999, eps=1e-6, weight_decay=0.01)
_SPECK = 1e-12  # keeps the moments of unused rows out of the subnormal numbers, which are slow


class Sizes(NamedTuple):
    questions: int  # in a batch
    examples: int  # in a step
    reuse: float  # how often an example is learned from, on average
    rate: float  # of learning, which falls from this to nothing


ON_A_GPU = Sizes(4096, 2048, 1.5, 2e-3)
ON_A_CPU = Sizes(1024, 32, 0.8, 3e-4)
"""A step of 32 stays in the processor's cache, which makes it twice as quick for each example."""


class Progress(NamedTuple):
    weights: NDArray[np.float32]
    done: float  # the share of the time
    steps: int
    games: int
    results: dict[Rules, float]  # the mean worth of the games since the last report


def _loss(weights: Array, descriptions: Array, targets: Array) -> Array:
    losses: Array = optax.sigmoid_binary_cross_entropy(log_odds(weights, descriptions), targets)
    return losses.mean()


@jax.jit
def _step(weights: Array, moments: Any, rate: float, *batch: Array) -> tuple[Array, Any]:
    changes, moments = _OPTIMISER.update(
        jax.grad(_loss)(weights, *batch) + _SPECK, moments, weights
    )
    return weights + rate * changes, moments


_log_odds = jax.jit(log_odds)


class Learner:
    """The weights that all threads play by and improve."""

    def __init__(self, weights: NDArray[np.float32], rate: Callable[[], float]) -> None:
        self.weights, self.steps = jnp.asarray(weights), 0
        self._moments, self._rate, self._lock = _OPTIMISER.init(self.weights), rate, Lock()

    def answers(self, descriptions: Descriptions) -> Answers:
        if jax.default_backend() != "cpu":
            return np.array(_log_odds(self.weights, descriptions))
        # On a CPU the coach's own kernel is several times as quick.
        return judge_all(network_with(as_rows(np.asarray(self.weights))), descriptions)

    def learn(self, descriptions: Descriptions, targets: NDArray[np.float32]) -> None:
        batch = jax.device_put((descriptions, targets))
        with self._lock:
            self.steps += 1
            rate = self._rate() * min(1.0, self.steps / WARM_UP_STEPS)
            self.weights, self._moments = _step(self.weights, self._moments, rate, *batch)


def _play(room: Room, learner: Learner, sizes: Sizes, stop: Event) -> None:
    random = np.random.default_rng()
    seed_this_thread(int(random.integers(1 << 32)))
    used = 10.0 * sizes.questions  # The first games to end are the shortest, so wait for more.
    while not stop.is_set():
        fill_batch(room)
        answer_batch(room, learner.answers(room.batch), BUDGET)
        while used < room.examples.written[0] and not stop.is_set():
            learner.learn(*sample(room.examples, sizes.examples, random))
            used += sizes.examples / sizes.reuse


def train(
    weights: NDArray[np.float32], rules: Sequence[Rules], threads: int, seconds: float, done: float
) -> Iterator[Progress]:
    """Run what is left of a course that takes so long in all. The last report has `done` at 1."""
    began, stop = monotonic() - done * seconds, Event()
    sizes = ON_A_CPU if jax.default_backend() == "cpu" else ON_A_GPU

    def share_done() -> float:
        return min((monotonic() - began) / seconds, 1.0)

    learner = Learner(weights, lambda: sizes.rate * (1 - share_done()))
    rooms = [room_for(rules, sizes.questions, REMEMBERED) for _ in range(threads)]
    reported = np.zeros_like(rooms[0].results)
    with ThreadPoolExecutor(threads) as pool:
        playing = [pool.submit(_play, room, learner, sizes, stop) for room in rooms]
        try:
            while done < 1:
                pause = min(REPORT_SECONDS, (1 - share_done()) * seconds)
                for failed in wait(playing, pause, FIRST_EXCEPTION).done:
                    failed.result()
                done, totals = share_done(), np.sum([room.results for room in rooms], axis=0)
                games, results = int(totals[:, 0].sum()), _means(rules, totals - reported)
                yield Progress(np.array(learner.weights), done, learner.steps, games, results)
                reported = totals
        finally:
            stop.set()


def _means(rules: Sequence[Rules], totals: NDArray[np.float64]) -> dict[Rules, float]:
    summed = {each: totals[[other == each for other in rules]].sum(axis=0) for each in rules}
    return {each: worth / games for each, (games, worth) in summed.items() if games}
