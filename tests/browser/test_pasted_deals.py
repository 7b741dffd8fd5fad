"""Other programs' deals and numbers, typed in the New dialog."""

import pytest
from playwright.sync_api import expect

from tests.browser.menus import paste_deal
from tests.browser.players import drawn, piles_of, settle
from tests.formats import test_other_programs as others
from tests.formats.test_deals import DEAL, KLONDIKE


def deal_from(visit, text):
    page = visit("/klondike?deal=1")
    settle(page)
    page.click("[data-do=new]")
    paste_deal(page, text)
    page.get_by_role("button", name="Deal", exact=True).press("Enter")
    return page


@pytest.mark.parametrize(
    ("text", "deal"),
    [
        (others.PRINTED["ks-numbered.txt"], DEAL),
        (others.WITH_MOVES["minimalklondike"], DEAL),
        ("Green Felt 123", others.GREEN_FELT_123),
        (f"Microsoft {others.LONG}", others.MICROSOFT_LONG),
    ],
    ids=["klondike-solver", "minimalklondike", "green-felt", "microsoft"],
)
def test_another_program_s_deal_is_dealt(visit, text, deal):
    page = deal_from(visit, text)
    expect(page.locator("dialog[open]")).to_have_count(0)
    page.wait_for_url("**cards=*")
    assert drawn(page) == piles_of(KLONDIKE.view(KLONDIKE.start(deal)))


def test_a_game_in_progress_is_sent_to_the_analysis_board(visit):
    page = deal_from(visit, others.ARROWS)
    expect(page.locator("#new [role=alert]")).to_contain_text("opens on the analysis board")
