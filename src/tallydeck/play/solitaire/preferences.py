"""Which deals a player likes a shuffle to give. It outlasts the deals that they name themselves."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Self

from tallydeck.store.records import StoredSolitaire


@dataclass(frozen=True, slots=True)
class Preference:
    winnable: bool = False
    grade: int | None = None

    @classmethod
    def when_dealt(cls, record: StoredSolitaire) -> Self:
        """A game that was stored with none shows it by how it was shuffled."""
        stored = record.setup.preference or record.setup
        return cls(stored.winnable, stored.grade)

    @classmethod
    def latest(cls, records: Sequence[StoredSolitaire]) -> Self:
        """As in the newest of a player's games that shows it, whichever was opened last."""
        own = max(filter(_shows_it, records), key=lambda record: record.created_at, default=None)
        return cls.when_dealt(own) if own else cls()


def has_chosen(records: Sequence[StoredSolitaire]) -> bool:
    """Whether a player ever asked for winnable deals. If those are off now, it is by choice."""
    return any(Preference.when_dealt(record).winnable for record in filter(_shows_it, records))


def _shows_it(record: StoredSolitaire) -> bool:
    setup = record.setup
    if setup.preference:
        return setup.preference.of == record.profile_id
    return record.number is not None and not (setup.guided or setup.daily or record.challenge)
