"""Sockets to listen on, and uvicorn's settings for them."""

import errno
import os
import socket
from typing import Any

from tallydeck.errors import BadInput

USUAL_PORT = 8413
_PORTS_TRIED = 50
SETTINGS: dict[str, Any] = {
    "log_level": "warning",
    "server_header": False,
    "timeout_graceful_shutdown": 1,
    "timeout_keep_alive": 30,  # Longer than a child thinks, so an answer needs no new connection.
    "ws_max_size": 4096,
    "ws_per_message_deflate": False,  # It costs each socket some 100 KB.
}


def listen(host: str, wanted: int | None) -> socket.socket:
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
