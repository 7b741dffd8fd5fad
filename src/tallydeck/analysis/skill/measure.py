"""From a game's weighed decisions to its figure."""

from collections.abc import Iterable
from typing import NamedTuple

from tallydeck.analysis.skill.decisions import Weighed

HOPELESS = 0.02
"""Below this chance, no decision is judged."""
_SLIM = 0.1
"""A loss is measured against at least this chance, since the coach's errors dwarf a smaller one."""
_RISK_POWER = 0.25


class Measure(NamedTuple):
    skill: float  # from 0 to 100
    weight: float  # from 0 to 1


def kept_by(decision: Weighed, noise: float) -> float:
    """The share of the chance that a decision kept, less something for the risk that it added.

    The coach survives risks that a person does not, so 99.9% to 98% is a real mistake.

    >>> [round(kept_by(Weighed(0, *chances, 0), 0), 2) for chances in [(0.4, 0.2), (0.999, 0.98)]]
    [0.47, 0.46]
    """
    _, best, left, _ = decision
    if best - left <= noise:
        return 1
    safety: float = ((1 - best + noise) / (1 - left + noise)) ** _RISK_POWER
    return (1 - (best - left) / max(best, _SLIM)) * safety


def measure(decisions: Iterable[Weighed], won: bool, noise: float) -> Measure:
    """Half is for what was kept at the end, and half for what was held on average on the way.

    The part of the deal that was never played with hope counts as nothing held, as far as the
    player threw it away. As far as luck took it, it is left out, and the game weighs less.
    """
    kept, held, reached = 1.0, 0.0, 0.0
    for decision in decisions:
        if decision.best >= HOPELESS:
            held += kept * max(0, decision.reached - reached)
            reached = max(reached, decision.reached)
            kept *= kept_by(decision, noise)
    if won and reached:
        held, reached = held + kept * (1 - reached), 1
    weight = reached + (1 - reached) * (1 - kept)
    return Measure(50 * (kept + held / weight), weight) if weight else Measure(0, 0)
