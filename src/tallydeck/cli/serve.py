"""`tallydeck serve`."""

import sys
from pathlib import Path
from typing import Annotated

import typer


def serve(
    host: Annotated[str, typer.Option(help="The address to listen on.")] = "127.0.0.1",
    port: Annotated[
        int | None, typer.Option(min=0, max=65535, help="The port (8413, or the next free one).")
    ] = None,
    data: Annotated[
        Path | None, typer.Option(help="The folder for saved games (your data folder).")
    ] = None,
    database: Annotated[
        str | None, typer.Option(metavar="URL", help="A database URL, in place of --data.")
    ] = None,
    no_browser: Annotated[bool, typer.Option("--no-browser", help="Open no browser.")] = False,
) -> None:
    """Serve the games, and open them in the browser."""
    import threading
    import webbrowser

    from tallydeck.web.server import run

    def announce(address: str, saved_in: Path) -> None:
        print(f"Tallydeck is ready at {address}", file=sys.stderr)
        print(f"Games are saved in {saved_in}. Press Ctrl+C to stop.", file=sys.stderr, flush=True)
        if not no_browser:
            threading.Thread(target=webbrowser.open, args=(address,), daemon=True).start()

    run(host, port, data, database, announce)
