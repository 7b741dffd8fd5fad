"""A one-page rule card for each game, as it is played with real cards."""

import tomllib
from pathlib import Path
from typing import Any

from reportlab.lib.units import mm
from reportlab.platypus import Flowable, PageBreak, Table

from tallydeck.cards import RANKS
from tallydeck.catalogue import SOLITAIRES
from tallydeck.errors import require_one_of
from tallydeck.games.war import VARIANTS
from tallydeck.language import gettext
from tallydeck.printing.paper import BOLD, PLAIN, document, ruled, section, words
from tallydeck.tutor.variant_notes import Note, notes

GAMES = (*SOLITAIRES, *VARIANTS)


def rule_cards(game: str, paper: str) -> bytes:
    """Of one game, or of `all`."""
    require_one_of(gettext("the game"), game, (*GAMES, "all"))
    story: list[Flowable] = []
    for name in GAMES if game == "all" else [game]:
        story += [*(_war(notes()[name]) if name in VARIANTS else _solitaire(name)), PageBreak()]
    return document(gettext("Rules"), paper, story[:-1])


def _texts(game: str) -> Any:
    path = Path(__file__).with_name("rule_cards") / f"{game}.toml"
    return _translated(tomllib.loads(path.read_text("utf-8")))


def _translated(part: Any) -> Any:
    """A key that begins with a capital is a heading."""
    if isinstance(part, dict):
        return {gettext(k) if k[0].isupper() else k: _translated(v) for k, v in part.items()}
    return gettext(part) if isinstance(part, str) else list(map(gettext, part))


def _solitaire(name: str) -> list[Flowable]:
    text, entry = _texts(name), SOLITAIRES[name]
    story: list[Flowable] = [words(gettext(entry.rules.title), "title"), words(text["lead"])]
    if entry.sequences:
        rows = [
            [f"+{step}", *(RANKS[rank - 1].replace("T", "10") for rank in ranks)]
            for step, ranks in entry.sequences.items()
        ]
        style = [*ruled(PLAIN, 12), ("FONT", (0, 0), (0, -1), BOLD, 12)]
        story.append(Table(rows, 12 * mm, style=style, spaceBefore=8))
    return story + [part for item in text["sections"].items() for part in section(*item)]


def _war(note: Note) -> list[Flowable]:
    variant, text = note.variant, _texts("war")
    one, other = (example.worth for example in note.examples)
    winner, loser = (one, other) if note.winner == note.examples[0] else (other, one)
    example = gettext("For example, {winner} beats {loser}.", winner=winner, loser=loser)
    tie = (
        text["battle"].format(down=variant.battle_cards) if variant.battle_cards else text["centre"]
    )
    rulings = [tie, *text["rulings"], *text.get(variant.form, [])]
    return [
        words(variant.name, "title"),
        words(note.rule),
        *section(gettext("Setting up"), text["setting_up"]),
        *section(gettext("A skirmish"), [note.how, text["skirmish"], example]),
        *section(gettext("The end"), text["end"]),
        *section(gettext("Rulings"), rulings),
        *section(gettext("Tips"), note.tips),
    ]
