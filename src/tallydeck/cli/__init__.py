"""The `tallydeck` command. Heavy libraries load inside the command that needs them."""

import errno
import gc
import io
import os
import sys
from concurrent.futures import BrokenExecutor
from typing import Annotated

import typer
from typer.main import get_command

from tallydeck.cli import (
    analyse,
    autoplay,
    classes,
    deals,
    printing,
    serve,
    solve,
    storage,
    study,
    war,
)
from tallydeck.cli.help import translate_help, users_language
from tallydeck.errors import Refused, TallydeckError
from tallydeck.language import speaking, tell_console
from tallydeck.logs import start_logging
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
app.command()(analyse.analyse)
app.command()(autoplay.autoplay)
app.command()(study.study)
app.command()(storage.backup)
app.command()(storage.restore)
app.add_typer(classes.app, name="class")
app.add_typer(war.app, name="war")
app.add_typer(printing.app, name="print")


@app.callback(invoke_without_command=True)
def play(
    context: typer.Context,
    version: Annotated[bool, typer.Option("--version", help="Print the version.")] = False,
) -> None:
    """Card games that make people better at mathematics.

    With no command, Tallydeck starts on this computer and opens in the browser.
    """
    if version:
        from importlib import metadata

        print("tallydeck", metadata.version("tallydeck"))
        raise typer.Exit
    if context.invoked_subcommand is None:
        serve.serve()


def main() -> None:
    gc.set_threshold(50_000, 20, 50)  # Loading libraries makes many objects, and no garbage.
    _choose_encodings()
    start_logging()
    with speaking(users_language()):
        _run()


def _run() -> None:
    command = get_command(app)
    translate_help(command)
    try:
        command(prog_name="tallydeck")
    except TallydeckError as error:
        message = explain(error) if isinstance(error, Refused) else error
        print(f"tallydeck: {message}", file=sys.stderr)
        sys.exit(2)
    except BrokenExecutor:
        tell_console("tallydeck: a worker died. If memory is short, try fewer --jobs")
        sys.exit(2)
    except OSError as error:
        if not _is_closed_pipe(error):
            raise
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())


def _choose_encodings() -> None:
    """Files and pipes get UTF-8: Windows would give them a code page that has no − or ♥.

    A terminal that lacks a sign must not turn a message into a traceback.
    """
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            chosen = stream.isatty() or os.environ.get("PYTHONIOENCODING")
            stream.reconfigure(encoding=None if chosen else "utf-8", errors="replace")


def _is_closed_pipe(error: OSError) -> bool:
    as_windows_says = os.name == "nt" and error.errno == errno.EINVAL and not error.filename
    return isinstance(error, BrokenPipeError) or as_windows_says
