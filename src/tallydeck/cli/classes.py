"""`tallydeck class`."""

import sys
from typing import Annotated, Literal

import typer

from tallydeck.cli.options import Json, at_file, report
from tallydeck.cli.storage import Data, DatabaseUrl, opened
from tallydeck.errors import bad_input
from tallydeck.language import gettext

app = typer.Typer(help="Class lists, and teachers' accounts.", rich_markup_mode=None)


@app.command("import")
def import_list(
    file: Annotated[str, typer.Argument(help="Text, CSV, TSV or xlsx; or - for standard input.")],
    dry_run: Annotated[bool, typer.Option("--dry-run", help="Only show the names.")] = False,
    teacher: Annotated[str | None, typer.Option(help="The account that has the class.")] = None,
    name: Annotated[str | None, typer.Option("--class", help="The class to add them to.")] = None,
    group: Annotated[str | None, typer.Option(help="Take one class or sheet of the file.")] = None,
    order: Annotated[
        Literal["given-first", "family-first"] | None,
        typer.Option(help="The order of names, where no header gives it."),
    ] = None,
    encoding: Annotated[str | None, typer.Option(help="Such as cp1250 (a guess).")] = None,
    data: Data = None,
    database: DatabaseUrl = None,
    as_json: Json = False,
) -> None:
    """Read a class list, keeping only names and identifiers."""
    from tallydeck.classroom.rosters import LARGEST, read_roster
    from tallydeck.formats.text import read_bytes

    with at_file(file):
        roster = read_roster(read_bytes(file, LARGEST), order, group, encoding)
    notes = roster.notes
    if not dry_run:
        from tallydeck.classroom.classes import import_for

        if not (teacher and name):
            raise bad_input("give --teacher and --class to save the list, or --dry-run to see it")
        with opened(data, database) as stored:
            added = import_for(stored, teacher, name, roster.pupils)
        notes = [*notes, gettext("New pupils: {count}.", count=added)]
    for person in roster.pupils:
        report(as_json, {"name": person.name}, person.name)
    for note in notes:
        print(note, file=sys.stderr)


@app.command()
def teacher_code(data: Data = None, database: DatabaseUrl = None) -> None:
    """Print a code that makes or resets one teacher's account, within the hour."""
    from tallydeck.accounts.teachers import Teachers

    with opened(data, database) as stored:
        print(Teachers(stored).new_code())
