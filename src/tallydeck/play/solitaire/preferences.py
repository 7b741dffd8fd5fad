"""Which deals a player likes a shuffle to give. It outlasts the deals that they name themselves."""

from collections.abc import Sequence
from dataclasses import asdict, dataclass
from typing import Self

from tallydeck.store.records import GameRecord, Json


@dataclass(frozen=True, slots=True)
class Preference:
    winnable: bool = False
    grade: int | None = None

    @classmethod
    def when_dealt(cls, record: GameRecord) -> Self:
        """A game that was stored with none shows it by how it was shuffled."""
        stored = record.setup.get("preference", record.setup)
        return cls(stored.get("winnable", False), stored.get("grade"))

    @classmethod
    def latest(cls, records: Sequence[GameRecord]) -> Self:
        """As in the newest of a player's games that shows it, whichever was opened last."""
        own = max(filter(_shows_it, records), key=lambda record: record.created_at, default=None)
        return cls.when_dealt(own) if own else cls()

    def for_setup(self, profile_id: str) -> Json:
        """It names its owner, since a challenge gives every friend a copy of one setup."""
        return {"preference": asdict(self) | {"of": profile_id}}


def _shows_it(record: GameRecord) -> bool:
    setup = record.setup
    if "preference" in setup:
        return bool(setup["preference"]["of"] == record.profile_id)
    return record.number is not None and not (setup["guided"] or setup["daily"] or record.challenge)
