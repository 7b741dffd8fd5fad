"""What a new solitaire keeps from those before it: the player's preference, or the cards."""

from dataclasses import replace

import pytest

from tallydeck import Calculation, Klondike
from tallydeck.catalogue import SOLITAIRES
from tests.app.calls import address, do, ok, open_solitaire

HARD = {"winnable": True, "grade": 5}
ANY = {"winnable": False, "grade": None}
PASTED = Klondike().deal(9)


def preference(client):
    """As a page that is loaded now would find it."""
    return open_solitaire(client, resume=True)["preference"]


@pytest.mark.parametrize(
    "wanted",
    [
        {"cards": PASTED},
        {"cards": PASTED, "options": {"draw": 1}, **HARD},
        {"number": 7, "options": {}, "resume": True},
        {"daily": "2027-03-04", "resume": True},
        {"guided": True},
        {"number": 7, "resume": True, "winnable": False},
    ],
    ids=lambda wanted: " ".join(wanted),
)
def test_a_named_deal_leaves_winnable_deals_on(client, solver, wanted):
    open_solitaire(client, **HARD)
    named = open_solitaire(client, **wanted)
    assert (named["winnable"], named["grade"], named["preference"]) == (False, None, HARD)
    assert preference(client) == HARD
    assert open_solitaire(client)["grade"] == 5


def test_the_switch_beside_a_pasted_deal_counts_both_ways(client):
    open_solitaire(client, cards=PASTED, options={}, **HARD)
    assert preference(client) == HARD
    assert open_solitaire(client, "calculation")["preference"] == ANY
    open_solitaire(client, cards=PASTED, options={}, **ANY)
    assert preference(client) == ANY


def test_a_pasted_deal_that_is_labelled_for_another_game_is_refused(client):
    wanted = {"game": "klondike", "cards": f"Sir Tommy deals\n{PASTED}"}
    assert "for Sir Tommy, not for Klondike" in client.post("/api/solitaires", json=wanted).text


def test_going_back_to_an_older_game_changes_no_preference(client):
    old = open_solitaire(client, number=1, **ANY)
    open_solitaire(client, number=2, **HARD)
    do(client, open_solitaire(client, number=1, resume=True), "d")
    assert preference(client) == ok(client.get(address(old)))["preference"] == HARD


@pytest.mark.parametrize(("mine", "theirs"), [(HARD, ANY), (ANY, HARD)])
def test_a_challenge_brings_no_friends_preference(client, stranger, mine, theirs):
    open_solitaire(client, number=1, **mine)
    challenge = ok(
        stranger.post(f"{address(open_solitaire(stranger, number=2, **theirs))}/challenge")
    )
    entry = ok(client.post(f"/api/challenges/{challenge['id']}/entries"))["entries"][-1]
    assert ok(client.get(f"/api/solitaires/{entry['table']}"))["preference"] == mine
    assert (preference(client), preference(stranger)) == (mine, theirs)


def test_games_stored_with_no_preference_show_it_by_the_last_shuffle(app, client, solver):
    tables = [open_solitaire(client, **HARD), open_solitaire(client, cards=PASTED)]
    with app.state.services.database.write() as transaction:
        for table in tables:
            setup = transaction.games.find(table["id"]).setup
            transaction.games.change(table["id"], setup=replace(setup, preference=None))
    assert preference(client) == HARD


def same_cards(client, table, **options):
    return open_solitaire(client, table["game"], cards_of=table["id"], options=options)


@pytest.mark.parametrize("pasted", [False, True])
@pytest.mark.parametrize(
    ("game", "options"),
    [
        ("klondike", {"draw": 1, "passes": 2, "scoring": "vegas"}),
        ("calculation", {"piles": 3, "must_play": True}),
        ("sir-tommy", {"piles": 6}),
        ("betsy-ross", {"passes": 5}),
    ],
)
def test_the_same_cards_under_other_rules(client, game, options, pasted):
    deal = SOLITAIRES[game].rules().deal(8)
    table = open_solitaire(client, game, **{"cards": deal} if pasted else {"number": 8})
    again = same_cards(client, table, **options)
    assert again["options"] == table["options"] | options
    assert (again["number"], again["cards"]) == ((None, deal) if pasted else (8, None))


def test_starters_go_on_top_of_the_same_stock_and_come_out_of_it(client):
    without = same_cards(client, open_solitaire(client, "calculation", number=8), starters=False)
    assert without["cards"] == f"AS 2H 3C 4D {Calculation().deal(8)}"
    assert same_cards(client, without)["cards"] == Calculation().deal(8)
    table = open_solitaire(client, "calculation", number=8, options={"starters": False})
    stock, again = Calculation(starters=False).deal(8).split(), same_cards(client, table)
    laid_out = [again["view"]["piles"][f"f{n}"][0] for n in (1, 2, 3, 4)]
    assert laid_out == [next(card for card in stock if card[0] == rank) for rank in "A234"]
    assert again["cards"].split() == [card for card in stock if card not in laid_out]


def test_only_a_browsers_own_cards_of_that_game_are_dealt_again(client, stranger):
    wanted = {"game": "klondike", "cards_of": open_solitaire(client)["id"]}
    assert stranger.post("/api/solitaires", json=wanted).status_code == 404
    assert (
        "another game" in client.post("/api/solitaires", json=wanted | {"game": "sir-tommy"}).text
    )
    assert "only one of" in client.post("/api/solitaires", json=wanted | {"number": 1}).text


@pytest.mark.parametrize(
    ("game", "offered"),
    [("calculation", True), ("klondike", True), ("sir-tommy", True), ("betsy-ross", False)],
)
def test_a_menu_offers_to_finish_only_a_game_that_can_be_finished(client, game, offered):
    page = client.get(f"/{game}").raise_for_status().text
    assert ("Finish a sure win" in page) == offered
