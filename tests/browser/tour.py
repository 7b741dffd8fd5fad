"""A walk past every kind of screen, which reads none of their words."""

from playwright.sync_api import expect

from tests.browser.players import command, settle
from tests.browser.war_players import FOX, NEXT, OWL, open_table, tap

SOLITAIRES = ("calculation", "klondike", "sir-tommy", "betsy-ross")
PAGES = [
    "/",
    "/war/new",
    "/players",
    "/print",
    "/join",
    "/calculation/course",
    "/teach",
    "/nowhere",
]
PAGES += [f"/learn/{game}" for game in (*SOLITAIRES, "war", "war/fraction", "war/advanced-wild")]
PAGES += [f"/mathematics{topic}" for topic in ("", "/clock", "/next-card", "/patience")]
PAGES += ["/mathematics/experiments"]


def tour(page):
    """It stops at each screen, and gives its name."""
    for path in PAGES:
        assert page.goto(path).status == (404 if path == "/nowhere" else 200), path
        yield path.strip("/").replace("/", "-") or "home"
    yield from _solitaires(page)
    yield from _wars(page)
    page.goto("/statistics")
    yield "statistics"
    yield from _lesson(page)


def _dialog(page, *actions):
    for action in actions:
        page.locator(f"[data-do={action}]").locator("visible=true").last.click()
    expect(page.locator("dialog[open]")).to_be_visible()
    yield "-".join(actions)
    page.keyboard.press("Escape")


def _solitaires(page):
    for game in SOLITAIRES:
        page.goto(f"/{game}?guide=1")
        settle(page)
        yield game
        if game in SOLITAIRES[:2]:
            for actions in (["new"], ["menu"], ["menu", "keys"]):
                yield from (f"{game}-{name}" for name in _dialog(page, *actions))
    page.goto("/calculation?deal=4")
    command(page, *["s-w1"] * 48)
    expect(page.locator("#stuck")).to_be_visible()
    yield "lost"


def _wars(page):
    for variant in ("product", "integer-addition", "advanced-wild", "fraction"):
        question = open_table(page, variant, [FOX, OWL])
        if question["mode"] != "build":
            tap(page, question, *(["tie"] if question["mode"] == "point" else [*"999", "enter"]))
            page.evaluate(NEXT)
            tap(page, question, "?")
            expect(page.locator(".picture").first).to_be_visible()
        yield variant
    yield from _dialog(page, "menu")
    yield from _dialog(page, "menu", "stop")


def _lesson(page):
    group = page.request.post("/api/classes", data={}).json()
    api, here = f"/api/classes/{group['id']}", f"/teach/{group['id']}"
    pupils = [{"name": name, "given": name} for name in ("Ava", "Maximiliano")]
    page.request.post(f"{api}/pupils", data={"pupils": pupils})
    page.request.post(f"{api}/signals", data={"signal": "start"})
    page.goto(f"/room/{group['room']}")
    page.get_by_role("button", name="Ava").wait_for()
    yield "room"
    page.get_by_role("button", name="Ava").click()
    expect(page.get_by_role("button", name="Maximiliano")).to_be_hidden()
    yield "waiting"
    page.request.put(f"{api}/plan", data={"game": "war", "options": {"variant": "addition"}})
    page.request.post(f"{api}/deals", data={"dealt": group["lesson"]["games"]})
    page.wait_for_url("**/war?*")
    tap(page, page.evaluate(NEXT), *"99", "enter")
    expect(page.locator(".help p")).to_be_visible()
    yield "in-lesson"
    for part in ("", "pupils", "projector", "cards", "report", "notes"):
        page.goto(f"{here}/{part}".rstrip("/"))
        if not part:
            page.locator("#tiles li").first.wait_for()
        yield f"teach-{part or 'lesson'}"
