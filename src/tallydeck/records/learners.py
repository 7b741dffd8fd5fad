"""The learner model of a profile, from its stored answers."""

from typing import Protocol

from tallydeck.store import Transaction
from tallydeck.store.documents import Settings
from tallydeck.tutor.learner import Learner


class Person(Protocol):
    @property
    def id(self) -> str: ...

    @property
    def settings(self) -> Settings | None: ...


def learner_of(transaction: Transaction, profile: Person) -> Learner:
    settings = profile.settings or Settings()
    answers = transaction.answers.all_of_profile(profile.id)
    return Learner.of(answers, settings.use_pace, settings.utc_offset)
