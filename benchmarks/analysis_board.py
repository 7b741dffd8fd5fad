"""What a player waits for on the analysis board: `python -m benchmarks.analysis_board`.

Each game is a random deal, played to its end by rule of thumb, and opened from a link in Chromium.
"""

import random
from collections import defaultdict
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from time import perf_counter

from playwright.sync_api import Page, sync_playwright

from check import find_browser
from tallydeck.catalogue import SOLITAIRES
from tests.browser.editions import at_the_static_site
from tests.browser.players import advised_moves, wait_for
from tests.hosting import Host, build_site
from tests.serving import Server

GAMES, PLACES, PATIENCE = 6, 4, 180
GO_TO = """(place) => {
  const slider = document.querySelector("#slider");
  slider.value = place;
  slider.dispatchEvent(new Event("input"));
}"""
Figures = dict[str, list[float]]


@contextmanager
def timed(figures: Figures, name: str) -> Iterator[None]:
    started = perf_counter()
    yield
    figures[name].append(1000 * (perf_counter() - started))


def study(page: Page, name: str, number: int, figures: Figures) -> None:
    moves = advised_moves(SOLITAIRES[name].rules(), number)
    with timed(figures, "baseline: the table opens"):
        page.goto(f"/{name}?deal={number}")
        wait_for(page, "#board[aria-busy=false]", PATIENCE)
    with timed(figures, "the whole graph"):
        with timed(figures, "the board opens"):
            page.goto(f"/{name}/analysis?deal={number}&moves={'+'.join(moves)}")
            wait_for(page, "#move-list button", PATIENCE)
        wait_for(page, "#coaching .headline", PATIENCE)
    places = random.Random(number).sample(range(len(moves)), PLACES)
    for place in places:
        with timed(figures, "a position's chances"):
            page.evaluate(GO_TO, place)
            wait_for(page, "#choices button > b", PATIENCE)
    page.click("[data-do=solve]")
    wait_for(page, "#findings .headline", PATIENCE)
    for place in places[:-1]:
        with timed(figures, "a position's verdicts"):
            page.evaluate(GO_TO, place)
            wait_for(page, "#choices em", PATIENCE)


def measure(edition: str, page: Page, numbers: list[int]) -> None:
    for name in (name for name, entry in SOLITAIRES.items() if entry.coach):
        study(page, name, 1, defaultdict(list))  # The first visit has a benchmark of its own.
        figures: Figures = defaultdict(list)
        for number in numbers:
            study(page, name, number, figures)
        for what, times in figures.items():
            middle = f"median {median(times):>6,.0f} ms, worst {max(times):>6,.0f}"
            print(f"{edition:<8}{name:<13}{what:<28}{middle}", flush=True)


def main() -> None:
    numbers = random.sample(range(10**6, 10**7), GAMES)
    with sync_playwright() as playwright, TemporaryDirectory() as folder:
        browser = playwright.chromium.launch(executable_path=find_browser())
        server = Server(Path(folder, "data"))
        try:
            measure("served", browser.new_page(base_url=server.url), numbers)
        finally:
            server.stop()
        host = Host(build_site(Path(folder, "site")))
        try:
            at_the_static_site(page := browser.new_page(), host)
            measure("static", page, numbers)
        finally:
            host.stop()


if __name__ == "__main__":
    main()
