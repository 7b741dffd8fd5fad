"""Finding the people in a sheet's rows, under a header or without one."""

from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

from tallydeck.classroom.rosters import people
from tallydeck.classroom.rosters.headings import (
    NAMES,
    ROWS_BEFORE_A_HEADER,
    columns_in,
    is_heading,
    repeated_heading,
)
from tallydeck.classroom.rosters.people import Order, Person
from tallydeck.classroom.rosters.sheets import Row
from tallydeck.errors import bad_input, quoted
from tallydeck.formats.places import on_line
from tallydeck.language import N_, gettext

_MISSING = ("N/A", "n/a", "#N/A", "NULL", "NaN", "-")
_MOST_CELLS_UNHEADED, _MOST_CHARACTERS_UNHEADED = 200_000, 5_000_000
"""Without a header every cell has to be judged, where a header leaves only a few columns."""


class Found(NamedTuple):
    line: int
    person: Person
    group: str = ""
    sheet: str = ""


def people_in(
    rows: list[Row], order: Order | None, notes: list[str], headed_only: bool = False
) -> list[Found]:
    # A title may be a heading too ("Students"), so the row with most headings is the header.
    sizes = [
        (len(columns_in(row.cells)), sum(map(bool, row.cells)))
        for row in rows[:ROWS_BEFORE_A_HEADER]
    ]
    left_out: list[str] = []
    if any(headings for headings, _ in sizes):
        top = sizes.index(max(sizes))
        left_out += [quoted(" ".join(row.cells).strip()) for row in rows[:top]]
        header, *below = rows[top:]
        found = list(_under_header(header, below, order, left_out))
        notes += _about_oneroster(header)
        if found and _has_only_family_names(header, below):
            notes.append(gettext("The column of first names is empty, so these are family names."))
    elif headed_only:
        return []
    else:
        found = list(_without_header(rows, order, left_out))
    if left_out:
        message = N_("Rows that hold no pupil's name were left out: {left_out}.")
        notes.append(gettext(message, left_out=some_of(left_out)))
    return found


def some_of(texts: list[str]) -> str:
    """The first five, and how many more there are."""
    return ", ".join(texts[:5]) + f" (+{len(texts) - 5})" * (len(texts) > 5)


def _has_only_family_names(header: Row, rows: list[Row]) -> bool:
    columns = columns_in(header.cells)
    others = [columns[key] for key in (*NAMES, "preferred") if key in columns and key != "family"]
    return "family" in columns and not any(any(r.cells[n : n + 1]) for r in rows for n in others)


def _about_oneroster(header: Row) -> Iterator[str]:
    names = {cell.casefold() for cell in header.cells}
    if "sourcedid" in names:
        yield gettext("A OneRoster file may hold a whole district, as its classes are elsewhere.")
        if "role" not in names:
            yield gettext("This version does not say who is staff, either.")


def _under_header(
    header: Row, rows: list[Row], order: Order | None, left_out: list[str]
) -> Iterator[Found]:
    headings, width = columns_in(header.cells), len(header.cells)
    columns = _name_columns(header, rows, order)
    for row in rows:
        cells = _rejoined(row, columns, width)
        fields = {meaning: (cells[n:] or [""])[0] for meaning, n in columns.items()}
        fields = {key: "" if text in _MISSING else text for key, text in fields.items()}
        written = [fields[key] for key in NAMES if fields.get(key)]
        if any(map(is_heading, written)) and _repeats(cells, headings):
            continue
        if not _is_a_pupil(fields) or _holds_no_name(written, row):
            left_out.append(quoted(" ".join(written or filter(None, row.cells))))
            continue
        person = replace(_at(row, fields, order), identifier=fields.get("identifier") or None)
        yield Found(row.line, person, fields.get("group", ""))


def _repeats(cells: list[str], headings: dict[str, int]) -> bool:
    """Whether a row has the header's headings again, in the same places."""
    places = sorted(headings.values())
    found = columns_in([cells[place] for place in places if place < len(cells)])
    return {meaning: places[n] for meaning, n in found.items()} == headings


def _name_columns(header: Row, rows: list[Row], order: Order | None) -> dict[str, int]:
    """The header's columns. A lone "Name" may stand over two, as a title or a merged cell does."""
    columns = columns_in(header.cells)
    if "family" in columns and not columns.keys() & {"given", "preferred", "name"}:
        raise bad_input(
            "line {line}: there are family names, and no column of first names", line=header.line
        )
    if heading := repeated_heading(header.cells, columns):
        raise bad_input(
            "line {line}: more than one column is headed {heading}: put the lists under"
            " each other, or rename a column",
            line=header.line,
            heading=quoted(heading),
        )
    place = columns.get("name", 0)
    if columns.keys() & NAMES != {"name"} or any(header.cells[place + 1 : place + 2]):
        return columns
    for row in rows:
        pair = row.cells[place : place + 2]
        if not row.comma_list and len(pair) == 2 and all(map(_is_part_of_a_name, pair)):
            given, family = (place, place + 1)[:: _direction(row, pair, order)]
            del columns["name"]
            return columns | {"given": given, "family": family}
    return columns


def _is_part_of_a_name(cell: str) -> bool:
    return people.could_be_a_name(cell) and not people.is_suffix(cell)


