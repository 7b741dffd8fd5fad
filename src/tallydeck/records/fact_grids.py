"""An operation's facts, laid out as a square: one person's, a class's, or one lesson's."""

from collections.abc import Callable, Mapping, Sequence
from functools import cache
from operator import add, mul, sub
from typing import Literal, NamedTuple

from tallydeck.games.war import VARIANTS
from tallydeck.language import N_, gettext
from tallydeck.tutor.facts import Tally, written
from tallydeck.tutor.learner import Fact, Learner, Stage

Look = Stage | Literal["unasked"]
"""How a square is drawn. A class's grid borrows the looks of the stages for its shares."""
USUAL, HIGHEST = 10, 12
MOST, SOME = 0.75, 0.25
_OVER = "/\N{ZERO WIDTH SPACE}"  # A narrow square may break its line here.


class Operation(NamedTuple):
    name: str
    sign: str
    value: Callable[[int, int], int]  # what stands in the square of a row and a column
    question: str
    hides_a_card: bool  # so the order of a fact's two numbers matters
    how_to_read: str


OPERATIONS = {
    "addition": Operation(
        N_("Addition"),
        "+",
        add,
        "{row} + {column}",
        False,
        N_("3 + 5 and 5 + 3 count as one fact."),
    ),
    "subtraction": Operation(
        N_("Subtraction"),
        "−",
        sub,
        "{row} − {column}",
        False,
        N_("Take the number at the top from the number on the left."),
    ),
    "missing-addend": Operation(
        N_("Missing numbers"),
        "+",
        add,
        "{row} + ? = {value}",
        True,
        N_("Row 7, column 8 is the question 7 + ? = 15."),
    ),
    "product": Operation(
        N_("Times tables"),
        "×",
        mul,
        "{row} × {column}",
        False,
        N_("7 × 8 and 8 × 7 count as one fact."),
    ),
    "division": Operation(
        N_("Division"),
        "÷",
        mul,
        "{value} ÷ {row}",
        True,
        N_("Row 7, column 8 is the question 56 ÷ 7."),
    ),
}
_UNASKED = N_("Not asked yet")
_STAGES: dict[Look, str] = {
    "by-heart": N_("Known by heart"),
    "worked-out": N_("Worked out"),
    "new": N_("New, or still missed"),
    "unasked": _UNASKED,
}
_SHARES: dict[Look, str] = {
    "by-heart": N_("Three quarters or more"),
    "worked-out": N_("A quarter or more"),
    "new": N_("Less than a quarter"),
    "unasked": _UNASKED,
}


class Square(NamedTuple):
    question: str
    look: Look
    text: str


class Grid(NamedTuple):
    variant: str
    name: str
    sign: str
    rows: list[list[Square]]  # from 1 up
    key: dict[Look, str]
    counts: dict[Look, int]  # of facts, some of which stand in two squares
    caption: str

    @property
    def size(self) -> int:
        return sum(self.counts.values())


def as_asked(fact: Fact) -> str:
    """
    >>> as_asked(Fact("missing-addend", (7, 8))), as_asked(Fact("subtraction", (7, 8)))
    ('7 + ? = 15', '8 − 7')
    """
    operation, (row, column) = OPERATIONS.get(fact.variant), fact.numbers
    if operation and operation.hides_a_card:
        return operation.question.format(row=row, value=operation.value(row, column))
    return written(VARIANTS[fact.variant], fact.numbers)


def _look_of(learner: Learner, fact: Fact) -> Look:
    stage = learner.stage(fact)
    return "unasked" if stage == "new" and not learner.tries(fact) else stage


@cache
def facts_in(variant: str, highest: int = HIGHEST) -> frozenset[Fact]:
    return frozenset(fact for row in _layout(variant, highest) for _, _, fact in row)


def own_grid(learner: Learner, variant: str) -> Grid:
    """Each square that has been asked holds its own number, as in a printed table."""
    looks = {fact: _look_of(learner, fact) for fact in facts_in(variant)}
    return _grid(variant, looks, None, _STAGES, "")


def class_grid(learners: Sequence[Learner], variant: str) -> Grid | None:
    """How many know each fact by heart, of those who have been asked any of this operation."""
    facts = facts_in(variant)
    everyone = ({fact: _look_of(learner, fact) for fact in facts} for learner in learners)
    players = [looks for looks in everyone if set(looks.values()) != {"unasked"}]
    if not players:
        return None
    knowing = {
        fact: sum(looks[fact] == "by-heart" for looks in players)
        for fact in facts
        if any(looks[fact] != "unasked" for looks in players)
    }
    shares = {fact: _look_of_share(count / len(players)) for fact, count in knowing.items()}
    caption = gettext(
        "How many pupils know each fact by heart, of the {count} who have played this game. "
        "Most facts must be right on two days first.",
        count=len(players),
    )
    texts = {fact: str(count) for fact, count in knowing.items()}
    return _grid(variant, shares, texts, _SHARES, caption)


def lesson_grid(tallies: Mapping[str, Tally], variant: str) -> Grid:
    """One lesson cannot show what is known by heart, so this shows its first tries."""
    asked = {
        fact: tally
        for fact in facts_in(variant)
        if (tally := tallies.get(" ".join(map(str, fact.numbers))))
    }
    shares = {fact: _look_of_share(each.right / each.asked) for fact, each in asked.items()}
    texts = {fact: f"{each.right}{_OVER}{each.asked}" for fact, each in asked.items()}
    return _grid(variant, shares, texts, _SHARES, gettext("Right first time, over times asked."))


def _look_of_share(share: float) -> Look:
    return "by-heart" if share >= MOST else "worked-out" if share >= SOME else "new"


@cache
def _layout(variant: str, highest: int) -> list[list[tuple[str, int, Fact]]]:
    """Each square's question, number and fact. No difference is below zero."""
    operation, numbers = OPERATIONS[variant], range(1, highest + 1)

    def square(row: int, column: int) -> tuple[str, int, Fact]:
        value = operation.value(row, column)
        pair = (row, column) if operation.hides_a_card or row < column else (column, row)
        question = operation.question.format(row=row, column=column, value=value)
        return question, value, Fact(variant, pair)

    return [
        [square(row, column) for column in numbers if operation.value(row, column) >= 0]
        for row in numbers
    ]


def _grid(
    variant: str,
    looks: Mapping[Fact, Look],
    texts: Mapping[Fact, str] | None,
    key: Mapping[Look, str],
    caption: str,
) -> Grid:
    operation = OPERATIONS[variant]
    met = {fact: look for fact, look in looks.items() if look != "unasked"}
    highest = USUAL if met.keys() <= facts_in(variant, USUAL) else HIGHEST

    def square(question: str, value: int, fact: Fact) -> Square:
        if fact not in met:
            return Square(question, "unasked", "")
        return Square(question, met[fact], texts[fact] if texts else str(value))

    every = [met.get(fact, "unasked") for fact in facts_in(variant, highest)]
    return Grid(
        variant,
        gettext(operation.name),
        operation.sign,
        [[square(*each) for each in row] for row in _layout(variant, highest)],
        {look: gettext(words) for look, words in key.items()},
        {look: every.count(look) for look in key},
        f"{caption} {gettext(operation.how_to_read)}".strip(),
    )
