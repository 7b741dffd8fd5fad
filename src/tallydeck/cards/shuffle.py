"""The shuffle behind deal numbers. Links and stored games rest on it, so it can never change."""

from collections.abc import Iterable
from hashlib import sha256
from typing import Self, TypeVar

from tallydeck.errors import bad_input

T = TypeVar("T")
_WORD = 1 << 64


class Shuffler:
    """SplitMix64 driving a Fisher-Yates shuffle.

    Python's own `shuffle` does not promise the same order from one version to the next.
    """

    def __init__(self, state: int) -> None:
        self._state = state

    @classmethod
    def from_text(cls, text: str) -> Self:
        return cls(int.from_bytes(sha256(text.encode()).digest()[:8], "big"))

    @classmethod
    def for_deal(cls, game: str, number: int) -> Self:
        if type(number) is not int or not 0 <= number < _WORD:
            raise bad_input("a deal number is a whole number from 0 to {most}", most=_WORD - 1)
        return cls.from_text(f"{game} {number}")

    def word(self) -> int:
        """The next 64 random bits."""
        self._state = (self._state + 0x9E3779B97F4A7C15) % _WORD
        mixed = (self._state ^ self._state >> 30) * 0xBF58476D1CE4E5B9 % _WORD
        mixed = (mixed ^ mixed >> 27) * 0x94D049BB133111EB % _WORD
        return mixed ^ mixed >> 31

    def below(self, bound: int) -> int:
        """A number from 0 to `bound` - 1, each exactly as likely as the others."""
        while (word := self.word()) >= _WORD - _WORD % bound:
            pass
        return word % bound

    def shuffled(self, things: Iterable[T]) -> tuple[T, ...]:
        order = list(things)
        for last in range(len(order) - 1, 0, -1):
            other = self.below(last + 1)
            order[last], order[other] = order[other], order[last]
        return tuple(order)
