import json

import pytest

from tallydeck import Calculation, Klondike
from tallydeck.lab.autoplay import PLAYERS, play_out
from tests.app.test_cli import tallydeck
from tests.positions import play

RULES = [Klondike(), Klondike(draw=1, passes=2), Calculation(), Calculation(must_play=True)]


def autoplay(*flags, deals):
    status, out, err = tallydeck("autoplay", *flags, "-", "--json", stdin="\n".join(deals).encode())
    assert status == 0, err
    return [json.loads(line) for line in out.splitlines()], err


def test_results_come_in_order_and_are_the_same_for_any_number_of_jobs():
    game = Calculation(piles=3)
    deals = [game.deal(number) for number in range(6)]
    (alone, _), (shared, summary) = (
        autoplay("calculation", "--piles", 3, "--player", "coach", "--jobs", jobs, deals=deals)
        for jobs in (1, 2)
    )
    assert [line["deal"] for line in shared] == deals
    assert [line["moves"] for line in shared] == [line["moves"] for line in alone]
    for line in shared:
        end = play(game, game.start(line["deal"]), " ".join(line["moves"]))
        assert line["won"] == (game.outcome(end) == "won")
    assert summary.startswith(f"Won {sum(line['won'] for line in shared)} of 6")


def test_the_seed_decides_the_random_players_moves():
    deals = [Klondike().deal(1)]
    one, again, other = (
        autoplay("klondike", "--player", "random", "--seed", seed, deals=deals)[0][0]["moves"]
        for seed in (1, 1, 2)
    )
    assert one == again != other


def test_an_unknown_player_is_refused():
    status, _, err = tallydeck("autoplay", "klondike", "-", "--player", "oracle")
    assert (status, "coach, folk" in err) == (2, True)


@pytest.mark.parametrize("player", PLAYERS)
@pytest.mark.parametrize("game", RULES, ids=str)
def test_every_player_ends_its_game_and_moves_alike_until_a_different_card_shows(game, player):
    cards = game.deal(7).split()
    one, other = (5, 6) if isinstance(game, Klondike) else (30, 47)
    twin = [*cards]
    twin[one], twin[other] = cards[other], cards[one]
    deals = [" ".join(cards), " ".join(twin)]
    positions = [game.start(deal) for deal in deals]
    lines = [play_out(game, player, 5, deal).moves for deal in deals]
    alike = 0
    while game.view(positions[0]) == game.view(positions[1]) and alike < max(map(len, lines)):
        assert lines[0][alike] == lines[1][alike]
        positions = [game.apply(position, lines[0][alike]) for position in positions]
        alike += 1
    assert alike > 10
