"""A guided first game: one deal, with a tip beside each move that the hint advises."""

from collections.abc import Mapping
from dataclasses import dataclass

from tallydeck.language import gettext


@dataclass(frozen=True, slots=True)
class Guide:
    deal: int  # one that following every hint wins
    opening: str  # said before the first move
    tips: Mapping[str, str]  # by the topic of the hint

    def tip(self, topic: str, moves: int) -> str:
        return gettext(self.tips.get(topic, "") if moves else self.opening)
