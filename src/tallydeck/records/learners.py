"""The learner model of a profile or a pupil, from their stored answers."""

from typing import TYPE_CHECKING, Protocol

from tallydeck.errors import bad_input, quoted
from tallydeck.store import Store, Transaction, shared
from tallydeck.store.documents import Settings
from tallydeck.tutor.learner import Fact, Learner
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


def learner_of(transaction: Transaction, profile: Person) -> Learner:
    settings = profile.settings or Settings()
    answers = transaction.answers.all_of_profile(profile.id)
    return Learner.of(answers, settings.use_pace, settings.utc_offset)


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
