"""What the server does by itself while it runs."""

import asyncio
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager
from time import time

from anyio.to_thread import current_default_thread_limiter
from fastapi import FastAPI

from tallydeck.classroom.retention import sweep
from tallydeck.jobs.threads import MOST_THREADS_WAITING
from tallydeck.live.presence import SECONDS_BETWEEN_SAVES
from tallydeck.logs import log_failure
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
    tasks = [
        asyncio.create_task(_repeat(name, seconds, work))
        for name, seconds, work in (
            ("Saving who is present", SECONDS_BETWEEN_SAVES, services.presence.save),
            ("Sweeping", _SECONDS_BETWEEN_SWEEPS, lambda: sweep(services.database, time())),
        )
    ]
    yield
    for task in tasks:
        task.cancel()
    await services.network.stop_listening()
    services.runner.close()


async def _repeat(name: str, seconds: float, work: Callable[[], None]) -> None:
    while True:
        with log_failure(name, StorageError):  # The next turn makes up for it.
            await asyncio.to_thread(work)
        await asyncio.sleep(seconds)
