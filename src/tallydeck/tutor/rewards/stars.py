"""Which answers earn a star."""

from collections import deque
from collections.abc import Iterable, Iterator
from itertools import groupby, islice

from tallydeck.store.records import Answer
from tallydeck.tutor.days import day_of
from tallydeck.tutor.facts import COMPARING

MOST_A_DAY = 30
"""About what Today's practice brings, so that there is no reason to play on."""
_CHOICES_JUDGED = 30


def starred(answers: Iterable[Answer], utc_offset: int) -> list[Answer]:
    """Those that earned a star. They must come in time order, and a later one takes none away."""
    days = groupby(answers, lambda answer: day_of(answer.at, utc_offset))
    return [answer for _, of_day in days for answer in islice(_deserving(of_day), MOST_A_DAY)]


def _deserving(of_one_day: Iterable[Answer]) -> Iterator[Answer]:
    """Pointing at random is right half of the time, so it earns only while two in three are."""
    choices = deque[bool](maxlen=_CHOICES_JUDGED)
    for answer in of_one_day:
        if answer.skill == COMPARING:
            choices.append(answer.is_right)
            if 3 * sum(choices) < 2 * len(choices):
                continue
        if answer.is_right:
            yield answer
