"""A one-page rule card for each game, as it is played with real cards."""

import tomllib
from functools import cache
from pathlib import Path
from typing import Any

from reportlab.lib.units import mm
from reportlab.platypus import Flowable, PageBreak, Table

from tallydeck.arithmetic.values import write_value
from tallydeck.cards import RANKS
from tallydeck.errors import require_one_of
from tallydeck.games.calculation import SEQUENCES
from tallydeck.games.catalogue import SOLITAIRES
from tallydeck.games.war import VARIANTS
from tallydeck.language import gettext
from tallydeck.printing.paper import BOLD, GREY, PLAIN, document, section, words
from tallydeck.tutor.variant_notes import Example, Note, notes

GAMES = (*SOLITAIRES, *VARIANTS)


def rule_cards(game: str, paper: str) -> bytes:
    """Of one game, or of `all`."""
    require_one_of(gettext("the game"), game, (*GAMES, "all"))
    story: list[Flowable] = []
    for name in GAMES if game == "all" else [game]:
        story += [*(_war(notes()[name]) if name in VARIANTS else _solitaire(name)), PageBreak()]
    return document(gettext("Rules"), paper, story[:-1])


def _texts(game: str) -> Any:
    return _translated(_in_english()[game])


@cache
def _in_english() -> dict[str, Any]:
    return tomllib.loads(Path(__file__).with_suffix(".toml").read_text("utf-8"))


def _translated(part: Any) -> Any:
    """A key that begins with a capital is a heading."""
    if isinstance(part, dict):
        return {gettext(k) if k[0].isupper() else k: _translated(v) for k, v in part.items()}
    return gettext(part) if isinstance(part, str) else list(map(gettext, part))


def _solitaire(name: str) -> list[Flowable]:
    text = _texts(name)
    story: list[Flowable] = [words(gettext(SOLITAIRES[name].title), "title"), words(text["lead"])]
    if name in ("calculation", "betsy-ross"):
        rows = [
            [f"+{step}", *(RANKS[rank - 1].replace("T", "10") for rank in ranks)]
            for step, ranks in SEQUENCES.items()
        ]
        style: list[Any] = [
            ("FONT", (0, 0), (-1, -1), PLAIN, 12),
            ("FONT", (0, 0), (0, -1), BOLD, 12),
            ("ALIGN", (0, 0), (-1, -1), "CENTER"),
            ("GRID", (0, 0), (-1, -1), 0.4, GREY),
        ]
        story.append(Table(rows, 12 * mm, style=style, spaceBefore=8))
    return story + [part for item in text["sections"].items() for part in section(*item)]


def _war(note: Note) -> list[Flowable]:
    variant, text = note.variant, _texts("war")
    one, other = (_in_words(note, example) for example in note.examples)
    winner, loser = (one, other) if note.winner == note.examples[0] else (other, one)
    example = gettext("For example, {winner} beats {loser}.", winner=winner, loser=loser)
    tie = (
        text["battle"].format(down=variant.battle_cards) if variant.battle_cards else text["centre"]
    )
    rulings = [tie, *text["rulings"], *(text["wild"] if variant.wild else [])]
    return [
        words(variant.name, "title"),
        words(note.rule),
        *section(gettext("Setting up"), text["setting_up"]),
        *section(gettext("A skirmish"), [note.how, text["skirmish"], example]),
        *section(gettext("The end"), text["end"]),
        *section(gettext("Rulings"), rulings),
        *section(gettext("Tips"), note.tips),
    ]


def _in_words(note: Note, example: Example) -> str:
    if note.variant.compare_only:
        return example.working.replace(" ÷ ", "/")
    return f"{example.working} = {write_value(example.value).replace('-', '−')}"
