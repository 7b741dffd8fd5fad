"""Listening on a port."""

import errno
import os
import socket
from collections.abc import Callable
from contextlib import closing, suppress
from ipaddress import ip_address
from pathlib import Path

import uvicorn

from tallydeck.errors import BadInput
from tallydeck.store import Database, default_url
from tallydeck.web.app import create_app

USUAL_PORT = 8413
_PORTS_TRIED = 50


def run(
    host: str,
    port: int | None,
    folder: Path | None,
    database_url: str | None,
    announce: Callable[[str, Path], None],
) -> None:
    """Serve until interrupted. `announce` gets the address and the database's path."""
    with (
        closing(_listen(host, port)) as listener,
        closing(Database(database_url or default_url(folder))) as database,
    ):
        bound, port = listener.getsockname()[:2]
        address = ip_address(bound)
        app = create_app(database, local_names=[host] if address.is_loopback else None)
        shown = "127.0.0.1" if address.is_unspecified else host
        # The socket already queues connections, so a browser may come before the loop runs.
        announce(f"http://{f'[{shown}]' if ':' in shown else shown}:{port}/", database.path)
        config = uvicorn.Config(
            app, log_level="warning", server_header=False, ws="none", timeout_graceful_shutdown=1
        )
        app.state.services.desk.warm_up()
        with suppress(KeyboardInterrupt):
            uvicorn.Server(config).run([listener])


def _listen(host: str, wanted: int | None) -> socket.socket:
    ports = range(USUAL_PORT, USUAL_PORT + _PORTS_TRIED) if wanted is None else [wanted]
    for port in ports:
        try:
            return _bind(host, port)
        except (OSError, UnicodeError) as error:
            if getattr(error, "errno", None) != errno.EADDRINUSE:
                cause = getattr(error, "strerror", None) or error
                raise BadInput(f"cannot listen on {host}, port {port}: {cause}") from None
    raise BadInput(f"port {ports[0]} is in use by another program: choose another with --port")


def _bind(host: str, port: int) -> socket.socket:
    # Naming the protocol matters: without it asyncio leaves Nagle's 40 ms delay switched on.
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    listener = socket.socket(family, socket.SOCK_STREAM, socket.IPPROTO_TCP)
    try:
        if os.name == "posix":  # On Windows this option would let two servers share the port.
            listener.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
        listener.bind((host, port))
        listener.listen()
    except BaseException:
        listener.close()
        raise
    return listener
