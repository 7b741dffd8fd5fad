"""Solitaire deals, in our notation or in another program's. `docs/deal-formats.md` shows each."""

from typing import Any

from tallydeck.errors import BadInput
from tallydeck.formats.json_deals import is_json, read_json
from tallydeck.formats.lines import read_plain
from tallydeck.formats.notation import read_tokens
from tallydeck.formats.places import Line
from tallydeck.formats.tables import find_header, read_table
from tallydeck.formats.text import uncommented
from tallydeck.games.calculation import Calculation
from tallydeck.games.klondike import Klondike
from tallydeck.games.solitaire import Solitaire

_ASIDES = ("```", "//")
"""How a Markdown fence and a comment in JSON begin."""


def read_deals(game: Solitaire[Any], text: str) -> list[str]:
    """Every deal in the text, in order, each as a line of our notation that `game.start` accepts.

    The format is recognised by its look. A fault raises `BadInput`, which names the line.

    >>> [deal[:11] for deal in read_deals(Klondike(), "Tallydeck 141\\nPySolFC 1")]
    ['8S 7D 6H 5S', 'QH 7H 5D JC']
    """
    texts = ["" if line.lstrip().startswith(_ASIDES) else line for line in text.splitlines()]
    lines = [Line(number, line) for number, line in enumerate(texts, 1)]
    if not isinstance(game, Calculation | Klondike):  # We know no other program's format for it.
        deals = [_own_notation(game, line) for line in lines if uncommented(line.text).strip()]
    elif is_json(joined := "\n".join(texts)):
        deals = read_json(game, joined)
    elif header := find_header(lines):
        deals = read_table(game, header, lines)
    else:
        deals = read_plain(game, lines)
    if not deals:
        raise BadInput("there is no deal to read")
    return deals


def _own_notation(game: Solitaire[Any], line: Line) -> str:
    try:
        game.start(deal := " ".join(read_tokens(uncommented(line.text))))
    except BadInput as error:
        raise BadInput(f"line {line.number}: {error}") from None
    return deal
