"""What the pages say about each War variant. The rules themselves work out the examples."""

import tomllib
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from tallydeck.arithmetic.evaluation import evaluate
from tallydeck.arithmetic.goals import merit
from tallydeck.arithmetic.huge import Value
from tallydeck.arithmetic.parsing import parse
from tallydeck.arithmetic.tree import display
from tallydeck.games.war import VARIANTS, Variant, War


@dataclass(frozen=True, slots=True)
class Example:
    cards: list[str]
    working: str
    value: Value


@dataclass(frozen=True, slots=True)
class Note:
    variant: Variant
    shelf: str
    sign: str
    rule: str
    how: str
    mathematics: str
    tips: list[str]
    examples: list[Example]

    @property
    def winner(self) -> Example:
        return max(self.examples, key=lambda example: merit(example.value, self.variant.goal))


@cache
def notes() -> dict[str, Note]:
    text = Path(__file__).with_name("variant_notes.toml").read_text(encoding="utf-8")
    return {
        name: Note(
            VARIANTS[name], **row | {"examples": [_example(name, e) for e in row["examples"]]}
        )
        for name, row in tomllib.loads(text).items()
    }


def _example(variant: str, text: str) -> Example:
    """From `cards`, or in a wild game `cards: expression`."""
    game = War(variant)
    cards, _, written = text.partition(": ")
    tree = game.row.expression(game.read_hand(cards)) or parse(written)
    value = game.check(cards, written) if written else evaluate(tree)
    return Example(cards.split(), display(tree), value)
