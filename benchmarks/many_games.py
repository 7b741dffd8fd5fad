"""A player with 100 games beside one with 10,000, in both editions, in Chromium.

Run `python -m benchmarks.many_games`, with the folder of a built site if you have one. In the
static edition every game has its log. On the server, which reads no log for any of this but that
of the open table, they have none.
"""

import json
import sys
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from shutil import copytree
from statistics import median
from tempfile import TemporaryDirectory
from time import time
from uuid import uuid4

from playwright.sync_api import Page, Playwright, sync_playwright

from check import find_browser
from tallydeck.store.database import Database, default_url
from tests.browser.players import SCRIPTS, call, wait_for
from tests.hosting import Host, build_site
from tests.serving import Server
from tests.store import keyed
from tests.store.families import Family
from tests.store.past_games import add_past_games

SIZES, TIMES = (100, 10_000), 7
ADDRESSES = "/", "/statistics", "/games", "/games?game=klondike&result=won&page=2"
Figures = dict[str, float]

TIMED = f"""async ([method, path, body]) => {{
  const {{send}} = await import(`${{{SCRIPTS}}}transport.js`);
  const [headers, began] = [{{"content-type": "application/json"}}, performance.now()];
  const response = await send(path, {{method, headers, body: body && JSON.stringify(body)}});
  const text = await response.text();
  if (!response.ok) throw new Error(`${{path}}: ${{text}}`);
  return performance.now() - began;
}}"""
STORE_ENTRIES = """async (name) => {
  const entries = await (await fetch("entries.json")).json();
  const opening = indexedDB.open(name, 1);
  opening.onupgradeneeded = () => opening.result.createObjectStore("entries");
  await new Promise((resolve) => (opening.onsuccess = resolve));
  const transaction = opening.result.transaction("entries", "readwrite");
  for (const key in entries) transaction.objectStore("entries").put(entries[key], key);
  await new Promise((resolve) => (transaction.oncomplete = resolve));
}"""


@contextmanager
def opened(playwright: Playwright, profile: Path) -> Iterator[Page]:
    launch = playwright.chromium.launch_persistent_context
    with launch(profile, executable_path=find_browser()) as browser:
        browser.add_init_script(path=Path(__file__).with_name("static_edition.js"))
        yield browser.pages[0]


def play(page: Page, url: str) -> Figures:
    """From the start of a browser. The first count of the games comes after a move, as at a win."""

    def ms(method: str, path: str, body: object = None) -> float:
        return float(page.evaluate(TIMED, [method, path, body]))

    page.goto(f"{url}/klondike/?deal=99&draw=3", wait_until="commit")
    figures = {"from the start to the first move": page.evaluate("benchmark.mark('moved')")}
    figures["/api/statistics, the first time"] = ms("GET", "/api/statistics")
    deal = {"game": "klondike", "options": {"draw": 1}}
    figures["opening a table"] = median(ms("POST", "/api/solitaires", deal) for _ in range(TIMES))
    commands = f"/api/solitaires/{call(page, 'POST', '/api/solitaires', deal)['id']}/commands"

    def move() -> float:
        return ms("POST", commands, {"id": uuid4().hex, "action": "d"})

    figures["a move"] = median(move() for _ in range(5 * TIMES))
    for path in ("/api/statistics", *ADDRESSES):
        figures[path] = median([move() and ms("GET", path) for _ in range(TIMES)])
    return figures


def served(playwright: Playwright, folder: Path, games: int) -> Figures:
    server = Server(folder / "data")
    try:
        with opened(playwright, folder / "visitor") as page:
            page.goto(server.url)
            player = call(page, "GET", "/api/profiles")["present"]["id"]
            with closing(Database(default_url(folder / "data"))) as database:
                add_past_games(database, player, games, time(), with_logs=False)
        with opened(playwright, folder / "visitor") as page:
            return play(page, server.url)
    finally:
        server.stop()


def static(playwright: Playwright, folder: Path, games: int, site: Path) -> Figures:
    records = keyed.Host()
    family = Family(records.open(), "this browser")
    add_past_games(family.store, family.id_of("Fox"), games, time())
    records.save(family.store)
    host = Host(copytree(site, folder / "site"))
    (host.folder / "entries.json").write_text(json.dumps(records.entries))
    (host.folder / "blank.html").touch()
    try:
        with opened(playwright, folder / "device") as page:
            page.goto(f"{host.url}/blank.html")
            page.evaluate(STORE_ENTRIES, f"tallydeck {host.path}/")
            page.goto(f"{host.url}/")
            wait_for(page, ".works-offline", seconds=120)
        with opened(playwright, folder / "device") as page:
            figures = play(page, host.url)
            counted = call(page, "GET", "/api/statistics")["solitaires"].values()
            assert sum(record["played"] for record in counted) > 0.9 * games
        return figures | {"stored, MB": sum(map(len, records.entries.values())) / 1e6}
    finally:
        host.stop()


def main() -> None:
    columns: dict[str, Figures] = {}
    with TemporaryDirectory() as temporary, sync_playwright() as playwright:
        site = Path(sys.argv[1]) if sys.argv[1:] else build_site(Path(temporary, "site"))
        for games in SIZES:
            folder = Path(temporary, str(games))
            columns[f"served, {games:,}"] = served(playwright, folder, games)
            columns[f"static, {games:,}"] = static(playwright, folder, games, site)
    titles = sorted(columns, key=lambda title: title.split(",")[0])
    print(f"{'ms, median':<42}", *(f"{title:>15}" for title in titles))
    for name in columns[titles[-1]]:
        cells = (
            f"{columns[title][name]:,.1f}" if name in columns[title] else "" for title in titles
        )
        print(f"{name:<42}", *(f"{cell:>15}" for cell in cells))


if __name__ == "__main__":
    main()
