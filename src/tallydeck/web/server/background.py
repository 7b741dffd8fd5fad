"""What the server does by itself while it runs."""

import asyncio
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager, suppress
from time import time

from anyio.to_thread import current_default_thread_limiter
from fastapi import FastAPI

from tallydeck.classroom.retention import sweep
from tallydeck.jobs.runner import MOST_THREADS_WAITING
from tallydeck.live.presence import SECONDS_BETWEEN_SAVES
from tallydeck.store import StorageError
from tallydeck.web.server.services import Services

_SECONDS_BETWEEN_SWEEPS = 3600
_THREADS_FOR_MOVES_AND_PAGES = 40


@asynccontextmanager
async def lifespan(app: FastAPI) -> AsyncIterator[None]:
    services: Services = app.state.services
    threads = current_default_thread_limiter()  # FastAPI runs each plain route on one of them.
    threads.total_tokens = _THREADS_FOR_MOVES_AND_PAGES + MOST_THREADS_WAITING
    await services.network.reopen()
    chores = [
        asyncio.create_task(_repeat(SECONDS_BETWEEN_SAVES, services.presence.save)),
        asyncio.create_task(
            _repeat(_SECONDS_BETWEEN_SWEEPS, lambda: sweep(services.database, time()))
        ),
    ]
    yield
    for chore in chores:
        chore.cancel()
    await services.network.shut_doors()
    services.runner.close()


async def _repeat(seconds: float, chore: Callable[[], None]) -> None:
    while True:
        with suppress(StorageError):  # The next turn makes up for it.
            await asyncio.to_thread(chore)
        await asyncio.sleep(seconds)
