"""Solitaire deals, in our notation or in another program's."""

from tallydeck.cards import RANKS, read_faces
from tallydeck.errors import BadInput
from tallydeck.formats.text import uncommented
from tallydeck.games.calculation import Calculation
from tallydeck.games.klondike import Klondike


def read_deals(game: Calculation | Klondike, text: str) -> list[str]:
    """Every deal in the text, in order, each as a line that `game.start` accepts."""
    deals = []
    for number, line in enumerate(map(uncommented, text.splitlines()), 1):
        try:
            if faces := read_faces(line):
                game.start(line)
                deals.append(" ".join(RANKS[rank - 1] + (suit or "") for rank, suit in faces))
        except BadInput as error:
            raise BadInput(f"line {number}: {error}") from None
    if not deals:
        raise BadInput("there is no deal to read")
    return deals
