"""Tallydeck at a school's `/Maths/cards/`. A request or a link that leaves it fails the test."""

from io import BytesIO

import pytest
import segno
from playwright.sync_api import expect

from tests.browser.players import settle
from tests.browser.proxy import Proxy
from tests.browser.test_together import NO_SOCKETS, link_on, press
from tests.serving import Server

ADDRESSES = """() => [...document.querySelectorAll("a, link, script[src], img[src], form[action]")]
  .map((each) => each.href ?? each.src ?? each.action)"""


@pytest.fixture(scope="module")
def proxy():
    with Proxy("/Maths/cards", strips=True) as proxy:
        yield proxy
        proxy.shutdown()


@pytest.fixture(scope="module")
def behind(proxy, tmp_path_factory):
    server = Server(tmp_path_factory.mktemp("behind"), "--url", f"{proxy.url}/")
    proxy.behind = server.port
    yield server
    server.stop()


@pytest.fixture
def visit(chromium, proxy, behind):
    contexts, faults = [], []

    def open_page(path, script="", locale="en-GB"):
        context = chromium.new_context(
            base_url=f"{proxy.url}/", reduced_motion="reduce", locale=locale
        )
        contexts.append(context)
        context.add_init_script(script)
        context.on("weberror", lambda error: faults.append(str(error.error)))
        context.on("request", lambda r: r.url.startswith(f"{proxy.url}/") or faults.append(r.url))
        context.on("response", lambda r: r.status < 400 or faults.append((r.status, r.url)))
        page = context.new_page()
        page.goto(path)
        return page

    proxy.strips, proxy.strays = True, []
    yield open_page
    for context in contexts:
        context.close()
    assert faults + proxy.strays == []


def addresses_on(page, proxy):
    found = page.evaluate(ADDRESSES)
    assert [each for each in found if not each.startswith(f"{proxy.url}/")] == [], page.url
    return found


def test_every_page_that_links_lead_to(visit, proxy):
    page = visit("./", locale="es")  # Some links are inside translated sentences.
    seen, waiting = set(), [page.url]
    while waiting:
        address = waiting.pop()
        path = address.removeprefix(proxy.url).partition("?")[0]
        # The Wars' rules share one template.
        kind = "a War's rules" if path.startswith("/learn/war/") else path
        if kind not in seen and "." not in path:
            seen.add(kind)
            page.goto(address)
            if page.locator("#board").count():
                settle(page)
            elif path == "/war":
                expect(page.locator(".seat").first).to_be_visible()
            assert page.url.startswith(proxy.url + path)
            waiting += addresses_on(page, proxy)
    assert {"/war", "/klondike", "/calculation/course", "/mathematics/clock", "/print"} <= seen


@pytest.mark.parametrize("strips", [True, False])
def test_two_friends_meet_by_a_code_whether_or_not_the_proxy_strips_the_path(visit, proxy, strips):
    proxy.strips = strips
    host = visit("war/new/?friend=1&variant=addition")  # The last slash is redirected.
    host.get_by_role("button", name="Play", exact=True).click()
    link, drawn = link_on(host), BytesIO()
    assert link.startswith(f"{proxy.url}/war/join/")
    expect(host.locator("#invite .address")).to_have_text(f"{proxy.url}/join".partition("//")[2])
    segno.make_qr(link, error="m").save(drawn, kind="svg", omitsize=True, light="#fff")
    assert host.request.get(host.locator("#invite img").get_attribute("src")).body() == (
        drawn.getvalue()
    )
    friend = visit("join", script=NO_SOCKETS)
    friend.get_by_label("Code").fill(host.locator("#invite .code").inner_text())
    press(friend, "Join")
    friend.wait_for_url("**/war/join/*")  # Until it has loaded, its form has no script to send it.
    friend.get_by_label("Your name").fill("Sam")
    press(friend, "Take a seat")
    expect(host.locator(".seat h2")).to_have_text(["Fox (you)", "Sam"])
    press(host, "Menu"), press(host, "Let the computer play for me")
    expect(friend.locator(".seat .badge")).to_be_visible()
    assert {each["path"] for each in friend.context.cookies()} == {proxy.root}


def test_a_deal_is_shared_as_a_challenge(visit, proxy):
    host = visit("klondike?deal=101")
    settle(host)
    press(host, "Menu"), press(host, "Share this deal")
    assert host.locator("#share input").input_value().startswith(f"{proxy.url}/klondike?deal=101")
    press(host, "Challenge friends")
    friend = visit(link_on(host))
    press(friend, "Play this deal")
    expect(friend.locator("#subtitle")).to_contain_text("Deal 101")
    assert host.url in addresses_on(friend, proxy)


def test_a_lesson_from_start_to_report(visit, proxy):
    teacher = visit("teach")
    press(teacher, "Start a lesson now")
    pupil = visit(link_on(teacher))
    press(pupil, "Give me a name")
    expect(pupil.locator("#link")).to_have_text("instant")
    teacher.locator("#tiles button").click()
    addresses_on(teacher, proxy)
    teacher.keyboard.press("Escape")
    press(teacher, "Pair and deal")
    teacher.locator("#deal-now").click()
    expect(pupil.locator(".seat").first).to_be_visible()
    addresses_on(pupil, proxy)
    lesson = teacher.url
    press(teacher, "Pack away"), press(teacher, "Sign everybody out")
    teacher.wait_for_url(f"{lesson}/report?lesson=1")
    pupil.wait_for_url(f"{proxy.url}/room/*")
    for part in ("report", "pupils", "cards", "notes", "projector"):
        teacher.goto(f"{lesson}/{part}")
        addresses_on(teacher, proxy)
