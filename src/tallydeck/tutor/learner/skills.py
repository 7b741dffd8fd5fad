"""Variants that have no facts to learn by heart: only accuracy on telling questions counts."""

import re
from fractions import Fraction
from math import prod

from tallydeck.store.records import Answer
from tallydeck.tutor.facts import WORKING

_TRIES, _RIGHT, _A_DAY = 20, 18, 10
"""So many of the last tries must be right. A day supplies only its last few, so it takes two."""
_CLOSE = 2


class Skill:
    def __init__(self) -> None:
        self.asked_at = 0.0
        self._earlier: tuple[bool, ...] = ()
        self._today: tuple[bool, ...] = ()

    def note(self, right: bool, another_day: bool) -> None:
        if another_day:
            self._earlier, self._today = (self._earlier + self._today)[-_TRIES:], ()
        self._today = (*self._today, right)[-_A_DAY:]

    @property
    def is_sure(self) -> bool:
        last = (self._earlier + self._today)[-_TRIES:]
        return len(last) == _TRIES and sum(last) >= _RIGHT


def is_telling(answer: Answer) -> bool:
    """Whether a question needs the skill that its variant teaches. One that is lost does not."""
    parts = (answer.question or "").split(";")
    hands = [numbers for part in parts if (numbers := list(map(int, re.findall(r"\d+", part))))]
    if answer.variant == "basic":
        cards = sorted(hand[0] for hand in hands)
        return len(cards) > 1 and cards[-1] - cards[-2] <= _CLOSE
    if answer.variant in ("fraction", "improper-fraction"):
        return _needs_more_than_a_glance([hand for hand in hands if len(hand) == 2 and hand[1]])
    if answer.skill != WORKING or not hands:
        return False
    if answer.variant == "advanced-addition":
        return sum(hands[0]) > 10
    return prod(hands[0]) > 20 and hands[0].count(1) < len(hands[0]) - 2


def _needs_more_than_a_glance(fractions: list[list[int]]) -> bool:
    """Of the best two, one has both the bigger top and the bigger bottom."""
    if len(fractions) < 2:
        return False
    (top, bottom), (other_top, other_bottom) = sorted(fractions, key=lambda f: Fraction(*f))[-2:]
    return (top - other_top) * (bottom - other_bottom) > 0
