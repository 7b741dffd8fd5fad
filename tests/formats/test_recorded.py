"""Whole games as text, and links."""

from urllib.parse import quote, urlencode

import pytest

from tallydeck import BadInput, Calculation, Klondike, SirTommy
from tallydeck.formats.deals import read_deals
from tallydeck.formats.recorded import RecordedGame, read_game, write_game
from tests.formats.test_deals import DEAL, KLONDIKE, SPELLINGS, START
from tests.formats.test_new_solitaire import ShortRow
from tests.rules.test_conformance import SOLITAIRES, random_game
from tests.rules.test_positions_as_text import BOARD, LINE, MIDDLE, MOVES

DRAW_1 = Klondike(draw=1)
PLAYED = RecordedGame(KLONDIKE, START, tuple(MOVES.split()), 141, DEAL)
WRITTEN = f"game: klondike\nrules: draw=3 scoring=none\ndeal: 141\nmoves: {MOVES}"


@pytest.mark.parametrize("game", [*SOLITAIRES, Klondike(passes="unlimited")], ids=repr)
def test_a_game_reads_back_under_any_rules(game):
    (_, start), *steps = random_game(game, 7)
    moves = tuple(move for (_, move), _ in steps)
    for recorded in (
        RecordedGame(game, start, moves, 7, game.deal(7)),
        RecordedGame(game, start, (), None, game.deal(7)),
        RecordedGame(game, steps[4][1], moves[5:]),
    ):
        assert read_game(SirTommy(piles=1), write_game(recorded)) == recorded


def test_the_text_never_changes():
    assert write_game(PLAYED) == WRITTEN


def test_a_number_that_gives_other_cards_is_not_written():
    assert read_game(KLONDIKE, write_game(RecordedGame(KLONDIKE, START, (), 5, DEAL))).deal == DEAL


@pytest.mark.parametrize(
    "text",
    [
        WRITTEN.upper(),
        f"\ufeffLook at this one!\r\n```\r\n{WRITTEN} # so far\r\n```".replace(" t5", "\r\nt5"),
        WRITTEN.replace("draw=3 scoring=none", "draw = 3, scoring=none"),
        WRITTEN.replace(" ", "\xa0"),
        f"/klondike?deal=141&draw=3&moves={MOVES}",
        f"My game today\n\nKlondike? Yes: /klondike?deal=141&draw=3&moves={quote(MOVES)}",
        f"klondike/analysis?deal=141&draw=3&moves={MOVES.replace(' ', ',')}&fbclid=1&piles=9",
        f"<https://example.org/a/war/klondike/analysis/?draw=3&moves={quote(MOVES)}&deal=141>",
        f" http://[::1]:8000/klondike/?deal=141&amp;draw=3&amp;moves={quote(MOVES)}#top\n",
    ],
)
def test_a_text_s_own_rules_win(text):
    assert read_game(DRAW_1, text) == read_game(Calculation(), text) == PLAYED


@pytest.mark.parametrize(
    "text", ["141", " #141\n", "Tallydeck 141", "/klondike?deal=141", "deal: 141\nmoves:"]
)
def test_a_text_without_rules_keeps_those_given(text):
    assert read_game(DRAW_1, text) == RecordedGame(DRAW_1, START, (), 141, DEAL)


@pytest.mark.parametrize("text", [*SPELLINGS.values(), f"/klondike?{urlencode({'cards': DEAL})}"])
def test_every_spelling_of_a_deal_is_a_game(text):
    recorded = read_game(KLONDIKE, text)
    assert (recorded.start, recorded.deal) == (START, DEAL)


@pytest.mark.parametrize(
    "text",
    [
        LINE,
        LINE.replace(" ", "\xa0"),
        BOARD,
        f"--position '{LINE}'",
        f"My position\n```\n{BOARD}\n```",
        f"/klondike/analysis?{urlencode({'position': LINE})}",
    ],
)
def test_a_position_is_a_game_with_no_deal(text):
    assert read_game(KLONDIKE, text) == RecordedGame(KLONDIKE, MIDDLE)


def test_moves_are_spelled_as_the_rules_spell_them():
    line = LINE.replace("t2: -", "t2: 2C").replace("4C 2C", "4C TS").replace("4H TS", "4H")
    assert read_game(KLONDIKE, line).followed_by("FH-T2, T2-F").moves == ("fH-t2", "t2-f")


@pytest.mark.parametrize("text", [LINE, BOARD, WRITTEN])
def test_none_of_these_passes_for_a_deal(text):
    with pytest.raises(BadInput, match=r"not a deal\. It opens on the analysis board"):
        read_deals(KLONDIKE, text)


REFUSALS = [
    ("", "no deal"),
    (WRITTEN + " t1-f", 'move 8, "t1-f": That suit’s foundation needs the 2♠'),
    (WRITTEN + " x", 'move 8, "x": "x" is not a move'),
    (WRITTEN + " d" * 1994, "at most 2,000 moves"),
    ("d " * 60_000, "at most 100,000 characters"),
    (WRITTEN.replace("klondike", "spider"), 'line 1: the game must be .*not "spider"'),
    (WRITTEN.replace("draw=3", "draw=2"), "line 2: draw must be 1 or 3"),
    (WRITTEN.replace("draw=3", "piles=3"), 'line 2: an option of klondike .*not "piles"'),
    (WRITTEN.replace("draw=3", "draw 3"), "line 2: .*like draw=1"),
    (WRITTEN.replace("141", DEAL[3:]), "^line 3: the deal .*missing 8S"),
    (WRITTEN.replace("deal: 141\n", ""), 'needs either a "deal:"'),
    (f"{WRITTEN}\n{WRITTEN}", 'line 5: "game" is given twice'),
    ("/klondike?table=abc", "one of deal=, cards= and position="),
    ("/klondike?deal=1&deal=2", '"deal" is given twice'),
    ("/klondike?deal=1&draw=true", "draw must be 1 or 3"),
    (f"/klondike?deal={2**64}", "a deal number is"),
]


@pytest.mark.parametrize(("text", "cause"), REFUSALS, ids=[each[1] for each in REFUSALS])
def test_a_refusal_names_the_cause(text, cause):
    with pytest.raises(BadInput, match=cause):
        read_game(KLONDIKE, text)


def test_the_longest_game_is_read():
    assert len(read_game(KLONDIKE, WRITTEN + " d" * 1993).moves) == 2000


def test_a_solitaire_with_no_notation_for_positions_says_so():
    with pytest.raises(BadInput, match="Short Row has no notation"):
        ShortRow().read("t1: AS")
