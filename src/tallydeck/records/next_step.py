"""The one thing that a parent might do next for a child, and the sentence that says why."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal, NamedTuple

from tallydeck.language import gettext, ngettext

Action = Literal["practise", "focus", "hand-back", "print", "collection"]
WORTH_PRINTING = 3
LONG_BREAK = 7  # days


class Table(NamedTuple):
    """One table of products or of quotients."""

    variant: str
    number: int
    by_heart: int
    size: int


@dataclass(frozen=True, slots=True)
class Standing:
    """All that the choice depends on."""

    name: str
    topic: str  # in words: what Today's practice deals
    is_placed: bool = True  # Today's practice knows what to deal
    is_done_today: bool = False
    days_away: int = 0  # since the last answer
    due: int = 0  # facts of the topic
    missed: Sequence[str] = ()  # as they would be printed, the worst first
    is_chosen: bool = False  # by a grown-up, and not by Tallydeck
    is_mastered: bool = False
    lagging: Table | None = None  # well behind the other tables
    by_heart: int = 0
    size: int = 0  # how many facts the topic has


class NextStep(NamedTuple):
    action: Action
    sentence: str
    button: str
    table: Table | None = None  # to make the focus


def next_step(child: Standing) -> NextStep:
    """What only a grown-up can change comes first. Nobody who is done is sent to practise.

    >>> next_step(Standing("Ann", "division", due=12)).sentence
    '12 facts are due for another look, and practice takes about five minutes.'
    """
    if child.is_chosen and child.is_mastered:
        sentence = gettext(
            "{name} has got the hang of {topic}, and is ready for something new.",
            name=child.name,
            topic=child.topic,
        )
        return NextStep("hand-back", sentence, gettext("Let Tallydeck choose"))
    if child.lagging and not child.is_chosen:
        return _take_up(child.name, child.lagging)
    if not child.is_done_today:
        return NextStep("practise", _why_practise(child), gettext("Start today’s practice"))
    if len(child.missed) >= WORTH_PRINTING:
        sentence = gettext(
            "Today’s practice is done, and facts such as {fact} are worth a look on paper.",
            fact=child.missed[0].replace(" ", "\N{NO-BREAK SPACE}"),
        )
        return NextStep("print", sentence, gettext("Print the missed facts"))
    sentence = gettext(
        "Today’s practice is done, so ask {name} to show you their collection.", name=child.name
    )
    return NextStep("collection", sentence, gettext("See the collection"))


def _take_up(name: str, table: Table) -> NextStep:
    values = {"name": name, "table": table.number, "part": table.by_heart, "whole": table.size}
    if table.variant == "division":
        sentence = gettext(
            "Dividing by {table} has the most room to grow: "
            "{name} knows {part} of its {whole} facts by heart.",
            **values,
        )
        button = gettext("Practise dividing by {table}", table=table.number)
    else:
        sentence = gettext(
            "The {table} times table has the most room to grow: "
            "{name} knows {part} of its {whole} facts by heart.",
            **values,
        )
        button = gettext("Practise the {table} times table", table=table.number)
    return NextStep("focus", sentence, button, table)


def _why_practise(child: Standing) -> str:
    if not child.is_placed:
        return gettext(
            "Today’s practice begins with a short game that finds the right level for {name}.",
            name=child.name,
        )
    if child.days_away >= LONG_BREAK:
        return gettext(
            "It has been a little while, and five minutes today will get {name} going again.",
            name=child.name,
        )
    if child.is_chosen and child.size:
        return gettext(
            "Today’s practice is on {topic}, where {name} knows {part} of {whole} facts by heart.",
            topic=child.topic,
            name=child.name,
            part=child.by_heart,
            whole=child.size,
        )
    if child.due:
        return ngettext(
            "{count} fact is due for another look, and practice takes about five minutes.",
            "{count} facts are due for another look, and practice takes about five minutes.",
            child.due,
        )
    return gettext(
        "Today’s practice is ready for {name}: about five minutes of {topic}.",
        name=child.name,
        topic=child.topic,
    )
