"""Adding people to a class, so that importing a list twice adds nobody."""

import secrets
from collections.abc import Callable, Sequence
from dataclasses import dataclass

from tallydeck.accounts import PICTURES
from tallydeck.accounts.names import checked_name
from tallydeck.classroom.labels import labels_for
from tallydeck.classroom.rosters import Person
from tallydeck.classroom.rosters.reading import LONGEST_NAME
from tallydeck.errors import bad_input
from tallydeck.store.classes import PupilRecord
from tallydeck.store.transaction import SqlTransaction

MOST_PUPILS = 200
PICTURES_IN_A_PASSWORD = 3


@dataclass(frozen=True, slots=True)
class Candidate:
    person: Person
    label: str
    known: bool  # in the class already


def candidates(people: Sequence[Person], pupils: Sequence[PupilRecord]) -> list[Candidate]:
    known = _matches(people, pupils)
    new = [person for n, person in enumerate(people) if n not in known]
    present = [(pupil.name, pupil.label) for pupil in pupils]
    # A district's list is only being looked through, and telling all of it apart would be slow.
    labels = iter(labels_for(new, present) if len(new) <= MOST_PUPILS else [p.given for p in new])
    return [
        Candidate(person, known[n].label if n in known else next(labels), n in known)
        for n, person in enumerate(people)
    ]


def enrol(
    transaction: SqlTransaction, class_id: str, people: Sequence[Person]
) -> list[PupilRecord]:
    """It returns those who are new."""
    pupils = transaction.classes.pupils_where(class_id=class_id)
    new = [each for each in candidates(list(map(_checked, people)), pupils) if not each.known]
    if len(pupils) + len(new) > MOST_PUPILS:
        raise bad_input(
            "that makes {count} pupils, and a class holds {most_pupils}",
            count=len(pupils) + len(new),
            most_pupils=MOST_PUPILS,
        )
    records = [
        PupilRecord(
            secrets.token_hex(8),
            class_id,
            each.person.name,
            each.label,
            each.person.identifier,
            picture_password(),
        )
        for each in new
    ]
    for record in records:
        transaction.classes.add_pupil(record)
    return records


def picture_password() -> str:
    return " ".join(secrets.SystemRandom().sample(PICTURES, PICTURES_IN_A_PASSWORD))


def _checked(person: Person) -> Person:
    name, given = (checked_name(text, LONGEST_NAME) for text in (person.name, person.given))
    return Person(name, given, person.identifier and checked_name(person.identifier, LONGEST_NAME))


def _matches(people: Sequence[Person], pupils: Sequence[PupilRecord]) -> dict[int, PupilRecord]:
    """An identifier alone is not enough, since it may be only a row's number."""

    def same_name(person: Person, pupil: PupilRecord) -> bool:
        return person.name.casefold() == pupil.name.casefold()

    def same_identifier(person: Person, pupil: PupilRecord) -> bool:
        if not person.identifier or person.identifier != pupil.identifier:
            return False
        return bool(set(person.name.casefold().split()) & set(pupil.name.casefold().split()))

    tests: list[Callable[[Person, PupilRecord], bool]] = [
        lambda *pair: same_identifier(*pair) and same_name(*pair),
        same_name,
        same_identifier,
    ]
    known: dict[int, PupilRecord] = {}
    free = list(pupils)
    for test in tests:
        for n, person in enumerate(people):
            if n not in known and (pupil := next((p for p in free if test(person, p)), None)):
                known[n] = pupil
                free.remove(pupil)
    return known
