"""A solitaire's position as text: named parts, on one line or drawn as a board."""

import re
from collections import Counter
from collections.abc import Collection, Iterable, Sequence
from itertools import zip_longest

from tallydeck.cards import DECK, Card, Face, read_faces
from tallydeck.errors import BadInput, bad_input, quoted
from tallydeck.language import gettext

Parts = dict[str, str]
"""By name, a pile's cards with a space between them, or a number."""

LONGEST_POSITION = 5000
_LABEL = re.compile(r"(?<![^\s|,;])([a-z]{4,}|[a-z][0-9]{1,2})(?:\s*:|(?![^\s|,;]))", re.I | re.A)
_COLUMN = re.compile(r"[a-eg-z][0-9]{1,2}", re.I | re.A)  # Foundations are not drawn as columns.
_NOTHING = re.compile(r"(?<!\S)[-–—.]+(?!\S)")
_CARDS_IN_A_ROW = 24


def as_line(parts: Parts) -> str:
    return " | ".join(f"{name}: {text or '-'}" for name, text in parts.items())


def as_board(parts: Parts) -> str:
    """Numbered piles stand side by side. A dot keeps a pile's place, however it is pasted.

    >>> print(as_board({"stock": "4H AC", "t1": "8S", "t2": "<7D> AS"}))
    stock: 4H AC
    <BLANKLINE>
     t1   t2
     8S  <7D>
     .    AS
    """
    columns = [[name, *text.split()] for name, text in parts.items() if _COLUMN.fullmatch(name)]
    rows = {name: text.split() for name, text in parts.items() if not _COLUMN.fullmatch(name)}
    width, lines = max(map(len, rows), default=0) + 2, []
    for name, words in rows.items():
        for start in range(0, len(words) or 1, _CARDS_IN_A_ROW):
            label = "" if start else f"{name}:"
            lines.append(label.ljust(width) + " ".join(words[start:][:_CARDS_IN_A_ROW] or "-"))
    grid = zip_longest(*columns, fillvalue=".")
    lines += ["", *(" ".join(f"{cell:^4}" for cell in row).rstrip() for row in grid)]
    return "\n".join(lines).rstrip()


def read_parts(text: str) -> Parts:
    """The parts of a line or of a board."""
    if len(text) > LONGEST_POSITION:
        raise bad_input("a position may have at most {most:,} characters", most=LONGEST_POSITION)
    before, *pieces = _LABEL.split(" ".join(_without_columns(text.splitlines())))
    if before.strip(" \t|") or not pieces:
        raise bad_input(
            '{text} is not a position, which names each pile, like "stock: 4H AC | …"',
            text=quoted(text.strip()),
        )
    parts: Parts = {}
    for name, cards in zip(map(str.lower, pieces[::2]), pieces[1::2], strict=True):
        if name in parts:
            raise bad_input("{name} is given twice", name=quoted(name))
        parts[name] = _NOTHING.sub("", cards.replace("|", " ")).strip().strip(",;")
    return parts


def _without_columns(lines: list[str]) -> list[str]:
    """The lines, with each pile that stands in a column put on a line of its own."""
    plain: list[str] = []
    columns: list[list[str]] = []
    for line in lines:
        cells = line.split()
        if not columns and len(cells) > 1 and all(map(_COLUMN.fullmatch, cells)):
            columns = [[cell] for cell in cells]
        elif not columns or not cells or _LABEL.search(line):
            plain.append(line)
        elif len(cells) == len(columns):
            for column, cell in zip(columns, cells, strict=True):
                column.append(cell)
        else:
            raise bad_input(
                "the row {row} needs a card or a dot for each of the {count} piles",
                row=quoted(" ".join(cells)),
                count=len(columns),
            )
    return [*plain, *map(" ".join, columns)]


def require_parts(parts: Parts, needed: Sequence[str], optional: Collection[str]) -> None:
    known = [*needed, *optional]
    for name in parts:
        if name not in known:
            raise bad_input(
                "these rules have no {name}: a position's parts are {known}",
                name=quoted(name),
                known=", ".join(known),
            )
    if missing := [name for name in needed if name not in parts]:
        raise bad_input(
            "these rules also need {missing}: write - for an empty pile", missing=", ".join(missing)
        )


def faces_in(name: str, text: str) -> list[Face]:
    try:
        return read_faces(text)
    except BadInput as error:
        raise BadInput(f"{name}: {error}") from None


def number_in(parts: Parts, name: str, usual: int) -> int:
    if name not in parts:
        return usual
    if not re.fullmatch("-?[0-9]{1,9}", text := parts[name].replace("−", "-")):
        raise bad_input("{name} must be a whole number, not {text}", name=name, text=quoted(text))
    return int(text)


def turnovers_in(parts: Parts, pass_limit: int | None, earliest: int = 1) -> int:
    """How often the waste has been turned over, from the number of the pass that is under way."""
    if (number := number_in(parts, "pass", earliest)) < 1:
        raise bad_input("passes are counted from 1, not from {number}", number=number)
    if pass_limit is not None and number > pass_limit:
        raise bad_input(
            "this is pass {number} through the stock, but these rules allow only {limit}",
            number=number,
            limit=pass_limit,
        )
    return number - 1


def require_one_deck(given: Iterable[str], wanted: Iterable[str] = tuple(map(str, DECK))) -> None:
    have, want = Counter(given), Counter(wanted)
    faults = []
    if extra := have - want:
        faults.append(gettext("too many of {cards}", cards=" ".join(extra)))
    if missing := want - have:
        faults.append(gettext("missing {cards}", cards=" ".join(missing.elements())))
    if faults:
        raise bad_input("the position is not one deck: {faults}", faults="; ".join(faults))


def face_down(cards: Iterable[Card]) -> list[str]:
    return [f"<{card}>" for card in cards]
