"""Solitaire deals, in our notation or in another program's. `docs/deal-formats.md` shows each."""

from tallydeck.errors import BadInput
from tallydeck.formats.json_deals import is_json, read_json
from tallydeck.formats.lines import read_plain
from tallydeck.formats.places import Line
from tallydeck.formats.tables import find_header, read_table
from tallydeck.games.calculation import Calculation
from tallydeck.games.klondike import Klondike

_ASIDES = ("```", "//")
"""How a Markdown fence and a comment in JSON begin."""


def read_deals(game: Calculation | Klondike, text: str) -> list[str]:
    """Every deal in the text, in order, each as a line of our notation that `game.start` accepts.

    The format is recognised by its look. A fault raises `BadInput`, which names the line.

    >>> [deal[:11] for deal in read_deals(Klondike(), "Tallydeck 141\\nPySolFC 1")]
    ['8S 7D 6H 5S', 'QH 7H 5D JC']
    """
    texts = ["" if line.lstrip().startswith(_ASIDES) else line for line in text.splitlines()]
    lines = [Line(number, line) for number, line in enumerate(texts, 1)]
    if is_json(joined := "\n".join(texts)):
        deals = read_json(game, joined)
    elif header := find_header(lines):
        deals = read_table(game, header, lines)
    else:
        deals = read_plain(game, lines)
    if not deals:
        raise BadInput("there is no deal to read")
    return deals
