"""Take the README's picture again: `python -m tests.browser.screenshots`."""

from base64 import b64encode
from pathlib import Path
from tempfile import TemporaryDirectory

from playwright.sync_api import sync_playwright

from check import ROOT, find_browser
from tallydeck import Calculation, Klondike
from tests.browser.players import PHONE, advised_moves, command
from tests.browser.war_players import answer, open_table, tap
from tests.serving import Server


def take(browser, url):
    def new_page(width, height):
        size = {"width": width, "height": height}
        return browser.new_page(
            base_url=url, viewport=size, reduced_motion="reduce", has_touch=True
        )

    calculation, klondike, war = new_page(940, 640), new_page(*PHONE), new_page(*PHONE)
    calculation.goto("/calculation?deal=89")
    command(calculation, *advised_moves(Calculation(), 89)[:33])
    klondike.goto("/klondike?deal=141")
    command(klondike, *advised_moves(Klondike(), 141)[:38])
    war.goto("/")
    question = open_table(war, "product", compare=False)
    for _ in range(6):
        question = answer(war, "product", question)
    tap(war, question, *str(question["hand"][0] * question["hand"][1]))
    shots = [b64encode(page.screenshot()).decode() for page in (calculation, klondike, war)]
    sheet = new_page(940 + 2 * 360 + 32, 640)
    sheet.set_content(
        '<body style="margin: 0; display: flex; gap: 16px">'
        + "".join(f'<img style="border-radius: 16px" src="data:;base64,{s}">' for s in shots)
    )
    sheet.screenshot(path=ROOT / "docs" / "tables.png", omit_background=True)


if __name__ == "__main__":
    with TemporaryDirectory() as folder, sync_playwright() as playwright:
        server = Server(Path(folder))
        try:
            take(playwright.chromium.launch(executable_path=find_browser()), server.url)
        finally:
            server.kill()
