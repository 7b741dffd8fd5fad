"""The `tallydeck` command. Heavy libraries load inside the command that needs them."""

import os
import sys

import typer

from tallydeck.cli import autoplay, classes, deals, printing, serve, solve, storage, study, war
from tallydeck.errors import IllegalMove, TallydeckError
from tallydeck.wording import explain

app = typer.Typer(
    add_completion=False,
    pretty_exceptions_enable=False,
    rich_markup_mode=None,  # Rich alone takes longer to load than all the rest of --help.
    context_settings={"help_option_names": ["-h", "--help"]},
)
app.command()(serve.serve)
app.command()(deals.deal)
app.command()(deals.replay)
app.command()(solve.solve)
app.command()(autoplay.autoplay)
app.command()(study.study)
app.command()(storage.backup)
app.command()(storage.restore)
app.add_typer(classes.app, name="class")
app.add_typer(war.app, name="war")
app.add_typer(printing.app, name="print")


@app.callback(invoke_without_command=True)
def play(context: typer.Context) -> None:
    """Card games that make people better at mathematics.

    With no command, Tallydeck starts on this computer and opens in the browser.
    """
    if context.invoked_subcommand is None:
        serve.serve()


def main() -> None:
    for stream in (sys.stdout, sys.stderr):
        # A console that lacks ♥ or × must not turn a message into a traceback.
        if reconfigure := getattr(stream, "reconfigure", None):
            reconfigure(errors="replace")
    try:
        app(prog_name="tallydeck")
    except TallydeckError as error:
        message = explain(error) if isinstance(error, IllegalMove) else error
        print(f"tallydeck: {message}", file=sys.stderr)
        sys.exit(2)
    except BrokenPipeError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
