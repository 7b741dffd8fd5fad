"""What every request passes first: who sent it, from which site, and how large it is."""

import re
import secrets
from collections.abc import Sequence
from urllib.parse import urlsplit

from starlette.datastructures import MutableHeaders
from starlette.requests import HTTPConnection
from starlette.responses import JSONResponse
from starlette.types import ASGIApp, Message, Receive, Scope, Send

COOKIE = "tallydeck"
LARGEST_BODY = 16_384
_TOKEN = re.compile(r"[A-Za-z0-9_-]{43}")
_COOKIE_SECONDS = 400 * 24 * 3600  # the longest that browsers allow; each page renews it
_HEADERS = {
    "content-security-policy": "default-src 'self'; frame-ancestors 'none'; base-uri 'none'",
    "x-content-type-options": "nosniff",
    "referrer-policy": "same-origin",
}


class Gate:
    def __init__(self, app: ASGIApp, local_names: Sequence[str] | None) -> None:
        self._app = app
        self._names = local_names and {"localhost", "127.0.0.1", "::1", *local_names}

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            return await self._app(scope, receive, send)
        request = HTTPConnection(scope)
        if refusal := self._refusal(request):
            status, message = refusal
            response = JSONResponse({"code": "refused", "message": message}, status)
            return await response(scope, receive, send)
        # A token that this database has never seen is kept. Cookies ignore the port, so a new one
        # would lock the browser out of another Tallydeck on the same computer.
        brought = request.cookies.get(COOKIE, "")
        token = brought if _TOKEN.fullmatch(brought) else secrets.token_urlsafe(32)
        scope.setdefault("state", {})["token"] = token
        static = scope["path"].startswith("/static/")

        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                headers = MutableHeaders(scope=message)
                headers.update(_HEADERS | {"cache-control": "no-cache" if static else "no-store"})
                if not static:
                    flags = f"Max-Age={_COOKIE_SECONDS}; Path=/; HttpOnly; SameSite=Lax"
                    headers.append("set-cookie", f"{COOKIE}={token}; {flags}")
            await send(message)

        return await self._app(scope, receive, send_with_headers)

    def _refusal(self, request: HTTPConnection) -> tuple[int, str] | None:
        host, origin = request.headers.get("host", ""), request.headers.get("origin")
        if self._names and _hostname(host) not in self._names:
            # Otherwise any site could point its own name at this computer and read the replies.
            return 403, "This Tallydeck answers only at localhost. See `tallydeck serve --host`."
        if request.scope["method"] in ("GET", "HEAD"):
            return None
        if origin is not None and origin.partition("://")[2] != host:
            return 403, "A request from another site is refused."
        if "transfer-encoding" in request.headers:
            return 411, "A request must state its length."
        if int(request.headers.get("content-length", 0)) > LARGEST_BODY:
            return 413, f"A request may be {LARGEST_BODY} bytes at most."
        return None


def _hostname(host: str) -> str | None:
    try:
        return urlsplit(f"//{host}").hostname
    except ValueError:
        return None
