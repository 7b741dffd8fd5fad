"""Serving under a path such as `/cards`. The rest of the app writes addresses as if at the root."""

import re
from urllib.parse import urlsplit

from starlette.datastructures import MutableHeaders
from starlette.types import ASGIApp, Message, Receive, Scope, Send

# A visitor's own text cannot match, since the templates escape its quotation marks.
_BEFORE_AN_OWN_ADDRESS = re.compile(rb'\b(?:href|src|action)="(?=/(?!/))')


class SubPathMiddleware:
    """Takes `root` off a request, unless the proxy has, and puts it on pages and redirects."""

    def __init__(self, app: ASGIApp, root: str) -> None:
        self._app, self._root = app, root

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if f"{scope.get('path')}/".startswith(f"{self._root}/"):
            scope = {**scope, "path": scope["path"].removeprefix(self._root) or "/"}
        is_page = False

        async def send_under_root(message: Message) -> None:
            nonlocal is_page
            if message["type"] == "http.response.start":
                headers = MutableHeaders(scope=message)
                if "location" in headers:
                    address = urlsplit(headers["location"])._replace(scheme="", netloc="")
                    headers["location"] = self._root + address.geturl()
                if is_page := headers.get("content-type", "").startswith("text/html"):
                    del headers["content-length"]
            elif is_page:  # It comes in one piece.
                before = rb"\g<0>" + self._root.encode()
                message["body"] = _BEFORE_AN_OWN_ADDRESS.sub(before, message["body"])
            await send(message)

        await self._app(scope, receive, send_under_root)
