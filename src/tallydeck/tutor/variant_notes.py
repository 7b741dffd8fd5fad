"""What the pages say about each War variant. The rules themselves work out the examples."""

import tomllib
from dataclasses import dataclass, replace
from functools import cache
from pathlib import Path

from tallydeck.arithmetic.evaluation import evaluate
from tallydeck.arithmetic.goals import merit
from tallydeck.arithmetic.huge import Value
from tallydeck.arithmetic.parsing import parse
from tallydeck.arithmetic.tree import write
from tallydeck.games.war import VARIANTS, Variant, War
from tallydeck.language import gettext, language
from tallydeck.tutor.forms import TUTORS


@dataclass(frozen=True, slots=True)
class Example:
    cards: list[str]
    worth: str  # as it is printed: `3/4`, or `3 + 4 = 7`
    value: Value
    face_down: int
    expression: str

    @property
    def as_turned_up(self) -> list[str]:
        """A question mark stands for a card that is still to be named."""
        return self.cards[: len(self.cards) - self.face_down] + ["?"] * self.face_down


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


def notes() -> dict[str, Note]:
    return _notes_in(language())


def worded(variant: Variant) -> Variant:
    """With its name in the reader's language."""
    return _worded_in(language(), variant)


@cache
def _worded_in(_language: str, variant: Variant) -> Variant:
    return replace(variant, name=gettext(variant.name))


@cache
def _notes_in(_language: str) -> dict[str, Note]:
    text = Path(__file__).with_name("variant_notes.toml").read_text(encoding="utf-8")
    return {
        name: Note(
            worded(VARIANTS[name]),
            sign=written["sign"],
            tips=list(map(gettext, written["tips"])),
            examples=[_example(name, example) for example in written["examples"]],
            **{part: gettext(written[part]) for part in ("shelf", "rule", "how", "mathematics")},
        )
        for name, written in tomllib.loads(text).items()
    }


def _example(variant: str, text: str) -> Example:
    """From `cards`, or in a wild game `cards: expression`."""
    game = War(variant)
    cards, _, written = text.partition(": ")
    tree = game.variant_rules.expression(game.read_hand(cards)) or parse(written)
    value = game.check(cards, written) if written else evaluate(tree)
    worth = TUTORS[game.variant_rules.form].worth(tree, value)
    face_down = game.variant_rules.form_rules.face_down
    return Example(cards.split(), worth, value, face_down, write(tree))
