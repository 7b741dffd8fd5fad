"""Solitaire deals, in each of the formats that `docs/developers/deal-formats.md` shows."""

from tallydeck.errors import bad_input
from tallydeck.formats.json_deals import is_json, read_json
from tallydeck.formats.lines import read_plain, without_titles
from tallydeck.formats.own_texts import is_position, is_written_game
from tallydeck.formats.places import on_line
from tallydeck.formats.printouts import sort_out
from tallydeck.formats.tables import find_header, read_table
from tallydeck.formats.text import lines_of, require_short
from tallydeck.games.diagram import LONGEST_POSITION
from tallydeck.games.solitaire import AnySolitaire


def read_deals(game: AnySolitaire, text: str) -> list[str]:
    """Every deal in the text, in order, each as a line of our notation that `game.start` accepts.

    The format is recognised by its look. A fault raises `BadInput`, which names the line.
    A deal that is labelled for another game is refused.

    >>> from tallydeck import Klondike
    >>> [deal[:11] for deal in read_deals(Klondike(), "Tallydeck 141\\nPySolFC 1")]
    ['8S 7D 6H 5S', 'QH 7H 5D JC']
    """
    if is_position(opening := text[:LONGEST_POSITION]) or is_written_game(opening):
        with on_line(1):
            raise bad_input(
                "this is a position or a whole game, not a deal. It opens on the analysis board,"
                " or with tallydeck analyse"
            )
    lines = lines_of(text)
    if is_json(lines):
        deals = read_json(game, "\n".join(line.text for line in lines))
    else:
        for line in lines:
            require_short(*line)
        if header := find_header(lines):
            deals = read_table(game, header, lines)
        else:
            deals = read_plain(game, sort_out(without_titles(game, lines)).lines)
    if not deals:
        raise bad_input("there is no deal to read")
    return deals


def read_one_deal(game: AnySolitaire, text: str) -> str:
    deals = read_deals(game, text)
    if len(deals) > 1:
        raise bad_input("that is {count} deals: give one", count=len(deals))
    return deals[0]
