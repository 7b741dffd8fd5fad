"""Deals in lines of plain text, where each line shows by its look which format it is in."""

import re
from collections import deque
from collections.abc import Iterable, Sequence
from itertools import islice

from tallydeck.cards import DECK
from tallydeck.errors import BadInput, bad_input, quoted
from tallydeck.formats import digits
from tallydeck.formats.boards import NEEDS_STOCK, is_board_line, take_board
from tallydeck.formats.labels import require_named
from tallydeck.formats.layout import PILE_SIZES
from tallydeck.formats.notation import Token, checked_deal, deal_size, needs_suits, read_tokens
from tallydeck.formats.numbered import (
    is_numbered,
    names_a_program,
    read_numbered,
    without_number_sign,
)
from tallydeck.formats.places import Line, on_line
from tallydeck.formats.printouts import is_lettered_board
from tallydeck.formats.text import lines_of, require_short, uncommented
from tallydeck.formats.titles import MOST_TITLES, is_title
from tallydeck.games.solitaire import AnySolitaire
from tallydeck.language import gettext

_PADDING = " \t\xa0,;|[]\"'“”‘’\ufeff\u200b"
_LONE_RANK = re.compile(r"10|[1-9]")
_OTHER_BOARDS = {
    (7, 7, 7, 7, 6, 6, 6, 6): "FreeCell",
    (8, 8, 8, 7, 6, 5, 4, 3, 2, 1): "Simple Simon",
    (4,) * 13: "Baker's Dozen",
    (3,) * 17 + (1,): "Fan",
    (1, 6, 7, 8, 9, 10, 11): "Yukon",
    (7,) * 7 + (3,): "Scorpion",
    (8,) * 6 + (4,): "FreeCell",
}
_ROWS = PILE_SIZES[::-1]
_RAGGED = 2
"""Cards by which the full lines of a wrapped deal may differ, since `10H` is wider than `9H`."""


def content_of(line: str) -> str:
    """A line less its comment, and less the empty cells and quotes that a spreadsheet adds."""
    line = without_number_sign(line.strip().strip(_PADDING))
    return uncommented(line).strip().strip(_PADDING)


def without_titles(game: AnySolitaire, lines: Sequence[Line]) -> Sequence[Line]:
    """The lines below any prose at the top, which must not name another game."""
    filled = (Line(number, text) for number, raw in lines if (text := content_of(raw)))
    titles = ""
    for number, text in islice(filled, MOST_TITLES + 1):
        with on_line(number):
            if _is_prose(text):
                require_named(game, text)
                titles += text.lower().replace(" ", "")
                continue
            known = digits.find_digits(text) or is_lettered_board(text)
            if "minimalklondike" in titles and not known:
                raise bad_input(
                    "MinimalKlondike lists cards by name in another order than Tallydeck: give"
                    " the deal's digits"
                )
        return lines[number - 1 :]
    return lines


def read_plain(game: AnySolitaire, lines: Iterable[Line]) -> list[str]:
    pending = deque(Line(number, text) for number, raw in lines if (text := content_of(raw)))
    deals = []
    while pending:
        deals.append(_take_deal(game, pending))
    return deals


def read_field(game: AnySolitaire, number: int, text: str) -> str:
    """The one deal in a table's cell or a JSON string, which stands on line `number`."""
    require_short(number, text)
    deals = read_plain(game, (Line(number, line.text) for line in lines_of(text)))
    if len(deals) != 1:
        with on_line(number):
            raise bad_input(
                "expected one deal, and found {count}", count=len(deals) or gettext("none")
            )
    return deals[0]


def _take_deal(game: AnySolitaire, lines: deque[Line]) -> str:
    text = lines[0].text
    if is_board_line(text):
        return take_board(game, lines)
    if digits.find_digits(text):
        return _take_digits(game, lines)
    if is_numbered(text) and not _is_column_of_ranks(game, lines):
        return _take_numbered(game, lines)
    return _take_cards(game, lines)


