"""Pages take turns, and nothing else waits for them."""

import asyncio
from contextlib import suppress

import pytest

from tallydeck.web.server import crowds


def most_at_once(method, path, seconds=0.0, fault=None):
    running, counts = set(), []

    async def app(scope, receive, send):
        running.add(asyncio.current_task())
        counts.append(len(running))
        await asyncio.sleep(seconds)
        running.remove(asyncio.current_task())
        if fault:
            raise fault

    async def ask(middleware):
        with suppress(OSError):
            await middleware({"method": method, "path": path}, None, None)

    async def crowd():
        middleware = crowds.CrowdMiddleware(app)
        for _ in range(2):
            counts.clear()
            await asyncio.gather(*(ask(middleware) for _ in range(10)))

    asyncio.run(crowd())
    assert len(counts) == 10
    return max(counts)


@pytest.mark.parametrize("fault", [None, OSError])
@pytest.mark.parametrize("path", ["/war", "/room/key", "/api/live", "/api/classes/1"])
def test_pages_and_boards_are_made_a_few_at_a_time(monkeypatch, path, fault):
    monkeypatch.setattr(crowds, "LONGEST_TURN", 600)
    assert most_at_once("GET", path, fault=fault) == crowds.AT_ONCE


@pytest.mark.parametrize(
    ("method", "path"), [("POST", "/api/wars/1/commands"), ("GET", "/api/wars/1/hindsight")]
)
def test_moves_and_searches_take_no_turn(method, path):
    assert most_at_once(method, path) == 10


def test_a_page_that_waits_for_long_holds_up_no_other(monkeypatch):
    monkeypatch.setattr(crowds, "LONGEST_TURN", 0.001)
    assert most_at_once("GET", "/war", seconds=0.5) > crowds.AT_ONCE
