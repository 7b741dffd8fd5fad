"""Whole classes playing at once, against a real server on loopback. It needs Linux.

python -m benchmarks.classroom_load 30 1000 1500
python -m benchmarks.classroom_load 1000 --postgres --workers 2
python -m benchmarks.classroom_load 1000 --kill
python -m benchmarks.classroom_load 1000 --ramp 30 --pages --beside CHECKOUT
"""

import asyncio
import os
import random
import resource
import secrets
import signal
from argparse import ArgumentParser, Namespace
from collections import Counter
from contextlib import ExitStack, closing
from itertools import product
from pathlib import Path
from tempfile import TemporaryDirectory
from time import perf_counter, process_time

import numpy as np
import uvloop

from benchmarks.browser import Browser
from benchmarks.pupils import Log, Teacher
from tests.postgres import Postgres
from tests.serving import Server

CLASS_SIZE = 30
# The solver gets its hardest rules, and the coach plays whole games.
ADVISERS = {
    "solver": ({"game": "calculation", "options": {"piles": 2}}, "verdict"),
    "coach": ({"game": "klondike", "options": {}}, "demonstration"),
}


async def consult(browser: Browser, adviser: str) -> bool:
    wanted, question = ADVISERS[adviser]
    table = await browser.ask(
        "POST", "/api/solitaires", wanted | {"number": random.randrange(10**6)}
    )
    path = f"/api/solitaires/{table['id']}"
    await browser.ask("POST", f"{path}/commands", {"id": secrets.token_hex(8), "action": adviser})
    return "code" not in await browser.ask("GET", f"{path}/{question}")


async def keep_busy(port: int, adviser: str, done: Counter[str]) -> None:
    with closing(Browser(port)) as browser:
        while True:
            if await consult(browser, adviser):
                done[adviser] += 1
            else:
                await asyncio.sleep(1)


async def until_warm(port: int) -> None:
    """Several times running, since each new connection may reach another worker."""
    answered = 0
    while answered < 6:
        with closing(Browser(port)) as browser:
            answered = answered + 1 if await consult(browser, "coach") else 0
        await asyncio.sleep(0 if answered else 1)


def processes(server: Server) -> list[list[int]]:
    """Those that serve, and those that search."""
    return [[server.pid, *server.workers()], server.helpers("jobs.process")]


def cpu_seconds(pids: list[int]) -> float:
    stats = (Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split() for pid in pids)
    return sum(int(fields[11]) + int(fields[12]) for fields in stats) / os.sysconf("SC_CLK_TCK")


def peak_megabytes(pids: list[int]) -> float:
    statuses = (Path(f"/proc/{pid}/status").read_text() for pid in pids)
    return sum(int(text.partition("VmHWM:")[2].split()[0]) for text in statuses) / 1024


async def mishap(server: Server) -> None:
    if workers := server.workers():
        os.kill(workers[0], signal.SIGKILL)
    else:
        await asyncio.to_thread(server.kill)
        await asyncio.to_thread(server.start_again)


async def measure(server: Server, size: int, given: Namespace) -> str:
    await until_warm(server.port)
    advisers = () if given.no_advisers else ADVISERS
    log, stop, done = Log(), asyncio.Event(), Counter[str]()
    sizes = [min(CLASS_SIZE, size - first) for first in range(0, size, CLASS_SIZE)]
    teachers = [Teacher(server.port) for _ in sizes]
    pupils = [
        pupil
        for teacher, class_size in zip(teachers, sizes, strict=True)
        for pupil in await teacher.start_lesson(class_size, log, given.pages)
    ]
    starts = [n // CLASS_SIZE / len(teachers) * given.ramp for n in range(size)]
    playing = asyncio.gather(
        *(pupil.play(start, stop) for pupil, start in zip(pupils, starts, strict=True)),
        *(teacher.watch(stop) for teacher in teachers),
    )
    busy = [asyncio.create_task(keep_busy(server.port, adviser, done)) for adviser in advisers]
    opened = perf_counter()
    await asyncio.sleep(given.ramp + 5)
    if given.kill:
        await mishap(server)
        await asyncio.sleep(0.5)
    pids = processes(server)
    began, own, before = perf_counter(), process_time(), list(map(cpu_seconds, pids))
    await asyncio.sleep(given.seconds)
    ended, own, after = perf_counter(), process_time() - own, list(map(cpu_seconds, pids))
    stop.set()
    await playing
    for task in busy:
        task.cancel()
    delays, starting = log.delays(began, ended), log.delays(opened, began)
    median, p95, p99, worst = 1000 * np.percentile(delays, [50, 95, 99, 100])
    serving, searching, generating = np.array([*np.subtract(after, before), own]) / (ended - began)
    memory = " + ".join(f"{peak_megabytes(group):.0f}" for group in processes(server))
    slow = [at for at in np.arange(began, ended) if max(log.delays(at, at + 1), default=9) > 1]
    recorded = sum([await teacher.recorded() for teacher in teachers])
    return (
        f"{size} pupils: {len(delays) / (ended - began):.0f} answers a second; to the partner's "
        f"view, median {median:.0f}, p95 {p95:.0f}, p99 {p99:.0f}, worst {worst:.0f} ms; "
        f"p95 while they start {1000 * np.percentile(starting, 95):.0f} ms; "
        f"{1000 * (after[0] - before[0]) / len(delays):.2f} ms of CPU an answer; "
        f"{memory} MB at most; of one core, serving {serving:.0%}, "
        f"searching {searching:.0%} {dict(done)}, the generator {generating:.0%}; "
        f"{recorded} first tries recorded of {log.first_tries} acknowledged; "
        f"{len(slow)} seconds had no answer, or one that took over a second"
    )


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("pupils", type=int, nargs="+", help="even numbers: a run for each")
    parser.add_argument("--seconds", type=float, default=90)
    parser.add_argument("--ramp", type=float, default=60, help="seconds in which the classes start")
    parser.add_argument("--postgres", action="store_true")
    parser.add_argument("--workers", default="1")
    parser.add_argument("--kill", action="store_true", help="the server, or one of its workers")
    parser.add_argument("--pages", action="store_true", help="pupils fetch them, as browsers do")
    parser.add_argument("--no-advisers", action="store_true", help="no solver or coach is busy")
    parser.add_argument("--beside", type=Path, help="a checkout of another commit, to run too")
    given = parser.parse_args()
    resource.setrlimit(resource.RLIMIT_NOFILE, (resource.getrlimit(resource.RLIMIT_NOFILE)[1],) * 2)
    for size, checkout in product(given.pupils, [None, given.beside] if given.beside else [None]):
        with ExitStack() as stack:
            storage: Path | str = Path(stack.enter_context(TemporaryDirectory()))
            if given.postgres:
                storage = stack.enter_context(closing(Postgres())).new_database()
            server = Server(storage, "--workers", given.workers, checkout=checkout)
            stack.callback(server.kill)
            print(f"{checkout or 'here'}: {uvloop.run(measure(server, size, given))}", flush=True)


if __name__ == "__main__":
    main()
