"""From a file to its pupils, with a note of whatever was guessed or left out."""

import re
from dataclasses import dataclass, replace

from tallydeck.accounts.names import checked_name
from tallydeck.classroom.rosters.decoding import text_of
from tallydeck.classroom.rosters.delimited import rows_of_text
from tallydeck.classroom.rosters.layouts import (
    Found,
    people_in,
    require_small_enough_to_guess,
    some_of,
)
from tallydeck.classroom.rosters.people import Order, Person, looks_odd
from tallydeck.classroom.rosters.sheets import Row
from tallydeck.errors import BadInput, bad_input, quoted
from tallydeck.formats.documents import is_workbook, why_not_text
from tallydeck.formats.places import on_line
from tallydeck.language import N_, gettext

LARGEST = 4 << 20
LONGEST_NAME = 80

_DATA_FILE = re.compile(
    r"""\s*+(<(\?xml|html|!doctype|table|meta)|\[\s*+[{\["]|\{\s*+"|begin:vcard)""", re.I
)


@dataclass(frozen=True, slots=True)
class Roster:
    pupils: list[Person]
    notes: list[str]
    groups: list[str]  # the classes or sheets that the file holds


def read_roster(
    content: bytes,
    order: Order | None = None,
    group: str | None = None,
    encoding: str | None = None,
) -> Roster:
    notes: list[str] = []
    found = _everyone(_sheets(content, encoding, notes), order, notes)
    groups = list(dict.fromkeys(each.group for each in found if each.group))
    if group:
        found = [each for each in found if each.group.casefold() == group.casefold()]
    if not found and group and groups:
        raise bad_input(
            "there are no pupils' names in {group}. It has {groups}",
            group=quoted(group),
            groups=some_of(groups),
        )
    if not found and group:
        raise bad_input(
            "there are no pupils' names in {group}. It has no classes", group=quoted(group)
        )
    if not found:
        raise bad_input(
            "there are no pupils' names in it: give them a column of their own, headed Name"
        )
    if odd := [quoted(each.person.name) for each in found if looks_odd(each.person.name)]:
        message = N_("Check these names, which hold unusual signs: {odd}.")
        notes.append(gettext(message, odd=some_of(odd)))
    if len(groups) > 1 and not group:
        message = N_("It holds {count} classes, and all are taken unless you choose one.")
        notes.append(gettext(message, count=len(groups)))
    return Roster(_each_once(found, notes), notes, groups if len(groups) > 1 else [])


def _sheets(content: bytes, encoding: str | None, notes: list[str]) -> dict[str, list[Row]]:
    if len(content) > LARGEST:
        raise bad_input("the file is larger than {largest} MB", largest=LARGEST >> 20)
    if is_workbook(content):
        from tallydeck.classroom.rosters.workbooks import sheets_of_workbook  # slow to load

        return sheets_of_workbook(content)
    if advice := why_not_text(content):
        raise BadInput(advice)
    text, guess = text_of(content, encoding)
    if guess:
        message = N_("It is not in Unicode, and was read as {guess}. Check the accents.")
        notes.append(gettext(message, guess=guess))
    if _DATA_FILE.match(text):
        raise bad_input("this is a web page or a data file: paste the names, or save them as CSV")
    return {"": rows_of_text(text)}


def _everyone(sheets: dict[str, list[Row]], order: Order | None, notes: list[str]) -> list[Found]:
    """Of a workbook's sheets, those with a header over names outrank those without."""
    if len(sheets) == 1:
        return people_in(next(iter(sheets.values())), order, notes)
    found: list[Found] = []
    for headed in (True, False):
        if not headed:
            require_small_enough_to_guess([row for rows in sheets.values() for row in rows])
        for title, rows in sheets.items():
            try:
                people = people_in(rows, order, notes, headed_only=headed)
            except BadInput as error:
                raise bad_input(
                    "sheet {title}: {error}", title=quoted(title), error=error
                ) from None
            found += [each._replace(group=each.group or title, sheet=title) for each in people]
        if found:
            break
    used = {each.sheet for each in found}
    for title in sheets:
        if title not in used:
            notes.append(gettext("The sheet {title} was left out.", title=quoted(title)))
    return found


def _each_once(found: list[Found], notes: list[str]) -> list[Person]:
    """An identifier that comes again is the same child. A name that comes again is another."""
    pupils: list[Person] = []
    first: dict[tuple[str, str], Found] = {}
    for each in found:
        with on_line(each.line):
            person = replace(each.person, name=checked_name(each.person.name, LONGEST_NAME))
            earlier = each
            if person.identifier:
                key = each.sheet, checked_name(person.identifier, LONGEST_NAME)
                earlier = first.setdefault(key, each)
            if earlier.person.name.casefold() != each.person.name.casefold():
                raise bad_input(
                    "line {line} has the same identifier and another name", line=earlier.line
                )
        if earlier is each:
            pupils.append(person)
    if repeats := len(found) - len(pupils):
        message = N_("Rows that repeat a pupil's identifier were left out: {repeats}.")
        notes.append(gettext(message, repeats=repeats))
    return pupils
