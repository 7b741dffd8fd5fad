"""Finding the people in a sheet's rows, under a header or without one."""

import re
from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

from tallydeck.classroom.rosters import people
from tallydeck.classroom.rosters.headings import columns_in
from tallydeck.classroom.rosters.people import Order, Person
from tallydeck.classroom.rosters.sheets import Row
from tallydeck.errors import BadInput, quoted

_ROWS_BEFORE_A_HEADER = 15
_MISSING = ("N/A", "n/a", "#N/A", "NULL", "NaN", "-")
_SAY_THE_ORDER = "Add a header row such as First name,Last name, or choose the order (--order)"


class Found(NamedTuple):
    line: int
    person: Person
    group: str = ""
    sheet: str = ""


def people_in(
    rows: list[Row], order: Order | None, notes: list[str], headed_only: bool = False
) -> list[Found]:
    # A title may be a heading too ("Students"), so the row with most headings is the header.
    sizes = [len(columns_in(row.cells)) for row in rows[:_ROWS_BEFORE_A_HEADER]]
    left_out: list[str] = []
    if any(sizes):
        top = sizes.index(max(sizes))
        found = list(_under_header(rows[top], rows[top + 1 :], order, left_out))
        left_out[:0] = [quoted(" ".join(row.cells).strip()) for row in rows[:top]]
        notes += _about_oneroster(rows[top])
    elif headed_only:
        return []
    else:
        found = list(_without_header(rows, order, left_out))
    if left_out:
        more = f" and {len(left_out) - 5} more" * (len(left_out) > 5)
        notes.append(f"Left out, as no pupil's name: {', '.join(left_out[:5])}{more}.")
    return found


def _about_oneroster(header: Row) -> list[str]:
    names = {cell.casefold() for cell in header.cells}
    if "sourcedid" not in names:
        return []
    staff = "" if "role" in names else " This version does not say who is staff, either."
    return [f"A OneRoster file may hold a whole district, as its classes are elsewhere.{staff}"]


def _under_header(
    header: Row, rows: list[Row], order: Order | None, left_out: list[str]
) -> Iterator[Found]:
    columns, width = columns_in(header.cells), len(header.cells)
    if "family" in columns and not columns.keys() & {"given", "preferred", "name"}:
        raise BadInput(f"line {header.line}: there are family names, and no column of first names")
    for row in rows:
        cells = _rejoined(row, columns, width)
        fields = {meaning: (cells[n:] or [""])[0] for meaning, n in columns.items()}
        fields = {key: "" if text in _MISSING else text for key, text in fields.items()}
        written = [fields.get(key, "") for key in ("given", "family", "name", "reversed name")]
        if not any(written) or columns_in(cells) == columns:
            continue
        first, *others = filter(None, written)
        if not _is_a_pupil(fields) or (people.is_furniture(first) and _all_furniture(others)):
            left_out.append(quoted(" ".join([first, *others])))
            continue
        person = _at(row, fields, order)
        identified = replace(person, identifier=fields.get("identifier") or None)
        yield Found(row.line, identified, fields.get("group", ""))


def _all_furniture(texts: list[str]) -> bool:
    return all(map(people.is_furniture, texts))


def _rejoined(row: Row, columns: dict[str, int], width: int) -> list[str]:
    """A row with one cell too many has a comma in its name, and no quotation marks."""
    cells, place = row.cells, columns.get("name", columns.get("reversed name"))
    if not any(cells[width:]):
        return cells
    if place is not None and (row.comma_list or width == 1 or len(cells) == width + 1):
        end = place + 1 + len(cells) - width
        return [*cells[:place], ", ".join(cells[place:end]), *cells[end:]]
    if max(columns.values()) < width - 1:
        return cells
    raise BadInput(f"line {row.line} has more cells than the header: is there a stray comma?")


def _is_a_pupil(fields: dict[str, str]) -> bool:
    role, status, enabled = (
        fields.get(key, "").casefold() for key in ("role", "status", "enabled")
    )
    return (
        role in ("", "student", "pupil", "learner")
        and status not in ("tobedeleted", "inactive", "withdrawn")
        and enabled not in ("false", "0", "no")
    )


def _at(row: Row, fields: dict[str, str], order: Order | None) -> Person:
    given = fields.get("preferred") or fields.get("given", "")
    family = f"{fields.get('particle', '')} {fields.get('family', '')}".strip()
    whole = fields.get("name") or fields.get("reversed name")
    if not whole or (given and family):
        return people.from_parts(people.unnumbered(given), people.unnumbered(family))
    try:
        return people.from_whole(whole, order if fields.get("name") else "family-first")
    except BadInput as error:
        raise BadInput(f"line {row.line}: {error}") from None


def _without_header(rows: list[Row], order: Order | None, left_out: list[str]) -> Iterator[Found]:
    rows = [row._replace(cells=list(map(people.without_address, row.cells))) for row in rows]
    named = [row._replace(cells=list(filter(_could_be_a_name, row.cells))) for row in rows]
    begun = False
    for whole, row in zip(rows, named, strict=True):
        text = ", ".join(filter(None, whole.cells))
        heading = not begun and people.is_title(" ".join(row.cells))
        if (
            not row.cells
            or heading
            or people.is_furniture(people.unnumbered(text).lstrip("0123456789, "))
        ):
            left_out.append(quoted(text))
            continue
        begun = True
        if len(rows) == 1 and (len(row.cells) > 2 or all(" " in cell for cell in row.cells)):
            yield from (Found(row.line, people.from_whole(cell, order)) for cell in row.cells)
        else:
            yield Found(row.line, _at(row, _guessed_fields(row, order), order))


def _could_be_a_name(cell: str) -> bool:
    """Not a number, a date, a class such as 3B, or an address."""
    if people.is_title(cell) and " " in cell:
        return True  # The row is judged by it.
    return any(map(str.isalpha, cell)) and not re.fullmatch(
        r"\S*(@\S+\.\S+|\d\S*)", people.unnumbered(cell)
    )


def _guessed_fields(row: Row, order: Order | None) -> dict[str, str]:
    names = [cell for cell in row.cells if not people.is_suffix(cell)]
    if len(names) < 2 or row.comma_list:
        return {"name": ", ".join(row.cells)}
    if order is None:
        shown = " and ".join(map(quoted, names[:2]))
        raise BadInput(
            f"line {row.line}: of {shown}, either could be the first name. {_SAY_THE_ORDER}"
        )
    given, family = names[:2] if order == "given-first" else names[1::-1]
    return {"given": given, "family": family}
