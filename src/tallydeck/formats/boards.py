"""Boards as PySol's and Freecell Solver's generators print them: a stock, then a line a pile."""

import re
from collections import deque

from tallydeck.cards import DECK
from tallydeck.errors import bad_input
from tallydeck.formats.layout import PILE_SIZES, Laid, Layout, deal_of_layout, not_a_start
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
_HEIGHT = re.compile(r"\b([CDHS])-(10|[0-9ATJQK])\b", re.IGNORECASE)
_ARROWS = re.compile(r"([^=]*+)==>(.*)")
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
        return take_deal(game, first, parts, lines)


def only_board(lines: list[Line]) -> Layout | None:
    """If these lines are one Klondike board, at any stage of play, and nothing else."""
    # A short stock leaves room for the first pile, which must not be taken for more of it.
    piles = lines[-len(PILE_SIZES) :]
    if all(_is_pile(text) and "|" not in text for _, text in piles):
        marked = [Line(number, f":{text.removeprefix(':')}") for number, text in piles]
        lines = [*lines[: -len(piles)], *marked]
    parts = _take_parts(rest := deque(lines), _KLONDIKE_STOCK, has_piles=True)
    if "stock" not in parts or "free cells" in parts or not rest:
        return None
    layout, _ = _take_layout(parts, rest)
    if rest and not layout.is_a_start():
        with on_line(rest[0].number):
            raise bad_input("more follows the board of a game in progress: give that board alone")
    return None if rest else layout


def _take_klondike(game: AnySolitaire, first: int, parts: Parts, lines: deque[Line]) -> str:
    if _has_starters(parts) and not (lines and _is_marked_pile(lines[0].text)):
        raise bad_input("an A, 2, 3 and 4 on the foundations make this a Calculation deal")
    layout, last = _take_layout(parts, lines)
    with on_line(first, last):
        return deal_of_layout(game, layout)


def _take_layout(parts: Parts, lines: deque[Line]) -> tuple[Layout, int | None]:
    """Klondike's, and the number of its last line."""
    stock, waste, home = (
        _cards_of([Line(number, _as_cards(text)) for number, text in parts.get(name, [])])
        for name in ("stock", "waste", "foundations")
    )
    piles, last = _take_piles(lines)
    return Layout(piles, stock, waste, home), last


def _as_cards(text: str) -> str:
    """Freecell Solver's `H-4` is the foundation up to the 4H, and a hyphen alone is nothing."""
    return _HEIGHT.sub(lambda m: "" if m[2] == "0" else m[2] + m[1], text).replace("-", " ")


def _take_calculation(game: AnySolitaire, first: int, parts: Parts, lines: deque[Line]) -> str:
    stock = _cards_of(parts["stock"])
    if lines and _is_pile(lines[0].text) and len(stock) <= _KLONDIKE_STOCK:
        raise bad_input("a board with piles holds a Klondike deal, not a Calculation deal")
    if not _is_empty(parts, "waste"):
        raise not_a_start(gettext('there are cards in the "waste"'))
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
        number = lines.popleft().number
        parts[name] = [Line(number, _MARKED.sub(r" \1 ", match[2]))]
        if name == "stock" and (arrows := _ARROWS.fullmatch(match[2])):
            # Klondike-Solver puts the waste before the arrow, with its top card first.
            waste = reversed(_cards_of([Line(number, arrows[1])]))
            parts.setdefault("waste", []).append(Line(number, " ".join(waste)))
            parts[name] = [Line(number, arrows[2].replace("<==", " "))]
        elif name == "stock":
            _take_rest_of_stock(parts[name], lines, stock_size, has_piles)
    return parts


def _take_rest_of_stock(stock: list[Line], lines: deque[Line], size: int, has_piles: bool) -> None:
    """Add the lines that a long stock runs over."""
    room = size - len(_cards_of([Line(number, text.strip(" -")) for number, text in stock]))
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
    text = text.strip().removeprefix(":").strip(" -")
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


def _is_marked_pile(text: str) -> bool:
    return text.startswith(":") or bool(_MARKED_CARD.search(text))


def _is_pile(text: str) -> bool:
    return not _LABEL.match(text)
