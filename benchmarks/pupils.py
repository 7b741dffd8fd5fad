"""Simulated teachers and pupils, light enough that one core can be a thousand of them."""

import asyncio
import json
import random
import secrets
from contextlib import suppress
from dataclasses import dataclass, field
from time import perf_counter
from typing import Any

from websockets.asyncio.client import ClientConnection, connect
from websockets.exceptions import WebSocketException

from benchmarks.browser import Browser

SECONDS_BETWEEN_ANSWERS = 3
SLIPS = 0.1
"""The share of answers that come half a second after a wrong one, which is extra load."""
Json = dict[str, Any]


@dataclass(slots=True)
class Log:
    sent: list[tuple[float, str, int, int]] = field(default_factory=list)  # table, seat, version
    seen: dict[tuple[str, int], list[tuple[int, float]]] = field(default_factory=dict)
    first_tries: int = 0  # acknowledged

    def delays(self, since: float, until: float) -> list[float]:
        """From sending each answer to the partner's first view that has it.

        An answer at a new table to which the partner has yet to come is left out. One that has
        not arrived counts as waiting until now.
        """
        now = perf_counter()
        return [
            next((t for v, t in self.seen.get((table, 3 - seat), ()) if v >= version), now) - at
            for at, table, seat, version in self.sent
            if since <= at < until and self.seen.get((table, 3 - seat), [(0, 1e9)])[0][1] < at
        ]


class Pupil:
    def __init__(self, port: int, room: str, log: Log, pages: bool) -> None:
        self.browser, self._room, self._log, self._pages = Browser(port), room, log, pages
        self._table: Json = {}
        self._told: Json = {}  # the room, as last heard of
        self._dice = random.Random()
        self._answered_at = 0.0
        self._socket: ClientConnection | None = None
        self._reply: asyncio.Future[Json | None] = asyncio.Future()

    async def play(self, delay: float, stop: asyncio.Event) -> None:
        """Addition War without pointing, so that each turn of the clock brings an answer."""
        await asyncio.sleep(delay + self._dice.uniform(0, SECONDS_BETWEEN_ANSWERS))
        if self._pages:
            await self.browser.open_page(f"/room/{self._room}")
        room = (await self.browser.ask("GET", f"/api/live?room={self._room}"))["room"]
        due, listening = perf_counter(), await self._sit_at(room)
        while not stop.is_set():
            if self._table["view"]["phase"] == "over":
                room = await self._next_table()
                listening.cancel()
                listening = await self._sit_at(room)
            if self._table["mine"][0] in self._table["view"]["to_act"]:
                await self._take_turn()
                due = max(due + SECONDS_BETWEEN_ANSWERS, perf_counter())
            await asyncio.sleep(max(due - perf_counter(), 0.1))
        await asyncio.sleep(SECONDS_BETWEEN_ANSWERS)  # The partner's last answer may yet come.
        listening.cancel()
        self.browser.close()

    async def _next_table(self) -> Json:
        """Whoever looks first asks for the rematch, and the other is told of it."""
        if self._told and self._told["table"]["id"] != self._table["id"]:
            return self._told
        again = f"/api/rooms/{self._room}/again"
        return dict(await self.browser.ask("POST", again, {"table": self._table["id"]}))

    async def _sit_at(self, room: Json) -> asyncio.Task[None]:
        self._told = room
        if self._pages:
            await self.browser.open_page(f"/war?table={room['table']['id']}&room={self._room}")
        self._table = await self.browser.ask("GET", f"/api/wars/{room['table']['id']}")
        self._note(self._table)
        return asyncio.create_task(self._listen(self._table["id"]))

    async def _take_turn(self) -> None:
        hand = self._table["view"]["seats"][self._table["mine"][0] - 1]["hand"]
        if self._dice.random() < SLIPS:
            await self._answer(sum(hand["numbers"]) - 1)
            await asyncio.sleep(0.5)
        await self._answer(sum(hand["numbers"]))
        self._log.first_tries += 1

    async def _answer(self, value: int) -> None:
        table, seat, at = self._table["id"], self._table["mine"][0], perf_counter()
        body: Json = {
            "action": f"answer {value}",
            "seat": seat,
            "round": self._table["view"]["round"],
        }
        body["id"], reply = secrets.token_hex(8), None
        if self._socket:
            self._reply = asyncio.Future()
            with suppress(WebSocketException):
                await self._socket.send(json.dumps(body))
                reply = await self._reply
        reply = reply or await self.browser.ask("POST", f"/api/wars/{table}/commands", body)
        self._log.sent.append((at, table, seat, reply["version"]))
        self._answered_at = at
        self._note(reply)

    def _note(self, table: Json) -> None:
        views = self._log.seen.setdefault((table["id"], table["mine"][0]), [])
        views.append((table["version"], perf_counter()))
        if table["id"] == self._table["id"] and table["version"] > self._table["version"]:
            self._table = table

    async def _read(self, socket: ClientConnection) -> None:
        """As on the page, commands go by the socket while it is open, and else by POST."""
        self._socket = socket
        table: dict[str, Any] = {}
        try:
            async for text in socket:
                message = json.loads(text)
                if "changed" in message:
                    message["table"] = table | message["changed"]
                table = message.get("table", table)
                if "reply" in message:
                    self._reply.set_result(message.get("table"))
                elif message.get("table"):
                    self._note(message["table"])
                elif message.get("room"):
                    self._told = message["room"]
        finally:
            self._socket = None
            if not self._reply.done():
                self._reply.set_result(None)

    async def _listen(self, table: str) -> None:
        query = f"table={table}&room={self._room}&changes=true"
        url = f"ws://127.0.0.1:{self.browser.port}/api/live?{query}"
        headers = {"cookie": self.browser.cookie}
        while True:
            with suppress(OSError, WebSocketException, TimeoutError):
                async with connect(
                    url, additional_headers=headers, proxy=None, ping_interval=None
                ) as socket:
                    beating = asyncio.create_task(self._beat(socket))
                    try:
                        await self._read(socket)
                    finally:
                        beating.cancel()
            await asyncio.sleep(self._dice.uniform(0.5, 1.5))

    async def _beat(self, socket: ClientConnection) -> None:
        with suppress(WebSocketException):
            while True:
                await asyncio.sleep(5)
                if perf_counter() - self._answered_at > 5:
                    await socket.send("here")


class Teacher:
    def __init__(self, port: int) -> None:
        self.browser, self._path = Browser(port), ""

    async def start_lesson(self, size: int, log: Log, pages: bool) -> list[Pupil]:
        ask = self.browser.ask
        self._path = f"/api/classes/{(await ask('POST', '/api/classes', {}))['id']}"
        names = [{"name": f"Pupil{n}", "given": f"Pupil{n}"} for n in range(size)]
        board = await ask("POST", f"{self._path}/pupils", {"pupils": names})
        pupils = [Pupil(self.browser.port, board["room"], log, pages) for _ in names]
        for pupil, row in zip(pupils, board["pupils"], strict=True):
            await pupil.browser.ask("POST", f"/api/rooms/{board['room']}/me", {"pupil": row["id"]})
        options = {"variant": "addition", "compare": False}
        await ask("PUT", f"{self._path}/plan", {"game": "war", "options": options})
        await ask("POST", f"{self._path}/deals", {"dealt": 0})
        return pupils

    async def watch(self, stop: asyncio.Event) -> None:
        await asyncio.sleep(random.uniform(0, 3))
        while not stop.is_set():
            await self.recorded()
            await asyncio.sleep(3)

    async def recorded(self) -> int:
        return int((await self.browser.ask("GET", self._path))["total"])
