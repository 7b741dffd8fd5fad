"""A right value is never marked wrong, however it is typed."""

from fractions import Fraction
from itertools import count
from math import prod

import pytest

from tallydeck import War
from tests.app.calls import COMPUTER, FOX, do, open_war, send
from tests.app.people import look, me, record_of


def table_with(client, variant, wanted, seat=FOX, **options):
    game = War(variant, **options)
    hands = ((n, game.view(game.start(game.deal(n))).seats[0].hand.numbers) for n in count(1))
    number = next(n for n, numbers in hands if wanted(numbers))
    return open_war(client, variant, [seat | {"profile": me(client)}, COMPUTER], number, **options)


@pytest.fixture
def nine_eighths(client):
    table = table_with(client, "wild", lambda numbers: sorted(numbers) == [1, 8, 9])
    return do(client, table, "build 1*9/8")


def marks(app, client):
    return [(answer.given, answer.is_right) for answer in record_of(app, me(client))]


@pytest.mark.parametrize("typed", ["4,800", "4.800", "4 800", "4800"])
def test_thousands(app, client, typed):
    table = table_with(client, "advanced-product", lambda numbers: prod(numbers) == 4800, hand=4)
    do(client, table, f"answer {typed}")
    assert marks(app, client) == [(typed, True)]


@pytest.mark.parametrize("typed", ["1,125", "1.125", "1-1/8", "1+1/8", "1and1/8", "1 y 1/8"])
def test_fractions_and_a_restart(app, client, nine_eighths, typed):
    table = do(client, nine_eighths, f"answer {typed}")
    assert marks(app, client) == [(typed, True)]
    app.state.services.wars.journal._recent.clear()
    assert look(client, table) == table


def test_what_cannot_be_read_is_asked_again_and_not_recorded(app, client, nine_eighths):
    for typed in ("2-7/8-0", "9÷8", "1⅛", "1,12,5"):
        assert "not a number yet" in send(client, nine_eighths, f"answer {typed}").json()["message"]
    do(client, nine_eighths, "answer 1,126")
    assert marks(app, client) == [("1,126", False)]


def test_the_library_takes_either_reading():
    game = War("wild")
    position = game.apply(game.start("9S 8S AS\n2S 3S 4S"), "build 1*9/8")
    assert position.players[0].hand.value == Fraction(9, 8)
    assert game.apply(position, "answer 1,125").players[0].hand.answered