def _is_column_of_ranks(game: AnySolitaire, lines: deque[Line]) -> bool:
    """Whether a lone `7` opens a deal of ranks that is written one card to a line."""
    half = deal_size(game) // 2
    return (
        not needs_suits(game)
        and len(lines) > half
        and all(len(lines[place].text) <= 2 for place in range(half))
        and _LONE_RANK.fullmatch(lines[0].text) is not None
    )


def _take_numbered(game: AnySolitaire, lines: deque[Line]) -> str:
    number, text = lines.popleft()
    with on_line(number):
        deal = read_numbered(game, text)
        if lines and not names_a_program(text) and not is_numbered(lines[0].text):
            raise bad_input(
                "{text} may be a heading or a deal number: put # before a heading, and"
                ' "Tallydeck" before a deal number',
                text=quoted(text),
            )
    return deal


def _take_digits(game: AnySolitaire, lines: deque[Line]) -> str:
    first, text = lines.popleft()
    last, found = first, digits.find_digits(text) or ""
    while lines and len(found) < digits.LENGTH:
        more = digits.find_digits(lines[0].text) or lines[0].text
        if not more.isdecimal() or len(found) + len(more) > digits.LENGTH:
            break
        last, found = lines.popleft().number, found + more
    with on_line(first, last):
        return digits.read_digits(game, found)


def _take_cards(game: AnySolitaire, lines: deque[Line]) -> str:
    """A deal in our notation: one line, or as many as it takes to make up the cards."""
    first = last = lines[0].number
    cards = _cards_on(lines.popleft())
    lengths, size = [len(cards)], deal_size(game)
    while lines and len(cards) < size and not _starts_another_format(lines[0].text):
        more = _cards_on(lines[0])
        # A line is left for the next deal unless it brings this one nearer to its size.
        if len(more) >= min(size, 2 * (size - len(cards))):
            break
        last = lines.popleft().number
        cards += more
        lengths.append(len(more))
    with on_line(first, last):
        if len(cards) <= sum(PILE_SIZES) and lines and is_board_line(lines[0].text):
            raise bad_input(NEEDS_STOCK)
        _require_no_piles(tuple(lengths))
        deal = checked_deal(game, cards)
        if len(cards) == len(DECK) and not _is_in_dealing_order(tuple(lengths)):
            raise bad_input(
                "these lines differ in length, so they may be piles. If they are a deal in"
                " dealing order, put it on one line"
            )
        return deal


def _cards_on(line: Line) -> list[Token]:
    with on_line(line.number):
        try:
            return read_tokens(line.text)
        except BadInput:
            if not _is_prose(line.text):
                raise
        raise bad_input(
            "{text} is not a deal's number or cards. In a file, put # before a heading or a note",
            text=quoted(line.text),
        )


def _is_prose(text: str) -> bool:
    return is_title(text) and not _starts_another_format(text)


def _is_in_dealing_order(lengths: tuple[int, ...]) -> bool:
    """Whether these are the lines of a wrapped text, perhaps below Klondike's rows."""
    for tableau in (_ROWS, (sum(_ROWS),)):
        if lengths[: len(tableau)] == tableau:
            lengths = lengths[len(tableau) :]
    *full, last = lengths
    return not full or max(*full, last) - min(full) <= _RAGGED


def _starts_another_format(text: str) -> bool:
    numbered = is_numbered(text) and not _LONE_RANK.fullmatch(text)
    return numbered or is_board_line(text)


def _require_no_piles(lengths: tuple[int, ...]) -> None:
    """Refuse lines that would pass for dealing order, but have the shape of a board."""
    if lengths in _OTHER_BOARDS:
        raise bad_input(
            "these lines look like a {game} board. If they are a deal in dealing"
            " order, put it on one line",
            game=_OTHER_BOARDS[lengths],
        )
    if any(lengths[start : start + len(PILE_SIZES)] == PILE_SIZES for start in range(len(lengths))):
        raise bad_input(
            "these lines look like Klondike's piles: {needs_stock}",
            needs_stock=gettext(NEEDS_STOCK),
        )
