"""`tallydeck serve`."""

from typing import Annotated

import typer

from tallydeck.cli.storage import Data, DatabaseUrl, database_url
from tallydeck.language import tell_console


def serve(
    host: Annotated[str, typer.Option(help="The address to listen on.")] = "127.0.0.1",
    port: Annotated[
        int | None, typer.Option(min=0, max=65535, help="The port (8413, or the next free one).")
    ] = None,
    data: Data = None,
    database: DatabaseUrl = None,
    workers: Annotated[int, typer.Option(min=1, max=64, help="Processes, with PostgreSQL.")] = 1,
    url: Annotated[
        str | None,
        typer.Option(envvar="TALLYDECK_URL", help="The public address, if behind a proxy."),
    ] = None,
    no_browser: Annotated[bool, typer.Option("--no-browser", help="Open no browser.")] = False,
) -> None:
    """Serve the games, and open them in the browser."""
    import threading
    import webbrowser

    from tallydeck.web.server.running import run

    def show(address: str) -> None:
        if not webbrowser.open(address):
            tell_console("No browser opened, so open {address} in one yourself.", address=address)

    def announce(address: str, saved_in: str) -> None:
        tell_console("Tallydeck is ready at {address}", address=address)
        tell_console("Games are saved in {saved_in}. Press Ctrl+C to stop.", saved_in=saved_in)
        if not no_browser:
            threading.Thread(target=show, args=(address,), daemon=True).start()

    run(host, port, database_url(data, database), workers, url, announce)
