"""Rebuild the Betsy Ross coach's weights: `python -m training.betsy_ross`.

Rounds of first passes and of study take turns. The solver says how each game would end.
"""

from argparse import ArgumentParser
from collections.abc import Sequence
from functools import partial
from random import Random
from typing import Any, TypedDict

import jax
import numpy as np
import optax

from tallydeck.coaches.expert.betsy_ross.coach import is_known, win_from
from tallydeck.coaches.expert.betsy_ross.outlook import (
    WEIGHTS,
    Network,
    chance_of,
    facts_of,
    log_odds,
)
from tallydeck.games.betsy_ross import BetsyRoss, BetsyRossPosition
from training.ledger import add_keep_option, results

FIRST_DEAL = 1_000_000
ROUNDS = 2000, 4000, 6000, 8000  # the games in each
_PASSES = 3, 3, 3, 2, 3, 3, 4, 3, 3, 3, 2, 3, 3, 4, 3, 3, 5, 3, 2, 1  # by the deal's number
_STRAYING = 0.1  # the share of choices that are random, so that it meets worse positions too
_FORCED_KEPT = 0.15  # of the turns that offer no choice
_TRACE = 0.7
_WIDTH, _BATCH, _SWEEPS, _STEPS_IN_A_SWEEP = 32, 512, 30, 300
_ADAM = optax.adamw(
    optax.cosine_decay_schedule(4e-3, _SWEEPS * _STEPS_IN_A_SWEEP), weight_decay=0.1
)


class Game(TypedDict):
    turns: list[tuple[list[list[float]], int]]  # the facts of each choice, and the one taken
    won: bool


def stops(game: BetsyRoss, position: BetsyRossPosition) -> list[BetsyRossPosition]:
    """Each position in which the next card could be turned. The first builds nothing."""
    builds = (game.apply(position, move) for move in game.legal_moves(position) if move != "d")
    return [position, *(stop for after in builds for stop in stops(game, after))]


def first_pass(network: Network, number: int) -> Game:
    """With no network yet, it builds whatever fits."""
    game, dice = BetsyRoss(passes=_PASSES[number % len(_PASSES)]), Random(number)
    position, turns = game.start(game.deal(number)), []
    while not is_known(position):
        choices, taken = stops(game, position), 0
        if len(choices) > 1 or dice.random() < _FORCED_KEPT:
            facts = np.array([facts_of(game, choice) for choice in choices])
            taken = int(chance_of(network, facts).argmax()) if network else len(choices) - 1
            if dice.random() < _STRAYING:
                taken = dice.randrange(len(choices))
            turns.append((facts.round(4).tolist(), taken))
        position = game.apply(choices[taken], "d")
    return Game(turns=turns, won=win_from(game, position) is not None)


def studied(games: Sequence[Game]) -> Network:
    """By TD(λ). A trace is cut where the network would now choose differently."""
    turns = [turn for game in games for turn in game["turns"]]
    offered = np.array([row for rows, _ in turns for row in rows])
    firsts = np.cumsum([0, *(len(rows) for rows, _ in turns)])[:-1]
    taken = firsts + [choice for _, choice in turns]
    lengths = [len(game["turns"]) for game in games]
    targets = outcomes = np.repeat([float(game["won"]) for game in games], lengths)
    to_go = np.concatenate([np.arange(length)[::-1] for length in lengths])
    random, facts = np.random.default_rng(0), offered[taken]
    fixed, weights = _first_weights(facts, random)
    moments = _ADAM.init(weights)
    for _ in range(_SWEEPS):
        for batch in random.integers(len(facts), size=(_STEPS_IN_A_SWEEP, _BATCH)):
            weights, moments = _step(fixed, weights, moments, facts[batch], targets[batch])
        network = {name: np.asarray(array) for name, array in (fixed | weights).items()}
        chances = chance_of(network, offered)
        best, targets = np.maximum.reduceat(chances, firsts), outcomes.copy()
        traces = _TRACE * (chances[taken] == best)
        for distance in range(1, max(lengths)):
            after = np.flatnonzero(to_go == distance) + 1
            targets[after - 1] = best[after] + traces[after] * (targets[after] - best[after])
    return network


def _first_weights(facts: Any, random: np.random.Generator) -> tuple[dict[str, Any], ...]:
    inputs = facts.shape[1]
    shapes = {"first": (inputs, _WIDTH), "second": (_WIDTH, _WIDTH), "last": (_WIDTH,)}
    weights = {name: random.normal(0, size[0] ** -0.5, size) for name, size in shapes.items()}
    zeros = {"first_bias": _WIDTH, "second_bias": _WIDTH, "last_bias": (), "direct": inputs}
    weights |= {name: np.zeros(size) for name, size in zeros.items()}
    return {"mean": facts.mean(axis=0), "spread": facts.std(axis=0) + 0.01}, weights


@jax.jit
def _step(fixed: Any, weights: Any, moments: Any, facts: Any, targets: Any) -> tuple[Any, Any]:
    def loss(weights: Any) -> Any:
        return optax.sigmoid_binary_cross_entropy(log_odds(fixed | weights, facts), targets).mean()

    change, moments = _ADAM.update(jax.grad(loss)(weights), moments, weights)
    return optax.apply_updates(weights, change), moments


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    add_keep_option(parser, "betsy-ross-training")
    folder, games = parser.parse_args().keep, list[Game]()
    network: Network = {}
    for count in ROUNDS:
        numbers = range(FIRST_DEAL + len(games), FIRST_DEAL + len(games) + count)
        played = results(partial(first_pass, network), numbers, folder, repr(numbers).encode())
        print(f"{count} games, won {np.mean([game['won'] for game in played]):.1%}", flush=True)
        network = studied(games := games + played)
    np.savez_compressed(WEIGHTS, **network)


if __name__ == "__main__":
    main()
