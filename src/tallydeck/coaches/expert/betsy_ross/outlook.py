"""The chance of winning in the first pass, just before an unseen card is turned."""

from collections import Counter
from collections.abc import Mapping
from functools import cache
from math import lgamma, log
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from tallydeck.cards import KING
from tallydeck.coaches.expert.betsy_ross.ways import log_ways
from tallydeck.games.betsy_ross import BetsyRoss, BetsyRossPosition

WEIGHTS = Path(__file__).with_name("weights.npz")
_COUNTS = (0.5, 6), (0.12, 4)
"""The digging and the rounds of each count. The second begins with the first's weights."""
_MOST_PASSES = 5

Network = Mapping[str, Any]
Facts = NDArray[np.float64]


def facts_of(game: BetsyRoss, position: BetsyRossPosition) -> Facts:
    """What the network is told. The order of the stock makes no difference to it."""
    turned, unseen = len(position.waste), len(position.stock)
    shares = np.zeros((KING + 1, turned + unseen), np.float64)
    for place, card in enumerate(position.waste):
        shares[card.rank, place] = 1
    for rank, copies in Counter(card.rank for card in position.stock).items():
        shares[rank, turned:] = copies / unseen
    left = sorted(Counter(card.rank for card in position.waste + position.stock).values())
    unordered = sum(copies * log(copies) for copies in left)
    heights = np.array([len(pile) for pile in position.foundations], np.int64)
    weights = np.ones(turned + unseen, np.float64)
    room = np.zeros((KING + 2, game.passes * len(weights)), np.float64)
    facts = [turned / 20, unseen / 20, *np.sort(heights) / 5]
    facts += [sum(lgamma(copies + 1) for copies in left) / 20]
    facts += [game.passes == passes for passes in range(1, _MOST_PASSES + 1)]
    for digging, rounds in _COUNTS:
        count = log_ways(shares, heights, turned, digging, rounds, weights, room) - unordered
        sizes = np.log(weights)
        facts += [max(count / 20, -8), sizes.std(), sizes[-1] - sizes.mean()]
    return np.array(facts, np.float64)


def log_odds(network: Network, facts: Any) -> Any:
    """For one row of facts, or many. Training calls it with JAX's arrays."""
    layer = (facts - network["mean"]) / network["spread"]
    hidden = (layer @ network["first"] + network["first_bias"]).clip(0)
    hidden = (hidden @ network["second"] + network["second_bias"]).clip(0)
    return layer @ network["direct"] + hidden @ network["last"] + network["last_bias"]


def chance_of(network: Network, facts: Facts) -> Any:
    return 1 / (1 + np.exp(-log_odds(network, facts).clip(-30, 30)))


@cache
def shipped() -> Network:
    with np.load(WEIGHTS) as arrays:
        return dict(arrays)
