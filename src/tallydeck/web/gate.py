"""What every request and socket passes first: who sent it, from which site, and its size."""

import re
import secrets
from collections.abc import Collection
from ipaddress import IPv4Address, IPv6Address, ip_address, ip_network
from urllib.parse import urlsplit

from starlette.datastructures import MutableHeaders
from starlette.requests import HTTPConnection
from starlette.responses import JSONResponse
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from tallydeck.accounts.callers import Caller, fingerprint
from tallydeck.classroom import rosters

COOKIE, TEACHER_COOKIE = "tallydeck", "tallydeck_teacher"
LARGEST_BODY = 16_384
_CLASS_LISTS = re.compile(r"/api/classes/\w+/(preview|pupils)")
_TOKEN = re.compile(r"[A-Za-z0-9_-]{43}")
_COOKIE_SECONDS = 400 * 24 * 3600  # the longest that browsers allow; each page renews it
_HEADERS = {
    "content-security-policy": "default-src 'self'; frame-ancestors 'none'; base-uri 'none'",
    "x-content-type-options": "nosniff",
    "referrer-policy": "same-origin",
}
_FROM_A_PROXY = ("forwarded", "x-forwarded-for", "x-forwarded-host", "x-real-ip", "via")


def cookie(name: str, value: str, seconds: int, url: str | None) -> str:
    secure = "; Secure" if url and url.startswith("https:") else ""
    return f"{name}={value}; Max-Age={seconds}; Path=/; HttpOnly; SameSite=Lax{secure}"


def is_loopback(name: str | None) -> bool:
    address = _address(name)
    return address.is_loopback if address else name == "localhost"


class Gate:
    def __init__(self, app: ASGIApp, names: Collection[str], url: str | None) -> None:
        self._app, self._url = app, url
        self._names = {"localhost", *map(str.lower, names), urlsplit(url or "//localhost").hostname}

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "lifespan":
            return await self._app(scope, receive, send)
        request = HTTPConnection(scope)
        if refusal := self._refusal(request):
            if scope["type"] == "websocket":
                return await send({"type": "websocket.close"})
            response = JSONResponse({"code": "refused", "message": refusal[1]}, refusal[0])
            return await response(scope, receive, send)
        # A token that this database has never seen is kept. Cookies ignore the port, so a new one
        # would lock the browser out of another Tallydeck on the same computer.
        brought = request.cookies.get(COOKIE, "")
        token = brought if _TOKEN.fullmatch(brought) else secrets.token_urlsafe(32)
        scope.setdefault("state", {})["caller"] = self._caller(request, token)
        static = scope["path"].startswith("/static/")

        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                headers = MutableHeaders(scope=message)
                headers.update(_HEADERS | {"cache-control": "no-cache" if static else "no-store"})
                if not static:
                    headers.append("set-cookie", cookie(COOKIE, token, _COOKIE_SECONDS, self._url))
            await send(message)

        return await self._app(scope, receive, send_with_headers)

    def _caller(self, request: HTTPConnection, token: str) -> Caller:
        peer = request.client.host if request.client else ""
        address = _address(peer)
        # Through a proxy on this computer, everybody comes from loopback.
        local = (
            bool(address and address.is_loopback)
            and not self._url
            and is_loopback(_hostname(request.headers.get("host", "")))
            and not any(name in request.headers for name in _FROM_A_PROXY)
        )
        if isinstance(address, IPv6Address):  # One device may use any address in its block.
            peer = str(address.ipv4_mapped or ip_network((int(address), 64), strict=False))
        ticket = request.cookies.get(TEACHER_COOKIE, "")
        return Caller(fingerprint(token), peer, local, fingerprint(ticket))

    def _refusal(self, request: HTTPConnection) -> tuple[int, str] | None:
        host, origin = request.headers.get("host", ""), request.headers.get("origin")
        if (name := _hostname(host)) not in self._names and not _address(name):
            # Otherwise any site could point its own name at this computer and read the replies.
            return 403, "This Tallydeck does not answer to that name. See `tallydeck serve --url`."
        if request.scope.get("method") in ("GET", "HEAD"):
            return None
        own = origin is None or origin == self._url or origin.partition("://")[2] == host
        if not own or request.headers.get("sec-fetch-site") in ("cross-site", "same-site"):
            return 403, "A request from another site is refused."
        if "transfer-encoding" in request.headers:
            return 411, "A request must state its length."
        largest = rosters.LARGEST if _CLASS_LISTS.fullmatch(request.scope["path"]) else LARGEST_BODY
        if int(request.headers.get("content-length", 0)) > largest:
            return 413, f"That is too large: the most is {largest:,} bytes."
        return None


def _address(name: str | None) -> IPv4Address | IPv6Address | None:
    try:
        return ip_address(name or "")
    except ValueError:
        return None


def _hostname(host: str) -> str | None:
    try:
        return urlsplit(f"//{host}").hostname
    except ValueError:
        return None
