"""What Klondike-Solver and MinimalKlondike print: a board, some remarks, and a list of moves.

Their boards are rewritten, line for line, as the boards that `boards.py` reads.
"""

import re
from collections import deque
from collections.abc import Iterable
from itertools import islice
from typing import NamedTuple

from tallydeck.errors import bad_input, quoted
from tallydeck.formats.peer_moves import is_peers_list
from tallydeck.formats.places import Line, on_line
from tallydeck.games.klondike.layout import COLUMNS

_REMARK = re.compile(
    r"Minimum Moves Needed:\s*\d+|-{40}|\(Deal Result: .*\)|Done [\d:.]+"
    r"|(?:Minimal solution in|Solved in|(?:Impossible|Unknown)\. Max cards) .* Took \d+ ms\."
)
_MOVES = re.compile(r"Moves:(?=\s*+(?:[@A-L]|$))|(?==|.*?(?:\bDR\d|\bF[2-7]\b|▸))")
_NUMBERED_PILE = re.compile(r"([0-9]{1,2})\s*:(.*)")
_FIRST_PILE = re.compile(r"0\s*:")
_NUMBERED_PILES, _NUMBERED_STOCK = 13, 8
_HEADING = re.compile(r"A\s+B\s+C\s+D\s+E")
_COLUMNS_HEADING = "  F  G  H  I  J  K  L"
_CELL = 3
_FILLED_CELL = re.compile(r"([ +])([2-9ATJQK][CDHS])")
_STOCK_ROW = re.compile(r"(?:\s*\+?[2-9ATJQK][CDHS]){1,7}")


class Printout(NamedTuple):
    lines: list[Line]
    moves: list[Line]


def is_lettered_board(text: str) -> bool:
    return _HEADING.fullmatch(text.strip()) is not None


def sort_out(lines: Iterable[Line]) -> Printout:
    """Any line that these programs do not print is left as it is."""
    pending, found = deque(lines), Printout([], [])
    while pending:
        text = pending[0].text.strip()
        if _FIRST_PILE.match(text):
            found.lines.extend(_take_numbered_board(pending))
        elif is_lettered_board(text):
            _add_lettered_board(found.lines, _take_lettered_board(pending), pending)
        elif (opening := _MOVES.match(text)) and is_peers_list(text[opening.end() :]):
            found.moves.append(Line(pending.popleft().number, text[opening.end() :]))
            while pending and pending[0].text.strip() and is_peers_list(pending[0].text):
                found.moves.append(pending.popleft())
        elif not text or _REMARK.fullmatch(text):
            pending.popleft()
        else:
            found.lines.append(pending.popleft())
    return found


def _take_numbered_board(lines: deque[Line]) -> list[Line]:
    """Klondike-Solver's: the waste, seven piles, the stock and the foundations, top card first."""
    piles: list[Line] = []
    while lines and len(piles) < _NUMBERED_PILES:
        match = _NUMBERED_PILE.fullmatch(text := lines[0].text.strip())
        if match and int(match[1]) == len(piles):
            piles.append(Line(lines[0].number, match[2]))
        elif text:
            break
        lines.popleft()
    if len(piles) <= _NUMBERED_STOCK:
        with on_line(piles[0].number, piles[-1].number):
            raise bad_input(
                "Klondike-Solver's board has piles 0 to 12, and pile {pile} is missing",
                pile=len(piles),
            )
    waste, *columns, stock = piles[: _NUMBERED_STOCK + 1]
    home = " ".join(_bottom_first(pile.text) for pile in piles[_NUMBERED_STOCK + 1 :])
    return [
        Line(waste.number, f"Waste: {_bottom_first(waste.text)}"),
        Line(piles[-1].number, f"Foundations: {home}"),
        Line(stock.number, f"Talon: {stock.text}"),
        *(Line(number, f": {_bottom_first(text)}") for number, text in columns),
    ]


def _bottom_first(pile: str) -> str:
    """A face-down card has a hyphen before it."""
    cards = reversed(pile.replace("-", " -").split())
    return " ".join(f"<{card[1:]}>" if card.startswith("-") else card for card in cards)


def _add_lettered_board(lines: list[Line], board: list[Line], below: deque[Line]) -> None:
    """Under a `Deal:` line, the board is that same game. Any moves begin from the deal."""
    if not (lines and lines[-1].text.lstrip().startswith("Deal:")):
        lines += board
    elif not any(line.text.lstrip().startswith("Moves:") for line in islice(below, 1)):
        lines[-1:] = board


def _take_lettered_board(lines: deque[Line]) -> list[Line]:
    """MinimalKlondike's: three characters to a card, of which `+` marks one that is face up."""
    first = lines.popleft().number
    tops = lines.popleft().text if lines and "F  G" not in lines[0].text else ""
    heading = lines.popleft().text if lines else ""
    with on_line(first):
        if (margin := heading.find(_COLUMNS_HEADING)) < 0:
            raise bad_input("MinimalKlondike's board has lost the spaces that keep its columns")
    with on_line(first + 1):
        waste, _, _, *home = (cell.strip() for cell in _cells(tops[margin:]))
    columns: list[list[str]] = [[] for _ in range(COLUMNS)]
    while lines and lines[0].text.strip():
        number, text = lines.popleft()
        with on_line(number):
            for column, cell in zip(columns, _cells(text[margin:]), strict=True):
                if cell.strip():
                    column.append(cell[1:] if cell[0] == "+" else f"<{cell[1:]}>")
    rest: list[str] = []
    while lines and (not (text := lines[0].text.strip()) or _STOCK_ROW.fullmatch(text)):
        rest += lines.popleft().text.replace("+", " +").split()
    covered = [card[1:] for card in reversed(rest) if card.startswith("+")]
    board = [
        f"Waste: {' '.join([*covered, waste])}",
        f"Foundations: {' '.join(home)}",
        f"Talon: {' '.join(card for card in rest if not card.startswith('+'))}",
        *(f": {' '.join(column)}" for column in columns),
    ]
    return [Line(first, text) for text in board]


def _cells(row: str) -> list[str]:
    padded = row.rstrip().ljust(_CELL * COLUMNS)
    cells = [padded[start : start + _CELL] for start in range(0, len(padded), _CELL)]
    if len(cells) > COLUMNS or not all(_FILLED_CELL.fullmatch(c) or c.isspace() for c in cells):
        raise bad_input("{row} is not a row of MinimalKlondike's board", row=quoted(row.strip()))
    return cells
