"""Deals in JSON: one value, or many in a row, as `tallydeck deal --json` prints them."""

import json
import re
from collections.abc import Sequence
from itertools import islice

from tallydeck.errors import bad_input, quoted
from tallydeck.formats.labels import require_named
from tallydeck.formats.layout import Layout
from tallydeck.formats.lines import read_field
from tallydeck.formats.places import Line, on_line, within
from tallydeck.formats.solvitaire import TABLEAU, layout_of, read_solvitaire
from tallydeck.games.solitaire import AnySolitaire
from tallydeck.language import gettext

_GAP = re.compile(r"(?:[\s,\ufeff]|#.*)*+")
_OPENING = re.compile(r"""\{|\[\s*+[{\["]""")
_NEXT_BRACKET = re.compile(r"""(?:[^\[\]{}"]++|"(?:[^"\\]++|\\.)*+")*+([\[\]{}])""")
_LONGEST_CARD = 4
_DEEPEST, _MOST_ITEMS = 20, 1_000_000


def is_json(lines: Sequence[Line]) -> bool:
    starts = (text[start:] for _, text in lines if (start := _past_gap(text, 0)) < len(text))
    return _OPENING.match("".join(text[:100] for text in islice(starts, 2))) is not None


def read_json(game: AnySolitaire, text: str) -> list[str]:
    deals = []
    number, counted, end = 1, 0, 0
    while (start := _past_gap(text, end)) < len(text):
        number, counted = number + text.count("\n", counted, start), start
        with on_line(number):
            value, end = _decode(text, start)
            if isinstance(value, list) and not _is_list_of_cards(value):
                deals += _read_items(game, number, value)
            else:
                deals.append(_read_value(game, number, value))
    return deals


def only_layout(text: str) -> Layout | None:
    """If the text is one of Solvitaire's boards, and nothing else."""
    value, end = _decode(text, _past_gap(text, 0))
    alone = _past_gap(text, end) == len(text)
    return layout_of(value) if alone and isinstance(value, dict) and TABLEAU in value else None


def _decode(text: str, start: int) -> tuple[object, int]:
    _require_modest(text, start)
    try:
        return _DECODER.raw_decode(text, start)
    except json.JSONDecodeError as error:
        with on_line(error.lineno):
            cause = error.msg.removesuffix(" at")
            raise bad_input(
                "the JSON is broken at column {column}: {cause}", column=error.colno, cause=cause
            ) from None


def _require_modest(text: str, start: int) -> None:
    """Measure a value before it is built, which takes many times the memory of its text."""
    depth = items = 0
    while text[start : start + 1] in ("[", "{") or depth:
        found = _NEXT_BRACKET.match(text, start)
        end = found.end() if found else len(text)
        opens = found is not None and found[1] in "[{"
        depth, items = depth + (1 if opens else -1), items + opens + text.count(",", start, end)
        if depth > _DEEPEST:
            raise bad_input(
                "the JSON is nested too deeply: a deal has at most {deepest} levels",
                deepest=_DEEPEST,
            )
        if items > _MOST_ITEMS:
            raise bad_input(
                "a JSON value may have at most {most:,} items: put one deal on each line",
                most=_MOST_ITEMS,
            )
        if not found or not depth:
            return
        start = end


def _past_gap(text: str, start: int) -> int:
    gap = _GAP.match(text, start)
    return gap.end() if gap else start


def _without_repeats(pairs: list[tuple[str, object]]) -> dict[str, object]:
    fields: dict[str, object] = {}
    for name, value in pairs:
        if name in fields:
            raise bad_input("{name} is given twice", name=quoted(name))
        fields[name] = value
    return fields


# Whole numbers stay text: Python refuses to convert very long ones.
_DECODER = json.JSONDecoder(object_pairs_hook=_without_repeats, parse_int=str)


def _read_items(game: AnySolitaire, number: int, items: Sequence[object]) -> list[str]:
    deals = []
    for place, item in enumerate(items, 1):
        with within(gettext("item {place}", place=place)):
            deals.append(_read_value(game, number, item))
    return deals


def _read_value(game: AnySolitaire, number: int, value: object) -> str:
    if isinstance(value, dict):
        if TABLEAU in value:
            return read_solvitaire(game, value)
        if "deal" not in value:
            raise bad_input(
                'the JSON object has neither "deal" nor Solvitaire\'s "{tableau}"', tableau=TABLEAU
            )
        if isinstance(name := value.get("game"), str):
            require_named(game, name)
        value = value["deal"]
    if isinstance(value, list) and _is_list_of_cards(value):
        value = " ".join(value)
    if not isinstance(value, str):
        raise bad_input("a solitaire deal is one string of cards, or a list of single cards")
    return read_field(game, number, value)


def _is_list_of_cards(items: Sequence[object]) -> bool:
    return bool(items) and all(isinstance(x, str) and len(x) <= _LONGEST_CARD for x in items)
