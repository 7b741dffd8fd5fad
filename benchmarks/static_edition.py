"""The static edition beside the served one, in Chromium: `python -m benchmarks.static_edition`.

Each is measured on loopback, and again with the browser slowed four times on a 10 Mbit/s link.
With `--first-visits SITE...` it makes only the first visits, on loopback, to sites already built.
"""

import argparse
import gzip
import os
import random
from collections import defaultdict
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache
from io import BytesIO
from pathlib import Path
from statistics import median, quantiles
from tempfile import TemporaryDirectory
from typing import BinaryIO, NamedTuple

import psutil
from playwright.sync_api import Page, Playwright, sync_playwright

from benchmarks.slow_device import Link, slowed
from check import find_browser
from tests.hosting import Files, Host, build_site
from tests.serving import Server

VISITS, MOVES, HINTS = 5, 300, 150
TOUR = "#home", "#war-door", "#home", "a[href*=statistics]", ".brand", "#calculation-door"
Figures = dict[str, list[float]]


class Device(NamedTuple):
    name: str
    slower: int
    bits_a_second: float | None


DEVICES = Device("loopback", 1, None), Device("slowed, on 10 Mbit/s", 4, 10e6)


gzipped = cache(gzip.compress)


class CompressingFiles(Files):
    """It gzips text, and lets a browser keep a file for ten minutes, as GitHub Pages does."""

    def send_head(self) -> BinaryIO | None:
        path = Path(self.translate_path(self.path))
        path = path / "index.html" if path.is_dir() else path
        content, kind = path.read_bytes(), self.guess_type(path)
        self.send_response(200)
        if kind.startswith("text/") or path.suffix == ".svg":
            content = gzipped(content)
            self.send_header("content-encoding", "gzip")
        self.send_header("cache-control", "max-age=600")
        self.send_header("content-type", kind)
        self.send_header("content-length", str(len(content)))
        self.end_headers()
        return BytesIO(content)


def processes_of(profile: str) -> list[psutil.Process]:
    first = next(p for p in psutil.Process().children(True) if profile in " ".join(p.cmdline()))
    return [first, *first.children(True)]


@contextmanager
def opened(playwright: Playwright, profile: str, device: Device) -> Iterator[Page]:
    """A browser that has just been started, with whatever an earlier one left on its disk."""
    browser = playwright.chromium.launch_persistent_context(profile, executable_path=find_browser())
    browser.add_init_script(path=Path(__file__).with_suffix(".js"))
    browser.set_default_timeout(120_000)
    with slowed(os.getpgid(processes_of(profile)[0].pid), device.slower):
        browser.pages[0].wait_for_timeout(1000)
        yield browser.pages[0]
    browser.close()


def follow_a_link(page: Page, url: str, visit: str, figures: Figures) -> None:
    page.goto(f"{url}/klondike/?deal={random.randrange(10**7)}&draw=3", wait_until="commit")
    for mark, name in (("cards", "cards on the table"), ("moved", "first move counted")):
        figures[f"{name}, {visit}, ms"].append(page.evaluate(f"benchmark.mark('{mark}')"))


def take_the_tour(page: Page, figures: Figures) -> None:
    for link in TOUR:
        page.wait_for_timeout(2000)
        with page.expect_navigation(wait_until="commit"):
            clicked = page.eval_on_selector(link, "(link) => (link.click(), Date.now())")
        figures["page to page, ms"].append(page.evaluate("benchmark.mark('ready')") - clicked)


def play(page: Page, profile: str, figures: Figures) -> None:
    figures["baseline: a loop in JavaScript, ms"] = [page.evaluate("benchmark.loop()")]
    for game in ("klondike", "calculation"):
        figures[f"a {game} hint, ms"] = page.evaluate(f"benchmark.hints('{game}', {HINTS})")
        figures[f"a {game} move, ms"] = page.evaluate(f"benchmark.moves('{game}', {MOVES})")
    for name, count in (("move", MOVES), ("hint", HINTS // 3)):
        work = f"benchmark.whileSearching(() => benchmark.{name}s('klondike', {count}))"
        figures[f"a klondike {name} during a search, ms"] = page.evaluate(work)
    running = processes_of(profile)
    pages = [each for each in running if "--type=renderer" in " ".join(each.cmdline())]
    for name, some in (("pages and workers", pages), ("the whole browser", running)):
        figures[f"memory of {name}, MB"] = [sum(p.memory_full_info().pss for p in some) / 1e6]


def address_through(link: Link, where: Host | Server) -> str:
    return where.url.replace(str(where.port), str(link.port))


def first_visit(page: Page, link: Link, where: Host | Server, figures: Figures) -> None:
    url, link.bytes = address_through(link, where), 0
    follow_a_link(page, url, "first visit", figures)
    figures["download before the first move, MB"].append(link.bytes / 1e6)
    page.wait_for_timeout(3000)
    if isinstance(where, Host):
        page.goto(f"{url}/")
        page.wait_for_selector(".works-offline")
    figures["download in all, MB"].append(link.bytes / 1e6)


def measure(playwright: Playwright, device: Device, where: Host | Server) -> Figures:
    figures: Figures = defaultdict(list)
    link, host = Link(where.port, device.bits_a_second), where if isinstance(where, Host) else None
    url = address_through(link, where)
    for visit in range(VISITS):
        with TemporaryDirectory() as profile:
            with opened(playwright, profile, device) as page:
                first_visit(page, link, where, figures)
                if host:
                    host.is_reachable = False
            with opened(playwright, profile, device) as page:
                follow_a_link(page, url, "later visit", figures)
                take_the_tour(page, figures)
                if visit == VISITS - 1:
                    play(page, profile, figures)
        if host:
            host.is_reachable = True
    return figures


def summary(values: list[float]) -> str:
    if len(values) < 20:
        return f"{median(values):.4g}"
    return f"{median(values):.4g}, p95 {quantiles(values, n=20, method='inclusive')[-1]:.4g}"


def compare_first_visits(sites: list[Path]) -> None:
    """The sites take turns, so that a busy moment falls on them all."""
    hosts = [Host(site, files=CompressingFiles) for site in sites]
    trials: list[tuple[Host, Link, Figures]]
    trials = [(host, Link(host.port, None), defaultdict(list)) for host in hosts]
    with sync_playwright() as playwright:
        for host, link, figures in trials * VISITS:
            with TemporaryDirectory() as profile, opened(playwright, profile, DEVICES[0]) as page:
                first_visit(page, link, host, figures)
    print(f"{'medians':<46}" + "".join(f"{site.name:>20}" for site in sites))
    for name in trials[0][2]:
        print(f"{name:<46}" + "".join(f"{summary(each[name]):>20}" for _, _, each in trials))


def compare_editions() -> None:
    with TemporaryDirectory() as folder, sync_playwright() as playwright:
        site = build_site(Path(folder, "site"))
        host, server = Host(site, files=CompressingFiles), Server(Path(folder, "data"))
        try:
            for device in DEVICES:
                static, served = (measure(playwright, device, each) for each in (host, server))
                print(f"\n{device.name + ' (medians)':<46}{'static':>20}{'served':>20}")
                for name, values in static.items():
                    print(f"{name:<46}{summary(values):>20}{summary(served[name]):>20}", flush=True)
        finally:
            server.stop()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--first-visits", metavar="SITE", nargs="+", type=Path)
    if sites := parser.parse_args().first_visits:
        compare_first_visits(sites)
    else:
        compare_editions()


if __name__ == "__main__":
    main()
