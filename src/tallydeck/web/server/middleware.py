"""What every request and socket passes first: from which site it comes, its size, and its rate."""

import re
from collections.abc import Collection
from math import ceil
from urllib.parse import urlsplit

from starlette.datastructures import MutableHeaders
from starlette.requests import HTTPConnection
from starlette.responses import Response
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from tallydeck.accounts import LARGEST_COPY, Caller
from tallydeck.api.refusals import Refusal
from tallydeck.classroom import rosters
from tallydeck.homework.pasting import LONGEST_PASTE
from tallydeck.language import N_, gettext, speaking
from tallydeck.web.server import callers
from tallydeck.web.server.rates import Rates, cost_of
from tallydeck.web.server.refusals import response_for

LARGEST_BODY = 16_384
_LARGEST_PASTE = 2 * LONGEST_PASTE  # In JSON, a character may take several bytes.
_CLASS_LISTS = re.compile(r"/api/classes/\w+/(preview|pupils)")
SECURITY_HEADERS = {
    "content-security-policy": "default-src 'self'; frame-ancestors 'none'; base-uri 'none'",
    "x-content-type-options": "nosniff",
    "referrer-policy": "same-origin",
}
_TOO_FAST = N_("That is too much at once. Wait a moment.")
_AGAINST_POLICY = 1008


def _largest_body(path: str) -> int:
    if path == "/api/copy":
        return LARGEST_COPY
    if path.startswith("/api/hand-ins/"):
        return _LARGEST_PASTE
    return rosters.LARGEST if _CLASS_LISTS.fullmatch(path) else LARGEST_BODY


def _is_probe(scope: Scope) -> bool:
    """A platform asks under a name of its own. It is told only whether storage works."""
    return scope["path"] == "/healthz" and scope.get("method") in ("GET", "HEAD")


class SecurityMiddleware:
    def __init__(self, app: ASGIApp, names: Collection[str], url: str | None, rates: Rates) -> None:
        self._app, self._url, self._rates = app, url, rates
        public = urlsplit(url or "//localhost")
        self._names = {"localhost", *map(str.lower, names), public.hostname}
        self._origin = url and f"{public.scheme}://{public.netloc}"

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "lifespan":
            return await self._app(scope, receive, send)
        request = HTTPConnection(scope)
        token = callers.token_of(request)
        caller = callers.caller_of(request, token, hosted=bool(self._url))
        scope.setdefault("state", {})["caller"] = caller
        with speaking(callers.language_of(request)):
            refusal = None
            if not _is_probe(scope):
                refusal = self._refusal(request) or self._slowing(scope, caller)
            if scope["type"] == "websocket":
                return await self._socket(caller, refusal is None, scope, receive, send)
            if refusal:  # With no cookie: another site's request must not replace the browser's.
                return await refusal(scope, receive, send)
            return await self._app(scope, receive, self._adding_headers(request, token, send))

    def _adding_headers(self, request: HTTPConnection, token: str, send: Send) -> Send:
        static = request.scope["path"].startswith("/static/")
        language = callers.chosen_language(request)

        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                headers = MutableHeaders(scope=message)
                headers.update(
                    SECURITY_HEADERS | {"cache-control": "no-cache" if static else "no-store"}
                )
                if not (static or _is_probe(request.scope)):
                    callers.set_cookie(headers, callers.COOKIE, token, self._url)
                # Only with a page: a late reply to a poll would undo a choice just made.
                if language and headers.get("content-type", "").startswith("text/html"):
                    callers.set_cookie(headers, callers.LANGUAGE_COOKIE, language, self._url)
            await send(message)

        return send_with_headers

    async def _socket(
        self, caller: Caller, admitted: bool, scope: Scope, receive: Receive, send: Send
    ) -> None:
        """One that is refused or closed leaves the page to poll, and to be told why."""

        async def receive_in_time() -> Message:
            message = await receive()
            if message["type"] == "websocket.receive" and self._rates.wait_for(caller, 1):
                ending = {"code": _AGAINST_POLICY, "reason": _TOO_FAST}
                await send({"type": "websocket.close", **ending})
                return {"type": "websocket.disconnect", **ending}
            return message

        with self._rates.socket(caller) as has_room:
            if admitted and has_room:
                return await self._app(scope, receive_in_time, send)
        return await send({"type": "websocket.close"})

    def _slowing(self, scope: Scope, caller: Caller) -> Response | None:
        path, method = scope["path"], scope.get("method", "GET")
        free = path.startswith("/static/")
        if free or not (wait := self._rates.wait_for(caller, cost_of(method, path))):
            return None
        refusal = Refusal(429, "too_fast", gettext(_TOO_FAST))
        return response_for(path, refusal, {"retry-after": str(ceil(wait))})

    def _refusal(self, request: HTTPConnection) -> Response | None:
        if not (fault := self._fault(request)):
            return None
        return response_for("/api/", Refusal(fault[0], "refused", fault[1]))

    def _fault(self, request: HTTPConnection) -> tuple[int, str] | None:
        host, origin = request.headers.get("host", ""), request.headers.get("origin")
        name = callers.hostname_of(request)
        if name not in self._names and not callers.as_address(name):
            # Otherwise any site could point its own name at this computer and read the replies.
            return 403, gettext(
                "This Tallydeck does not answer to that name. See `tallydeck serve --url`."
            )
        if request.scope.get("method") in ("GET", "HEAD"):
            return None
        own = origin is None or origin == self._origin or origin.partition("://")[2] == host
        if not own or request.headers.get("sec-fetch-site") in ("cross-site", "same-site"):
            return 403, gettext("A request from another site is refused.")
        if "transfer-encoding" in request.headers:
            return 411, gettext("A request must state its length.")
        largest = _largest_body(request.scope["path"])
        if int(request.headers.get("content-length", 0)) > largest:
            return 413, gettext("That is too large: the most is {most:,} bytes.", most=largest)
        return None
