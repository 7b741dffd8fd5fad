"""The mistakes that a person has lately repeated, each with an example of their own."""

import re
from collections import defaultdict
from collections.abc import Sequence
from typing import NamedTuple

from tallydeck.games.war import VARIANTS
from tallydeck.language import gettext
from tallydeck.records.fact_grids import OPERATIONS, as_asked
from tallydeck.store.records import Answer
from tallydeck.tutor.days import DAY
from tallydeck.tutor.facts import COMPARING, REPEATED
from tallydeck.tutor.learner import Fact
from tallydeck.tutor.mistakes import name_of

_DAYS, _ANSWERS, _MOST = 14, 1_000, 3
_BETWEEN_TWO_TERMS = re.compile(r"(?<=[\d)!]) *([-+*/]) *")
_SIGNS = str.maketrans("-*/", "−×÷")


class Pattern(NamedTuple):
    name: str
    times: int
    example: str  # a sentence; empty if no question was stored


def recent_patterns(answers: Sequence[Answer], now: float) -> list[Pattern]:
    """Of the last two weeks, the commonest first. A slip of the finger has no name, so is none."""
    alike = defaultdict(list)
    for answer in answers[-_ANSWERS:]:
        if answer.at >= now - _DAYS * DAY and (name := name_of(answer.mistake)):
            alike[name].append(answer)
    commonest = sorted(alike.items(), key=lambda each: -len(each[1]))[:_MOST]
    return [
        Pattern(name, len(made), next(filter(None, map(_example, reversed(made))), ""))
        for name, made in commonest
        if len(made) >= REPEATED
    ]


def _example(answer: Answer) -> str:
    if not (answer.question and answer.given):
        return ""
    if answer.skill != COMPARING:
        return gettext(
            "Asked {question}, and answered {given}.",
            question=_asked(answer, answer.question),
            given=answer.given.replace("-", "−"),
        )
    seats = enumerate(answer.question.split(";"), 1)
    hands = {str(seat): _shown(answer.variant, hand) for seat, hand in seats if hand}
    shown = " · ".join(hands.values())
    if answer.given in hands:
        return gettext("Shown {hands}, and chose {hand}.", hands=shown, hand=hands[answer.given])
    return gettext("Shown {hands}, and called a tie.", hands=shown) if answer.given == "tie" else ""


def _asked(answer: Answer, question: str) -> str:
    """A missing addend is stored as a difference, which is not how it was put."""
    if answer.fact and answer.variant in OPERATIONS and OPERATIONS[answer.variant].hides_a_card:
        shown, hidden = map(int, answer.fact.split())
        return as_asked(Fact(answer.variant, (shown, hidden)))
    return _shown(answer.variant, question)


def _shown(variant: str, stored: str) -> str:
    """Without the parser, which is slow to load and would refuse what a damaged copy holds.

    >>> _shown("integer-product", "(-3)*4"), _shown("wild", "8/2-1"), _shown("fraction", "1/3")
    ('(−3) × 4', '8 ÷ 2 − 1', '1/3')
    """
    if VARIANTS[variant].points_in("answer"):
        return stored
    return _BETWEEN_TWO_TERMS.sub(r" \1 ", stored).translate(_SIGNS)
