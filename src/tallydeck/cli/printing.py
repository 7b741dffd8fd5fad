"""`tallydeck print`."""

from pathlib import Path
from typing import Annotated

import typer

from tallydeck.cli.storage import Data, DatabaseUrl, opened
from tallydeck.errors import bad_input
from tallydeck.language import tell_console

app = typer.Typer(help="Make a PDF: a deck, rules or a sheet to write on.", rich_markup_mode=None)

Paper = Annotated[str, typer.Option(help="a4 or letter")]
Out = Annotated[Path, typer.Option(metavar="FILE", help="The PDF to write.")]


@app.command()
def deck(
    name: Annotated[str, typer.Argument(help="standard, challenge or twelve")],
    out: Out,
    signed: Annotated[bool, typer.Option("--signed", help="Print a minus on red cards.")] = False,
    paper: Paper = "a4",
) -> None:
    """One player's deck, to cut out."""
    from tallydeck.printing import decks

    _save(out, decks.deck(name.lower(), signed, paper.lower()))


@app.command()
def rules(
    game: Annotated[str, typer.Argument(help="a solitaire, a War variant, or all")],
    out: Out,
    paper: Paper = "a4",
) -> None:
    """A game's rules and rulings, on one page."""
    from tallydeck.printing.rules import rule_cards

    _save(out, rule_cards(game.lower(), paper.lower()))


@app.command()
def record(
    variant: Annotated[str, typer.Argument(help="A War variant.")], out: Out, paper: Paper = "a4"
) -> None:
    """A sheet on which to record a game."""
    from tallydeck.printing.sheets import record_sheet

    _save(out, record_sheet(variant.lower(), paper.lower()))


@app.command()
def practice(
    player: Annotated[str, typer.Argument(help="A profile's name.")],
    out: Out,
    paper: Paper = "a4",
    data: Data = None,
    database: DatabaseUrl = None,
) -> None:
    """The facts that a player has missed, with a key."""
    from tallydeck.printing.sheets import practice_sheets
    from tallydeck.records.learners import weak_facts_by_name

    with opened(data, database) as stored:
        found = weak_facts_by_name(stored, player)
    _save(out, practice_sheets([found], paper.lower()))


def _save(out: Path, pdf: bytes) -> None:
    """Only a PDF is ever overwritten."""
    if out.suffix.lower() != ".pdf":
        raise bad_input("--out: {out} does not end in .pdf", out=out)
    try:
        out.write_bytes(pdf)
    except OSError as error:
        raise bad_input(
            "--out: cannot write {out}: {cause}", out=out, cause=error.strerror
        ) from None
    tell_console("Wrote {out}.", out=out)
