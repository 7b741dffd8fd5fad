"""Files of War decks and hands: a line of cards for each, perhaps under a title or a header."""

import re
from collections.abc import Sequence
from itertools import islice

from tallydeck.cards import Card
from tallydeck.errors import bad_input
from tallydeck.formats.places import Line, on_line
from tallydeck.formats.tables import DELIMITERS, column_names, rows_of
from tallydeck.formats.text import lines_of, read_text, uncommented
from tallydeck.formats.titles import MOST_TITLES, is_title
from tallydeck.games.war import War
from tallydeck.games.war.decks import read_war_lines

LARGEST = 1 << 20

# Beside "card 1", a column named "hand" or "deck" holds a label.
_CARD_COLUMNS = (re.compile(r"cards?[ _]?\d*"), re.compile("hand|deck|deal"))
_ROW_NUMBER = re.compile(r'\s*"?([0-9])"?\s*[\t,;|]')


def read_war_file(name: str) -> list[str]:
    return card_lines(read_text(name, LARGEST))


def card_lines(text: str) -> list[str]:
    """The cards on each line. Other lines come back empty, so that all keep their numbers."""
    lines = lines_of(text)
    cards = [uncommented(line.text) for line in lines]
    filled = ((number, line) for number, line in enumerate(cards, 1) if re.search(r"\w", line))
    for number, top in islice(filled, MOST_TITLES + 1):
        if (table := _under_header(top, lines[number:])) is not None:
            return [table.get(line.number, "") for line in lines]
        # Under a header that we do not know, a column of numbers would pass for cards.
        if not is_title(top) or re.search(f"[{DELIMITERS}]", top.strip(f' "{DELIMITERS}')):
            break
        cards[number - 1] = ""
    _require_no_row_numbers([line for line in cards if re.search(r"\w", line)])
    return cards


def _under_header(header: str, below: list[Line]) -> dict[int, str] | None:
    """The cards by line, if this is a header that names their columns."""
    delimiter = max(DELIMITERS, key=header.count)
    names = column_names(header.split(delimiter))
    for pattern in _CARD_COLUMNS if sum(map(bool, names)) > 1 else ():
        if places := [place for place, name in enumerate(names) if pattern.fullmatch(name)]:
            return {
                number: _cards_in(number, cells, places, len(names))
                for number, cells in rows_of(below, delimiter)
                if column_names(cells) != names
            }
    return None


def _cards_in(number: int, cells: list[str], places: list[int], width: int) -> str:
    with on_line(number):
        if any(map(str.strip, cells[width:])):
            raise bad_input("the row has more cells than the header")
        if not (cards := " ".join(cells[n] for n in places if n < len(cells)).split()):
            raise bad_input("the row has no cards")
    return " ".join(cards)


def _require_no_row_numbers(rows: list[str]) -> None:
    firsts = [int(match[1]) if (match := _ROW_NUMBER.match(row)) else None for row in rows]
    if len(rows) > 1 and firsts == list(range(1, len(rows) + 1)):
        raise bad_input(
            "the first column counts from 1, and may be row numbers: delete it or, if it"
            " holds cards, write A for the Ace"
        )


def read_hands(game: War, lines: Sequence[str]) -> list[tuple[Card, ...]]:
    """One on each line that has any cards."""
    hands = []
    for number in read_war_lines(lines, game.deck, game.variant_rules.signed):
        with on_line(number):
            hands.append(game.read_hand(lines[number - 1]))
    if not hands:
        raise bad_input("there is no hand in it")
    return hands
