"""When whole classes arrive together, their pages and boards are made a few at a time.

Python runs one thread at once. With a thread for each of a hundred pages, most of the time would
go on switching between them, and answers would get a hundredth of the rest.
"""

import asyncio
import re
from contextlib import ExitStack

from anyio.lowlevel import RunVar
from starlette.types import ASGIApp, Receive, Scope, Send

AT_ONCE = 2
LONGEST_TURN = 0.25
"""Seconds. A request that takes longer is probably waiting, so the next one begins beside it."""
_OF_A_CROWD = re.compile(r"/war|/room/[^/]+|/api/(live|(wars|classes)/[^/]+)")


class CrowdMiddleware:
    def __init__(self, app: ASGIApp) -> None:
        self._app, self._turns = app, RunVar[asyncio.Semaphore]("turns")

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope.get("method") != "GET" or not _OF_A_CROWD.fullmatch(scope["path"]):
            return await self._app(scope, receive, send)
        self._turns.set(turns := self._turns.get(None) or asyncio.Semaphore(AT_ONCE))
        await turns.acquire()
        with ExitStack() as turn:
            turn.callback(turns.release)
            turn.callback(asyncio.get_running_loop().call_later(LONGEST_TURN, turn.close).cancel)
            return await self._app(scope, receive, send)
