"""Boards as PySol's and Freecell Solver's generators print them: a stock, then a line a pile."""

import re
from collections import deque

from tallydeck.cards import DECK
from tallydeck.errors import bad_input
from tallydeck.formats.layout import PILE_SIZES, Laid, deal_of_layout, not_a_start
from tallydeck.formats.notation import Token, checked_deal, deal_size, read_tokens
from tallydeck.formats.places import Line, on_line
from tallydeck.games.calculation import Calculation
from tallydeck.games.solitaire import AnySolitaire
from tallydeck.language import N_, gettext

Parts = dict[str, list[Line]]
"""The labelled lines at the head of a board, less their labels."""

_PARTS = {
    "talon": "stock",
    "stock": "stock",
    "waste": "waste",
    "foundations": "foundations",
    "founds": "foundations",
    "freecells": "free cells",
    "fc": "free cells",
}
_LABEL = re.compile(rf"({'|'.join(_PARTS)})\s*:(.*)", re.IGNORECASE | re.ASCII)
_MARKED = re.compile(r"<([^<>]*)>")
_MARKED_CARD = re.compile(r"<\s*[0-9ATJQK]", re.IGNORECASE)
_NOTHING = re.compile(r"(?:[CDHS]-0|[-\s,;])*", re.IGNORECASE)
_KLONDIKE_STOCK = len(DECK) - sum(PILE_SIZES)

NEEDS_STOCK = N_(
    'a board starts with its stock, on a line like "Talon: 4H AC …", the first card first'
)


def is_board_line(text: str) -> bool:
    return bool(_LABEL.match(text)) or _is_marked_pile(text)


def take_board(game: AnySolitaire, lines: deque[Line]) -> str:
    """Take one board from the front of the lines, and return its deal."""
    first = lines[0].number
    with on_line(first):
        if game.name not in _GAMES:
            raise bad_input(
                "a board holds a Klondike or Calculation deal, not a {game} deal", game=game.title
            )
        on_piles, take_deal = _GAMES[game.name]
        parts = _take_parts(lines, deal_size(game) - on_piles, has_piles=on_piles > 0)
        if "free cells" in parts:
            raise bad_input("this board has free cells, so it is neither Klondike nor Calculation")
        if "stock" not in parts:
            raise bad_input(
                "{needs_stock}. One with no stock belongs to another solitaire",
                needs_stock=gettext(NEEDS_STOCK),
            )
        _require_empty(parts, "waste")
        return take_deal(game, first, parts, lines)


def _take_klondike(game: AnySolitaire, first: int, parts: Parts, lines: deque[Line]) -> str:
    stock = _cards_of(parts["stock"])
    if _has_starters(parts):
        raise bad_input("an A, 2, 3 and 4 on the foundations make this a Calculation deal")
    _require_empty(parts, "foundations")
    piles, last = _take_piles(lines)
    with on_line(first, last):
        return deal_of_layout(game, piles, stock)


def _take_calculation(game: AnySolitaire, first: int, parts: Parts, lines: deque[Line]) -> str:
    stock = _cards_of(parts["stock"])
    if lines and _is_pile(lines[0].text) and len(stock) <= _KLONDIKE_STOCK:
        raise bad_input("a board with piles holds a Klondike deal, not a Calculation deal")
    if not _is_empty(parts, "foundations"):
        if not _has_starters(parts):
            raise not_a_start(gettext("the foundations are not an A, 2, 3 and 4"))
        if deal_size(game) == len(DECK):
            raise bad_input("this board lays out an A, 2, 3 and 4: turn starters on")
        checked_deal(Calculation(starters=False), _cards_of(parts["foundations"]) + stock)
    return checked_deal(game, stock)


_GAMES = {"klondike": (sum(PILE_SIZES), _take_klondike), "calculation": (0, _take_calculation)}
"""Those that have boards: how many cards each lays in piles, and its reader."""


def _take_parts(lines: deque[Line], stock_size: int, has_piles: bool) -> Parts:
    parts: Parts = {}
    while lines and (match := _LABEL.match(lines[0].text)):
        if (name := _PARTS[match[1].lower()]) in parts:
            break
        parts[name] = [Line(lines.popleft().number, _MARKED.sub(r" \1 ", match[2]))]
        if name == "stock":
            _take_rest_of_stock(parts[name], lines, stock_size, has_piles)
    return parts


def _take_rest_of_stock(stock: list[Line], lines: deque[Line], size: int, has_piles: bool) -> None:
    """Add the lines that a long stock runs over."""
    room = size - len(_cards_of(stock))
    while room > 0 and lines and not is_board_line(lines[0].text):
        count = len(_cards_of([lines[0]]))
        # A line of one card is the first pile, unless it ends the stock of a game with no piles.
        if count > room or (count == 1 and (room > 1 or has_piles)):
            break
        stock.append(lines.popleft())
        room -= count


def _take_piles(lines: deque[Line]) -> tuple[list[list[Laid]], int | None]:
    """A board's piles, and the number of their last line."""
    piles: list[list[Laid]] = []
    last = None
    while len(piles) < len(PILE_SIZES) and lines and _is_pile(lines[0].text):
        last, text = lines.popleft()
        with on_line(last):
            piles += [_read_pile(pile) for pile in text.strip("|").split("|")]
    return piles, last


def _read_pile(text: str) -> list[Laid]:
    text = text.strip().removeprefix(":")
    cards = read_tokens(_MARKED.sub(r" \1 ", text))
    face_down = {card for marked in _MARKED.findall(text) for card in read_tokens(marked)}
    return [Laid(card, card in face_down) for card in cards]


def _has_starters(parts: Parts) -> bool:
    written = " ".join(line.text for line in parts.get("foundations", []))
    # Freecell Solver's `H-4` is a whole foundation, not one card.
    if "-" in written:
        return False
    return sorted(card[0] for card in read_tokens(written)) == sorted("A234")


def _cards_of(lines: list[Line]) -> list[Token]:
    cards = []
    for number, text in lines:
        with on_line(number):
            cards += read_tokens(text)
    return cards


def _is_empty(parts: Parts, name: str) -> bool:
    return all(_NOTHING.fullmatch(line.text) for line in parts.get(name, []))


def _require_empty(parts: Parts, name: str) -> None:
    if not _is_empty(parts, name):
        raise not_a_start(gettext("there are cards on the {name}", name=name))


def _is_marked_pile(text: str) -> bool:
    return text.startswith(":") or bool(_MARKED_CARD.search(text))


def _is_pile(text: str) -> bool:
    return not _LABEL.match(text)
