"""How smoothly the cards fly after a win: `python -m benchmarks.celebration`.

The window is a phone's, and the deck is the one with most to draw. The baseline is the same page
with nothing moving. Run it on a quiet machine.
"""

from pathlib import Path
from statistics import median, quantiles
from tempfile import TemporaryDirectory

from playwright.sync_api import Page, sync_playwright

from check import find_browser
from tallydeck import Klondike
from tests.browser.players import advised_moves, call, command, settle
from tests.serving import Server

SLOWED = 4
DISPLAYS = "cascade", "fireworks", "ribbon", "wheels"
# Only the choice of the first display is fixed.
IN_THAT_ORDER = """const {random} = Math;
  Math.random = () => (new Error().stack.split("\\n")[2].includes("celebration") ? 0 : random());"""
# The times between frames: of a display, from the frame before it begins, or of two still seconds.
FRAMES = """async (isDisplay) => {
  const isOn = () => document.querySelector("#board").matches(".parading");
  const times = [];
  const frame = async () => times.push(await new Promise(requestAnimationFrame));
  do await frame(); while (isDisplay && !isOn());
  times.splice(0, times.length - 2);
  while (isDisplay ? isOn() : times.at(-1) - times[0] < 2000) await frame();
  return times.slice(1).map((time, n) => time - times[n]);
}"""


def report(name: str, gaps: list[float]) -> None:
    p95, longest = quantiles(gaps, n=20)[-1], max(gaps)
    print(f"{name:<24} median {median(gaps):4.0f} ms, p95 {p95:4.0f} ms, longest {longest:4.0f} ms")


def measure(page: Page) -> None:
    page.goto("/players")
    profile = call(page, "GET", "/api/profiles")["present"]["id"]
    call(page, "PATCH", f"/api/profiles/{profile}", {"settings": {"deck": "traditional"}})
    page.goto("/klondike?deal=141")
    command(page, *advised_moves(Klondike(), 141)[:-3])
    page.context.new_cdp_session(page).send("Emulation.setCPUThrottlingRate", {"rate": SLOWED})
    print(f"time between frames, with the page's thread slowed {SLOWED} times")
    report("baseline: a still table", page.evaluate(FRAMES, False))
    for name in DISPLAYS:
        page.locator("#finish").press("Enter")
        report(name, page.evaluate(FRAMES, True))
        page.wait_for_selector("#won[open]")
        page.keyboard.press("Escape")
        page.keyboard.press("u")
        settle(page)


def main() -> None:
    with TemporaryDirectory() as folder, sync_playwright() as playwright:
        server = Server(Path(folder))
        try:
            browser = playwright.chromium.launch(executable_path=find_browser())
            page = browser.new_page(
                base_url=server.url, viewport={"width": 390, "height": 844}, device_scale_factor=2
            )
            page.add_init_script(IN_THAT_ORDER)
            measure(page)
        finally:
            server.kill()


if __name__ == "__main__":
    main()
