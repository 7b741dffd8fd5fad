"""Scripts, styles and drawings, under an address that names their version: `/static-1a2b3c4d5e/`.

A browser may keep those for good, so only its first page asks for them. A whole school's first
pages come together, so they are sent from memory, ahead of all other middleware.
"""

import gzip
import mimetypes
import re
from functools import cache
from hashlib import sha256
from pathlib import Path

from starlette.types import ASGIApp, Receive, Scope, Send

from tallydeck.web.server.middleware import SECURITY_HEADERS

FOLDER = Path(__file__).parents[1] / "static"
_ANY_VERSION = re.compile(r"/static-[0-9a-f]{10}/")
_HEADERS = SECURITY_HEADERS | {
    "cache-control": "public, max-age=31536000, immutable",
    "vary": "accept-encoding",
}


@cache
def _files() -> dict[str, bytes]:
    paths = sorted(path for path in FOLDER.rglob("*") if path.is_file())
    return {path.relative_to(FOLDER).as_posix(): path.read_bytes() for path in paths}


@cache
def lasting_address() -> str:
    """It changes whenever any file does."""
    return f"/static-{sha256(repr(_files()).encode()).hexdigest()[:10]}/"


@cache
def _reply(name: str, compressed: bool) -> tuple[tuple[tuple[bytes, bytes], ...], bytes]:
    body = gzip.compress(_files()[name], mtime=0) if compressed else _files()[name]
    kind = mimetypes.guess_type(name)[0] or "application/octet-stream"
    headers = _HEADERS | {
        "content-type": f"{kind}; charset=utf-8" if kind.startswith("text/") else kind,
        "content-length": str(len(body)),
        **({"content-encoding": "gzip"} if compressed else {}),
    }
    return tuple((key.encode(), value.encode()) for key, value in headers.items()), body


class LastingFilesMiddleware:
    """A page of another release gets today's file from `/static/`, which it may not keep."""

    def __init__(self, app: ASGIApp, root: str) -> None:
        self._app, self._root, self._address = app, root, lasting_address()

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        path = scope.get("path", "")
        path = path.removeprefix(self._root) if path.startswith(f"{self._root}/") else path
        if not (version := _ANY_VERSION.match(path)):
            return await self._app(scope, receive, send)
        name = path[version.end() :]
        if version[0] != self._address or name not in _files() or scope.get("method") != "GET":
            return await self._app({**scope, "path": f"{self._root}/static/{name}"}, receive, send)
        compressed = b"gzip" in dict(scope["headers"]).get(b"accept-encoding", b"")
        headers, body = _reply(name, compressed)
        await send({"type": "http.response.start", "status": 200, "headers": headers})
        return await send({"type": "http.response.body", "body": body})
