"""One game from another program: a deal or a board in the middle of play, and any moves."""

from typing import NamedTuple

from tallydeck.formats.boards import is_board_line, only_board
from tallydeck.formats.deals import read_one_deal
from tallydeck.formats.json_deals import is_json, only_layout
from tallydeck.formats.layout import Layout, position_of_layout
from tallydeck.formats.lines import content_of, without_titles
from tallydeck.formats.places import Line, on_line
from tallydeck.formats.printouts import sort_out
from tallydeck.formats.tables import find_header
from tallydeck.formats.text import lines_of
from tallydeck.games.solitaire import AnySolitaire, SolitairePosition


class PeerGame(NamedTuple):
    start: SolitairePosition
    deal: str | None  # None for a game in progress
    moves: str  # in the program's own notation


def read_peer_game(game: AnySolitaire, text: str) -> PeerGame:
    lines = lines_of(text)
    if find_header(lines):
        return _at_deal(game, text, "")
    in_json = is_json(lines)
    printout = sort_out(lines if in_json else without_titles(game, lines))
    moves = " ".join(line.text for line in printout.moves)
    if in_json:
        listed = {line.number for line in printout.moves}
        text = "\n".join("" if number in listed else raw for number, raw in lines)
    if game.name == "klondike" and printout.lines:
        with on_line(printout.lines[0].number, max(line.number for line in printout.lines)):
            layout = only_layout(text) if in_json else _board_in(printout.lines)
            if layout and not layout.is_a_start():
                return PeerGame(position_of_layout(game, layout), None, moves)
    return _at_deal(game, text, moves)


def _board_in(lines: list[Line]) -> Layout | None:
    filled = [Line(number, text) for number, raw in lines if (text := content_of(raw))]
    return only_board(filled) if filled and is_board_line(filled[0].text) else None


def _at_deal(game: AnySolitaire, text: str, moves: str) -> PeerGame:
    deal = read_one_deal(game, text)
    return PeerGame(game.start(deal), deal, moves)
