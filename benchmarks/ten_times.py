"""Time and memory at the usual size and at ten times it: `python -m benchmarks.ten_times`.

Every figure is through a real server, and memory is that process's peak.
"""

import random
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from threading import Event, Thread
from time import perf_counter, sleep, time
from typing import Any
from uuid import uuid4

import httpx2
import psutil

from tallydeck.store.database import Database, default_url
from tallydeck.store.records import Answer
from tests.app import calls as api
from tests.app.school import Class, right_move
from tests.serving import Server

PUPILS, ANSWERS_IN_A_LESSON, LESSONS_IN_A_TERM = 30, 50, 24
Figures = dict[str, float]


def ms(job: Callable[[], Any], times: int = 5) -> float:
    taken = []
    for _ in range(times):
        started = perf_counter()
        job()
        taken.append(1000 * (perf_counter() - started))
    return median(taken)


@contextmanager
def peak_of(server: Server, figures: Figures) -> Iterator[None]:
    done = Event()

    def watch() -> None:
        while not done.wait(0.02):
            held = psutil.Process(server.pid).memory_info().rss / 1e6
            figures["MB, at most"] = max(held, figures.get("MB, at most", 0))

    (watcher := Thread(target=watch)).start()
    try:
        yield
    finally:
        done.set()
        watcher.join()


def fetch(client: httpx2.Client, path: str) -> Callable[[], object]:
    return lambda: client.get(path).raise_for_status()


def restarted(server: Server, client: httpx2.Client) -> None:
    server.stop()
    server.start_again()
    client.get("/api/profiles")


def long_solitaire(server: Server, client: httpx2.Client, _: Path, moves: int) -> Figures:
    table = api.do(client, api.open_solitaire(client, options={"draw": 1}), *["d"] * moves)
    restarted(server, client)
    figures = {"opening it after a restart": ms(fetch(client, api.address(table)), 1)}
    api.do(client, table, "coach")
    while client.get(f"{api.address(table)}/advice").status_code == 409:
        sleep(0.5)
    with peak_of(server, figures):
        figures["a move"] = ms(lambda: api.do(client, table, "d"), 50)
        figures["a hint"] = ms(lambda: api.do(client, table, "hint"), 25)
    return figures


def long_war(server: Server, client: httpx2.Client, _: Path, moves: int) -> Figures:
    me = api.FOX | {"profile": client.get("/api/profiles").json()["present"]["id"]}
    seats = [me, *({"picture": each} for each in ("owl", "frog", "cat", "whale", "bear"))]
    table, taken = api.open_war(client, seats=seats, ending="play-on", number=3), []
    for _move in range(moves):
        seat, started = table["view"]["to_act"][0], perf_counter()
        table = api.do(client, table, right_move(table | {"mine": [seat]}), seat=seat)
        taken.append(1000 * (perf_counter() - started))
    restarted(server, client)
    figures = {"a move": median(taken[-50:])}
    with peak_of(server, figures):
        figures["opening it after a restart"] = ms(fetch(client, api.address(table)), 1)
        sleep(0.1)
    return figures


def many_games(server: Server, client: httpx2.Client, _: Path, games: int) -> Figures:
    me = api.FOX | {"profile": client.get("/api/profiles").json()["present"]["id"]}
    for _game in range(games // 2):
        api.do(client, api.open_solitaire(client), "d")
        table = api.open_war(client, seats=[me, api.COMPUTER], number=None)
        api.do(client, table, right_move(table))
    figures: Figures = {}
    with peak_of(server, figures):
        for name, path in {"home": "/", "statistics": "/statistics", "War": "/war/new"}.items():
            figures[f"the page for {name}"] = ms(fetch(client, path))
    return figures


def answers_of(pupil: str, lessons: int, dice: random.Random) -> Iterator[Answer]:
    for lesson in range(lessons):
        start, game = time() - (lessons - lesson) * 4.5 * 86_400, uuid4().hex
        variant = ("addition", "subtraction", "product")[lesson % 3]
        for place in range(ANSWERS_IN_A_LESSON):
            fact = " ".join(map(str, sorted(dice.choices(range(1, 11), k=2))))
            right = dice.random() < 0.85
            mistake = None if right or place % 2 else "one-off"
            at = start + 20 * place
            tried = game, place, at, variant, "working out", fact, right, mistake
            yield Answer(*tried, fact.replace(" ", "*"), "56", 2500, pupil_id=pupil)


def old_class(server: Server, client: httpx2.Client, folder: Path, terms: int) -> Figures:
    names = [f"Pupil{chr(97 + n // 26)}{chr(97 + n % 26)} Smith" for n in range(PUPILS)]
    group = Class(client, lambda: httpx2.Client(base_url=server.url), names)
    client.patch(group.path, json={"keep_days": 3650})
    pupils, dice = [group.enter(name).id for name in names], random.Random(1)
    with closing(Database(default_url(folder))) as database, database.write() as transaction:
        for pupil in pupils:
            transaction.answers.add(list(answers_of(pupil, terms * LESSONS_IN_A_TERM, dice)))
    figures: Figures = {}
    page = f"/teach/{group.id}"
    with peak_of(server, figures):
        figures["the board"] = ms(group.board)
        figures["dealing practice by level"] = ms(
            lambda: group.deal(pairing="level", practice=True)
        )
        figures["the lesson’s report"] = ms(fetch(client, f"{page}/report?lesson=1"))
        figures["a pupil’s report"] = ms(fetch(client, f"{page}/report?pupil={pupils[0]}"))
        figures["the class’s report"] = ms(fetch(client, f"{page}/report"), 3)
        figures["every answer as CSV"] = ms(fetch(client, f"{page}/export.csv?sheet=answers"), 1)
        figures["everything as xlsx"] = ms(fetch(client, f"{page}/export.xlsx"), 1)
    return figures


CASES = {
    "moves of Klondike": (long_solitaire, 500),
    "moves of War": (long_war, 500),
    "games of one player": (many_games, 200),
    f"terms of a class, each of {PUPILS * ANSWERS_IN_A_LESSON * LESSONS_IN_A_TERM:,} answers": (
        old_class,
        1,
    ),
}


def measure(case: Callable[[Server, httpx2.Client, Path, int], Figures], size: int) -> Figures:
    with TemporaryDirectory() as folder:
        server = Server(Path(folder))
        try:
            with httpx2.Client(base_url=server.url, timeout=600) as client:
                return case(server, client, Path(folder), size)
        finally:
            server.kill()


if __name__ == "__main__":
    for what, (case, usual) in CASES.items():
        small, large = measure(case, usual), measure(case, 10 * usual)
        print(f"\n{usual:,} and {10 * usual:,} {what}; times in ms")
        for name in small:
            print(f"  {name:<30}{small[name]:>10,.1f}{large[name]:>10,.1f}", flush=True)
