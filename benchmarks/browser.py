"""A simulated browser: its cookie, its connection, and the files that it keeps."""

import asyncio
import gzip
import json
import re
import secrets
from typing import Any, NamedTuple
from urllib.parse import urljoin

_IN_A_PAGE = re.compile(r'<(?:link|script)\b[^>]*\b(?:href|src)="(/static[^"]*)"')
_IN_A_SCRIPT = re.compile(r'^(?:import|export|\})[^"\n]*"(\.[^"]+)";', re.MULTILINE)
_imports: dict[str, list[str]] = {}  # by script, which is read once for all browsers


class Reply(NamedTuple):
    status: int
    head: bytes
    body: bytes

    def header(self, name: bytes) -> str:
        return self.head.partition(b"\r\n" + name + b": ")[2].partition(b"\r")[0].decode()

    def text(self) -> str:
        is_compressed = self.header(b"content-encoding") == "gzip"
        return (gzip.decompress(self.body) if is_compressed else self.body).decode()


class Browser:
    """Like the pages, it resends a request until it is answered."""

    def __init__(self, port: int) -> None:
        self.port, self.cookie = port, f"tallydeck={secrets.token_urlsafe(32)}"
        self._streams: tuple[asyncio.StreamReader, asyncio.StreamWriter] | None = None
        self._kept: dict[str, str | None] = {}  # each file's tag, or None if it never changes

    async def ask(self, method: str, path: str, body: object = None) -> Any:
        content = b"" if body is None else json.dumps(body).encode()
        headers = f"content-type: application/json\r\ncontent-length: {len(content)}\r\n"
        return json.loads((await self._request(method, path, headers, content)).text())

    async def open_page(self, path: str) -> None:
        """With its styles and scripts, and all that they import, as far as they are not kept."""
        wanted = list(dict.fromkeys(_IN_A_PAGE.findall((await self._fetch(path)).text())))
        assert wanted, path
        for file in wanted:
            if (tag := self._kept.get(file, "")) is not None:
                reply = await self._fetch(file, tag and f"if-none-match: {tag}\r\n")
                lasts = "immutable" in reply.header(b"cache-control")
                self._kept[file] = None if lasts else reply.header(b"etag")
                if file not in _imports:
                    _imports[file] = [urljoin(file, n) for n in _IN_A_SCRIPT.findall(reply.text())]
            wanted += [each for each in dict.fromkeys(_imports[file]) if each not in wanted]

    def close(self) -> None:
        if self._streams:
            self._streams[1].close()
        self._streams = None

    async def _fetch(self, path: str, headers: str = "") -> Reply:
        reply = await self._request("GET", path, headers)
        assert reply.status in (200, 304), (path, reply.status)
        return reply

    async def _request(self, method: str, path: str, headers: str, content: bytes = b"") -> Reply:
        head = (
            f"{method} {path} HTTP/1.1\r\nhost: 127.0.0.1\r\ncookie: {self.cookie}\r\n"
            f"accept-encoding: gzip\r\n{headers}\r\n"
        )
        while True:
            reused = self._streams is not None
            try:
                if (reply := await self._exchange(head.encode() + content)).status != 503:
                    return reply
            except (OSError, asyncio.IncompleteReadError):
                self.close()
            await asyncio.sleep(0 if reused else 0.5)

    async def _exchange(self, request: bytes) -> Reply:
        self._streams = self._streams or await asyncio.open_connection("127.0.0.1", self.port)
        reader, writer = self._streams
        writer.write(request)
        head = await reader.readuntil(b"\r\n\r\n")
        reply = Reply(int(head[9:12]), head, b"")
        if reply.header(b"transfer-encoding") != "chunked":
            length = int(reply.header(b"content-length") or 0)
            return reply._replace(body=await reader.readexactly(length))
        body, length = b"", 1
        while length:
            length = int(await reader.readline(), 16)
            body += (await reader.readexactly(length + 2))[:-2]
        return reply._replace(body=body)