def _holds_no_name(written: list[str], row: Row) -> bool:
    alone = sum(map(bool, row.cells)) == 1
    return all(people.is_furniture(text) or (alone and people.is_section(text)) for text in written)


def _rejoined(row: Row, columns: dict[str, int], width: int) -> list[str]:
    """A row with one cell too many may have a comma in its name, and no quotation marks."""
    cells, place = row.cells, columns.get("name", columns.get("reversed name"))
    last = max(columns.values())
    if not any(cells[max(width, last + 1) :]):
        return cells
    if place is not None and people.could_be_a_name(after := cells[place + 1]):
        # In "Ava Lee,tall, shy" the comma is a note's, and in "Lee,Ava,tall" it is the name's.
        parted = len(cells) == width + 1 and " " not in cells[place] and not after.islower()
        if parted or place == width - 1:
            end = place + 1 + len(cells) - width
            return [*cells[:place], ", ".join(cells[place:end]), *cells[end:]]
        harmless = after.islower() and last < width - 1
    else:
        harmless = last < width - 1 or place == width - 1
    if harmless:
        return cells
    raise bad_input(
        "line {line} has more cells than the header: is there a stray comma?", line=row.line
    )


def _is_a_pupil(fields: dict[str, str]) -> bool:
    role, status, enabled = (
        fields.get(key, "").casefold() for key in ("role", "status", "enabled")
    )
    return (
        (not role or is_heading(role))
        and status not in ("tobedeleted", "inactive", "withdrawn")
        and enabled not in ("false", "0", "no")
    )


def _at(row: Row, fields: dict[str, str], order: Order | None) -> Person:
    given = fields.get("preferred") or fields.get("given", "")
    family = f"{fields.get('particle', '')} {fields.get('family', '')}".strip()
    whole = fields.get("name") or fields.get("reversed name")
    if not whole or (given and family):
        return people.from_parts(people.unnumbered(given), people.unnumbered(family))
    with on_line(row.line):
        return people.from_whole(whole, order if fields.get("name") else "family-first")


def _without_header(rows: list[Row], order: Order | None, left_out: list[str]) -> Iterator[Found]:
    require_small_enough_to_guess(rows)
    rows = [
        row._replace(cells=list(map(people.without_address, filter(None, row.cells))))
        for row in rows
    ]
    named = [row._replace(cells=list(filter(_is_worth_judging, row.cells))) for row in rows]
    if len(rows) > 1 and order is None:
        _require_one_name_a_line(named)
    begun = False
    for whole, row in zip(rows, named, strict=True):
        text = ", ".join(filter(None, whole.cells))
        is_furniture = people.is_furniture(people.unnumbered(text).lstrip("0123456789, "))
        heading = (people.is_section if begun else people.is_title)(" ".join(row.cells))
        if not row.cells or heading or is_furniture:
            left_out.append(quoted(text))
            continue
        begun = True
        if len(rows) == 1 and (len(row.cells) > 2 or all(" " in cell for cell in row.cells)):
            yield from (Found(row.line, people.from_whole(cell, order)) for cell in row.cells)
        else:
            yield Found(row.line, _at(row, _guessed_fields(row, order), order))


def require_small_enough_to_guess(rows: list[Row]) -> None:
    cells = [cell for row in rows for cell in filter(None, row.cells)]
    if len(cells) > _MOST_CELLS_UNHEADED or sum(map(len, cells)) > _MOST_CHARACTERS_UNHEADED:
        message = N_(
            "without a header row, a list may have {cells:,} cells and {characters:,} characters:"
            " head the column of names with Name"
        )
        raise bad_input(message, cells=_MOST_CELLS_UNHEADED, characters=_MOST_CHARACTERS_UNHEADED)


def _is_worth_judging(cell: str) -> bool:
    return people.could_be_a_name(cell) or (people.is_title(cell) and " " in cell)


def _require_one_name_a_line(rows: list[Row]) -> None:
    """In "Lee, Ava" the comma turns a name round. After a whole name, it may start another."""
    parts = [row._replace(cells=list(filter(_is_part_of_a_name, row.cells))) for row in rows]
    pairs = [
        row
        for row in parts
        if row.comma_list and len(row.cells) == 2 and not people.is_title(" ".join(row.cells))
    ]
    firsts = [people.unnumbered(row.cells[0]) for row in pairs]
    if pairs and all(" " in first and not first[0].islower() for first in firsts):
        raise bad_input(
            "line {line}: {cells} could be one name or several: put one on each line, or"
            " choose the order (--order)",
            line=pairs[0].line,
            cells=quoted(", ".join(pairs[0].cells)),
        )


def _guessed_fields(row: Row, order: Order | None) -> dict[str, str]:
    names = [cell for cell in row.cells if not people.is_suffix(cell)]
    if len(names) < 2 or row.comma_list:
        return {"name": ", ".join(row.cells)}
    given, family = names[:2][:: _direction(row, names, order)]
    return {"given": given, "family": family}


def _direction(row: Row, names: list[str], order: Order | None) -> int:
    """1 if the given name is in the first of two columns, and -1 if it is in the second."""
    if order is None:
        raise bad_input(
            "line {line}: of {one} and {other}, either could be the first name."
            " Add a header row such as First name,Last name, or choose the order (--order)",
            line=row.line,
            one=quoted(names[0]),
            other=quoted(names[1]),
        )
    return 1 if order == "given-first" else -1
