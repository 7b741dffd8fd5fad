"""The parent's page, for four children with a year's answers each: `python -m benchmarks.progress`.

It is opened in Chromium, from a server and from the static edition.
"""

import json
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from time import perf_counter

from playwright.sync_api import Browser, Page, sync_playwright

from check import find_browser
from tallydeck.records.fact_grids import OPERATIONS
from tests.browser.editions import at_the_static_site
from tests.browser.players import call
from tests.children import copy_of, practising
from tests.hosting import Host, build_site
from tests.serving import Server

NAMES, DAYS, ANSWERS_IN_A_DAY, VISITS = ("Ann", "Ben", "Cy", "Dee"), 300, 50, 5
COMPLETE = """async () => {
  while (document.querySelector(".later")) await new Promise((resolve) => setTimeout(resolve, 5));
}"""


def ms_to_open(page: Page, path: str) -> tuple[float, float]:
    """Until it can be read, and until no child is left till later."""
    started = perf_counter()
    page.goto(path)
    opened = perf_counter()
    page.evaluate(COMPLETE)
    return 1000 * (opened - started), 1000 * (perf_counter() - started)


def measure(edition: str, page: Page, copy: bytes) -> None:
    page.set_default_timeout(300_000)
    page.goto("/")
    call(page, "POST", "/api/copy", json.loads(copy))
    child = call(page, "GET", "/api/profiles")["present"]["id"]
    for name, path in {
        "baseline: Players": "/players",
        "all four children": "/progress",
        "one child": f"/progress?player={child}",
        "one child’s Statistics": "/statistics",
    }.items():
        opened, whole = map(
            median, zip(*(ms_to_open(page, path) for _ in range(VISITS)), strict=True)
        )
        print(
            f"{edition:<8}{name:<24}opens in {opened:>5,.0f} ms, whole in {whole:>5,.0f}",
            flush=True,
        )


def both_editions(browser: Browser, folder: Path, copy: bytes) -> None:
    server = Server(folder / "data")
    try:
        measure("served", browser.new_page(base_url=server.url), copy)
    finally:
        server.kill()
    host = Host(build_site(folder / "site"))
    try:
        at_the_static_site(page := browser.new_page(), host)
        measure("static", page, copy)
    finally:
        host.stop()


if __name__ == "__main__":
    children: dict[str, object] = {
        name: ({}, practising([*OPERATIONS], DAYS, ANSWERS_IN_A_DAY, keenness=1, seed=seed))
        for seed, name in enumerate(NAMES)
    }
    with sync_playwright() as playwright, TemporaryDirectory() as folder:
        chromium = playwright.chromium.launch(executable_path=find_browser())
        both_editions(chromium, Path(folder), copy_of(children))
