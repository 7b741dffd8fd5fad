"""Reading a hint sentence by sentence, and holding each sentence to what it claims."""

import re
from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from functools import cache
from typing import Any

from tallydeck.cards import DECK
from tallydeck.coaches.advice import Advice

RANKS = {name: rank for rank, name in enumerate(["Ace", *"23456789", "10"], 1)}
RANKS |= {"Jack": 11, "Queen": 12, "King": 13}
_CARDS = {card.label: card for card in DECK}
_BLANKS: dict[str, tuple[str, Callable[[str], Any]]] = {
    "{card}": ("|".join(_CARDS), _CARDS.__getitem__),
    "{rank}": ("|".join(RANKS), RANKS.__getitem__),
    "{n}": (r"\d+", int),
}


@dataclass
class Hint:
    """Advice on a true position. A claim may leave notes here for the sentences after it."""

    game: Any
    position: Any
    most_home: int
    advice: Advice
    notes: dict[str, Any] = field(default_factory=dict)


class Claims:
    """The sentences that one adviser may say. `heard` counts each of them."""

    def __init__(self, *shared: "Claims") -> None:
        self._checks = {text: check for other in shared for text, check in other._checks.items()}
        self.heard = Counter[str]()

    def claim(self, *texts: str):
        """Register a check of a hint and the values in a sentence's blanks, which gives a bool."""

        def register(check):
            self._checks |= dict.fromkeys(texts, check)
            return check

        return register

    @property
    def texts(self) -> list[str]:
        return list(self._checks)

    def never_heard(self) -> list[str]:
        return [text for text in self._checks if not self.heard[text]]

    def hold(self, hint: Hint, words: str) -> None:
        assert words, f"nothing is said of {hint}"
        rest = words
        while rest:
            found = [
                (text, match) for text in self._checks if (match := _pattern(text).match(rest))
            ]
            assert found, f"no check knows “{rest}”, in “{words}”"
            text, match = max(found, key=lambda pair: pair[1].end())
            readers = [_BLANKS[blank][1] for blank in re.findall(r"{\w+}", text)]
            values = [read(value) for read, value in zip(readers, match.groups(), strict=True)]
            assert self._checks[text](hint, *values), f"“{match[0]}” is untrue of {hint}"
            self.heard[text] += 1
            rest = rest[match.end() :].lstrip()


@dataclass
class GameClaims:
    """A solitaire's sentences, and the games in which every one of them must be heard."""

    hints: Claims
    tips: Claims
    rules: Sequence[Any]
    deals: Sequence[int] = range(60)
    rare_positions: Sequence[tuple[Any, Any]] = ()  # each with its rules
    coach: Claims = field(default_factory=Claims)
    coach_deals: Sequence[int] = range(10)


@cache
def _pattern(text: str) -> re.Pattern[str]:
    parts = re.split(r"({\w+})", text)
    return re.compile(
        "".join(f"({_BLANKS[p][0]})" if p in _BLANKS else re.escape(p) for p in parts)
    )
