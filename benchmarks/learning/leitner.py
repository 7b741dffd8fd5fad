"""The first release's practice deck, for one player: the baseline for the learner model.

A missed fact goes to box 1, and each right first try moves it up one. A fact in box n is due
2^(n-1) games after it was last asked. A game has 20 hands.
"""

from collections.abc import Sequence
from typing import NamedTuple

from tallydeck.cards import Shuffler
from tallydeck.store.records import Answer
from tallydeck.tutor.learner import Fact

LAST_BOX, KNOWN_AT_SIGHT = 5, 3


class Boxed(NamedTuple):
    box: int
    due: int  # the game, counted from 0


class LeitnerDeck:
    size = 20

    def __init__(self, pool: Sequence[Fact]) -> None:
        self._pool, self._games = pool, 0
        self._placed: dict[Fact, Boxed] = {}

    def deal(self, now: float, shuffler: Shuffler) -> Sequence[Fact]:
        """Missed facts fill at most half a deck. Then come the due, the new, and the next due."""
        facts, placed, size = shuffler.shuffled(self._pool), self._placed, self.size
        met = sorted((fact for fact in facts if fact in placed), key=placed.__getitem__)
        missed = [fact for fact in met if placed[fact].box == 1]
        waiting = sorted(met[len(missed) :], key=lambda fact: placed[fact].due)
        due = [fact for fact in met[len(missed) :] if placed[fact].due <= self._games]
        new = [fact for fact in facts if fact not in placed]
        order = [*missed[: size // 2], *due, *new, *waiting[len(due) :], *missed[size // 2 :]]
        self._games += 1
        return shuffler.shuffled((order * size)[:size])

    def observe(self, fact: Fact, answer: Answer) -> None:
        higher = self._placed[fact].box + 1 if fact in self._placed else KNOWN_AT_SIGHT
        box = min(higher, LAST_BOX) if answer.is_right else 1
        self._placed[fact] = Boxed(box, self._games - 1 + 2 ** (box - 1))

    def known(self) -> list[Fact]:
        return [fact for fact, boxed in self._placed.items() if boxed.box >= KNOWN_AT_SIGHT]

    def moves_on(self, answers: Sequence[Answer]) -> bool:
        return sum(answer.is_right for answer in answers[-20:]) >= 18
