from inspect import signature

import pytest

from tallydeck import Calculation, Klondike
from tallydeck.catalogue import SOLITAIRES
from tallydeck.cli.options import with_rule_flags
from tests.app.test_cli import results, tallydeck
from tests.positions import IMPOSSIBLE, play


@pytest.mark.parametrize(
    ("game", "flags"),
    [
        (Klondike(draw=1), ["klondike", "--draw", 1]),
        (Calculation(piles=3), ["calculation", "--piles", 3]),
    ],
)
def test_results_come_in_order_and_are_the_same_for_any_number_of_jobs(game, flags):
    deals = [game.deal(number) for number in range(12)]
    alone, shared = (
        results("solve", *flags, "-", "--jobs", jobs, stdin="\n".join(deals).encode())
        for jobs in (1, 2)
    )
    assert [line["deal"] for line in shared] == deals
    assert [line["moves"] for line in shared] == [line["moves"] for line in alone]
    for line in shared:
        end = play(game, game.start(line["deal"]), " ".join(line["moves"]))
        assert (line["verdict"] == "winnable") == (game.outcome(end) == "won")
    assert sum(line["verdict"] == "winnable" for line in shared) > 6


def test_an_unwinnable_deal_is_a_result():
    assert tallydeck("solve", "calculation", "-", stdin=IMPOSSIBLE.encode()) == (
        0,
        "unwinnable\n",
        "",
    )


def test_out_of_time_is_unknown():
    deal = Calculation(starters=False).deal(1).encode()
    flags = ["--piles", 2, "--no-starters", "--timeout", "0.000001"]
    (line,) = results("solve", "calculation", "-", *flags, stdin=deal)
    assert (line["verdict"], line["moves"]) == ("unknown", [])


def test_a_file_that_is_labelled_for_another_game_is_refused():
    deals = f"Sir Tommy deals\n{Klondike().deal(1)}"
    status, out, err = tallydeck("solve", "klondike", "-", stdin=deals.encode())
    assert (status, out) == (2, "")
    assert "for Sir Tommy, not for Klondike" in err


def test_one_bad_deal_stops_the_job_before_any_result():
    deals = f"{Klondike().deal(1)}\n{Klondike().deal(2).replace('7D', '7H')}\n"
    status, out, err = tallydeck("solve", "klondike", "-", stdin=deals.encode())
    assert (status, out) == (2, "")
    assert all(part in err for part in ("line 2", "7H", "7D"))


def test_the_family_is_dealt_solved_and_replayed():
    for game in ("sir-tommy", "betsy-ross"):
        deal = results("deal", game, "--seed", 4)[0]["deal"]
        [found] = results("solve", game, "-", stdin=f"# one deal\n{deal.lower()}\n".encode())
        moves = " ".join(found["moves"])
        assert results("replay", game, "--deal", deal, "--moves", moves) == [{"outcome": "won"}]
        status, _, err = tallydeck("autoplay", game, "-", stdin=deal.encode())
        assert (status, "Won 1 of 1" in err) == (0, True)


def test_a_command_takes_the_flags_of_its_own_games_alone():
    """Otherwise a game with no solver would add flags to `solve`, and they would be promised."""

    @with_rule_flags([SOLITAIRES["betsy-ross"]])
    def command(as_json=False, **flags): ...

    assert list(signature(command).parameters) == ["passes", "as_json"]
