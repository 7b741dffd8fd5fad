"""What a fact costs with no thinking, in taps and seconds: `python -m benchmarks.brisk`.

Today's practice is measured beside an ordinary table, in both editions, on a phone's screen with
animation on. The player hurries no pause, and leaves a tenth of a second before each tap.
"""

from pathlib import Path
from tempfile import TemporaryDirectory
from time import perf_counter

from playwright.sync_api import Page, sync_playwright

from check import find_browser
from tests.browser.editions import at_the_static_site
from tests.browser.players import call
from tests.browser.practice_players import choose, next_step, play_the_day_unseen, take
from tests.hosting import Host, build_site
from tests.serving import Server

VARIANTS = "addition", "product", "division"
COUNT_TAPS = "window.taps = 0; addEventListener('pointerdown', () => taps++, true)"


def cost_of_a_fact(page: Page) -> str:
    """From the first question to the sheet at the end, with every pause between."""
    step, facts = next_step(page, hurried=False), 0
    began, taps = perf_counter(), page.evaluate("taps")
    while step["sheet"] not in ("done", "ended"):
        facts += step.get("mode") == "number"
        take(page, step)
        step = next_step(page, hurried=False)
    seconds, taps = perf_counter() - began, page.evaluate("taps") - taps
    return f"{taps / facts:.1f} taps, {seconds / facts:.2f} s, over {facts} facts"


def measure(edition: str, page: Page) -> None:
    tap = page.touchscreen.tap

    def tap_after_a_moment(x: float, y: float) -> None:
        page.wait_for_timeout(100)
        tap(x, y)

    vars(page.touchscreen)["tap"] = tap_after_a_moment
    for variant in VARIANTS:
        page.goto("/")
        call(page, "POST", "/api/profiles", {"name": variant, "picture": "cat"})
        me = choose(page, focus_variant=variant)
        seats = [{"picture": "cat", "profile": me}, {"picture": "owl", "computer": "easy"}]
        table = call(page, "POST", "/api/wars", {"options": {"variant": variant}, "seats": seats})
        page.goto(f"/war?table={table['id']}")
        print(f"{edition}, {variant}, an ordinary table: {cost_of_a_fact(page)}")
        play_the_day_unseen(page, legs=1)  # By now the comparing is mastered.
        page.goto("/practice")
        take(page, next_step(page))
        print(f"{edition}, {variant}, Today's practice:  {cost_of_a_fact(page)}")


def main() -> None:
    with TemporaryDirectory() as folder, sync_playwright() as playwright:
        host, server = Host(build_site(Path(folder, "site"))), Server(Path(folder, "data"))
        try:
            browser = playwright.chromium.launch(executable_path=find_browser())
            for edition, address in (("served", server.url), ("static", host.url)):
                context = browser.new_context(
                    base_url=address, viewport={"width": 390, "height": 844}, has_touch=True
                )
                context.add_init_script(COUNT_TAPS)
                page = context.new_page()
                if edition == "static":
                    at_the_static_site(page, host)
                measure(edition, page)
        finally:
            host.stop()
            server.stop()


if __name__ == "__main__":
    main()
