"""Keeps a fresh copy of each thing that is being watched: one for a process, however many watch."""

import asyncio
from collections.abc import AsyncGenerator, Callable
from contextlib import suppress
from typing import Any, Generic, TypeVar

from tallydeck.errors import TallydeckError
from tallydeck.logs import log_error
from tallydeck.store import StorageError
from tallydeck.store.database import Database

Thing = TypeVar("Thing")


class _Channel(Generic[Thing]):
    def __init__(self, load: Callable[[], Thing]) -> None:
        self.loop = asyncio.get_running_loop()
        self.watchers: set[asyncio.Event] = set()
        self.latest: Thing | None = None
        self.fresh = False
        self._load, self._stale = load, asyncio.Event()
        self._news: Thing | None = None
        self._stale.set()
        self.task = asyncio.create_task(self._refresh())

    def hear(self, news: Thing | None) -> None:
        """News from here may cross a change made elsewhere, so a call to load is never dropped."""
        self._news, self.fresh = None if self._stale.is_set() and not self._news else news, False
        self._stale.set()

    async def _refresh(self) -> None:
        while await self._stale.wait():
            self._stale.clear()
            try:
                self.latest = self._news or await asyncio.to_thread(self._load)
            except TallydeckError:
                self.latest = None
            except Exception as error:
                log_error("Loading a table or a room", error, StorageError)
                await asyncio.sleep(1)
                self._stale.set()
                continue
            self.fresh = not self._stale.is_set()
            for watcher in self.watchers:
                watcher.set()


class Hub:
    def __init__(self, database: Database) -> None:
        self._channels: dict[str, _Channel[Any]] = {}
        database.listen(self._hear)

    async def watch(
        self, topic: str, load: Callable[[], Thing]
    ) -> AsyncGenerator[Thing | None, None]:
        """The thing now and after each change, or `None` once it is gone. A slow reader skips."""
        channel = self._channels.get(topic) or self._channels.setdefault(topic, _Channel(load))
        changed = asyncio.Event()
        channel.watchers.add(changed)
        if channel.fresh:
            changed.set()
        try:
            while await changed.wait():
                changed.clear()
                yield channel.latest
        finally:
            channel.watchers.remove(changed)
            if not channel.watchers:
                self._channels.pop(topic).task.cancel()

    def _hear(self, topic: str | None, news: object) -> None:
        """Called from any thread."""
        for channel in [self._channels.get(topic)] if topic else list(self._channels.values()):
            if channel:
                with suppress(RuntimeError):  # The loop has closed: the server is stopping.
                    channel.loop.call_soon_threadsafe(channel.hear, news)
