"""A damaged game or position is read as a possible one, or refused with a sentence."""

from hypothesis import given
from hypothesis import strategies as st

from tallydeck import BadInput
from tallydeck.formats.recorded import read_game, write_game
from tests.formats.test_other_programs import IN_PROGRESS, PRINTED, WITH_MOVES
from tests.formats.test_recorded import WRITTEN
from tests.fuzz.damage import damaged, seeded
from tests.fuzz.test_parsers import CARD_SIGNS, SOLITAIRES
from tests.rules.test_positions_as_text import BETSY_LINE, BOARD, ENDING, KLONDIKE, LINE

TEXTS = [*IN_PROGRESS.values(), *WITH_MOVES.values(), *sorted(PRINTED.values())]
TEXTS += [LINE, BOARD, ENDING, BETSY_LINE, WRITTEN, "/klondike?deal=1&draw=1&moves=d"]
TEXTS += ["Green Felt 5", "Microsoft 5"]
SIGNS = [*CARD_SIGNS, *"-+.@=&?%▸٣", "==>", "t1", "pass: ", "points: ", "moves:", "DR9", "0:"]


@seeded(600)
@given(st.just(KLONDIKE) | st.sampled_from(SOLITAIRES), damaged(TEXTS, SIGNS))
def test_games(game, text):
    try:
        recorded = read_game(game, text)
    except BadInput as refusal:
        assert str(refusal)
        return
    assert read_game(game, write_game(recorded)) == recorded
    assert recorded.rules.read(recorded.rules.write(end := recorded.end())) == end
