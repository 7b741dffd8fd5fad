"""The learner model of a profile or a pupil, from their stored answers."""

from bisect import bisect_right
from collections.abc import Sequence
from operator import attrgetter
from time import time
from typing import TYPE_CHECKING, NamedTuple, Protocol

from tallydeck.errors import bad_input, quoted
from tallydeck.store import Store, Transaction, shared
from tallydeck.store.documents import Settings
from tallydeck.store.records import Answer
from tallydeck.tutor.days import DAY
from tallydeck.tutor.learner import Fact, Learner
from tallydeck.tutor.learner.memory import NIGHT
from tallydeck.tutor.practice import weak_facts

if TYPE_CHECKING:
    from tallydeck.store.transaction import SqlTransaction

RECENT = 1_000
"""How many of a pupil's answers decide what to practise: those of some twenty lessons."""


class Person(Protocol):
    @property
    def id(self) -> str: ...

    @property
    def settings(self) -> Settings | None: ...


class _Remembered(NamedTuple):
    learner: Learner
    count_of_answers: int
    fingerprint: int  # of those answers


_remembered: dict[tuple[str, bool, int], _Remembered] = {}
_MOST_REMEMBERED = 64


def learner_of(transaction: Transaction, profile: Person) -> Learner:
    """It is shared with other callers, so feed only its `copy`.

    The last learner is used again if the answers still begin with all that it was fed. They do not
    once a copy has brought older ones, or a transaction has been rolled back.
    """
    settings = profile.settings or Settings()
    key = profile.id, settings.use_pace, settings.utc_offset
    answers = _none_after(time() + NIGHT, transaction.answers.all_of_profile(profile.id))
    last = _remembered.pop(key, None)
    if last and hash(answers[: last.count_of_answers]) == last.fingerprint:
        new = answers[last.count_of_answers :]
        learner = last.learner.copy() if new else last.learner
    else:
        new, learner = answers, Learner(settings.use_pace, settings.utc_offset)
    for answer in new:
        learner.observe(answer)
    _remembered[key] = _Remembered(learner, len(answers), hash(answers))
    for oldest in list(_remembered)[:-_MOST_REMEMBERED]:
        _remembered.pop(oldest, None)
    return learner


def _none_after(moment: float, answers: Sequence[Answer]) -> tuple[Answer, ...]:
    """Answers from the future were given before the clock was put back, so they go first.

    Left at the end, they would overrule all that has been learned since.
    """
    past = bisect_right(answers, moment, key=attrgetter("at"))
    if past == len(answers):
        return tuple(answers)
    shift = answers[-1].at + DAY - (answers[0].at if past else moment)
    return (*(each._replace(at=each.at - shift) for each in answers[past:]), *answers[:past])


def learner_of_pupil(transaction: "SqlTransaction", pupil_id: str, last: int = RECENT) -> Learner:
    return Learner.of(transaction.answers.of_pupil(pupil_id, last=last))


def weak_facts_by_name(store: Store, name: str) -> tuple[str, list[Fact]]:
    """For the command, which has no browser: the one profile with this name and some tries."""
    with store.read() as transaction:
        named = [
            (called, transaction.answers.all_of_profile(profile_id))
            for profile_id, called in shared(transaction).profile_names().items()
            if called.casefold() == name.casefold()
        ]
    if not named:
        raise bad_input("no player is called {name}", name=quoted(name))
    played = [(called, answers) for called, answers in named if answers]
    if len(played) > 1:
        raise bad_input(
            "{count} players are called {name}: print from their browser",
            count=len(played),
            name=quoted(name),
        )
    called, answers = (played or named)[0]
    return called, weak_facts(answers)
