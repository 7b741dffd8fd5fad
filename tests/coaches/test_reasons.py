"""Every sentence of every solitaire's hints and tips, against the position that it is said of.

A sentence with no check fails, and so does a check that no game reaches.
"""

import json
import re
from importlib import import_module
from pathlib import Path
from random import Random

import pytest
from babel.messages.extract import extract_from_file

from tallydeck import Calculation, Klondike
from tallydeck.analysis.coaching import advice_on, demonstration
from tallydeck.cards import DECK
from tallydeck.catalogue import SOLITAIRES
from tallydeck.coaches.advice import Advice
from tallydeck.coaches.expert.klondike import planning
from tallydeck.kernels.budget import Budget
from tallydeck.play.solitaire.session import SolitaireSession, Step
from tallydeck.store.records import Event
from tallydeck.tutor.course import PUZZLES
from tests.coaches import counting_claims, klondike_claims
from tests.coaches.claims import Claims, Hint
from tests.positions import klondike, play
from tools.translate import PACKAGE

MODULES = [
    import_module(f"tests.coaches.{path.stem}")
    for path in Path(__file__).parent.glob("*_claims.py")
]
GAMES = {name: claims for module in MODULES for name, claims in module.GAMES.items()}


def by_thumb(session):
    return session.entry.advise(session.game, session.step.position, session.step.most_home)


def session_at(game, position):
    return SolitaireSession(game, False, (Step(position, "", 0, position.cards_home()),))


def hints(adviser, game, number, slips=0.0, start=None):
    """Each hint of a game that follows them, but for a share of random moves, with its session."""
    dice, session = Random(number), session_at(game, start or game.start(game.deal(number)))
    while session.outcome != "won":
        position, _, moves, most_home = session.step
        advice = adviser(session)
        assert (advice.topic == "stuck") == session.entry.is_stuck(game, position, most_home)
        assert moves < 900, "the hints go round in circles"
        yield Hint(game, position, most_home, advice), session
        if not advice.move:
            assert advice.topic in ("stuck", "far-off")
            return
        legal = game.legal_moves(position)
        assert advice.move in legal
        move = dice.choice(legal) if dice.random() < slips else advice.move
        session = session.follow(Event(move)).as_it_stands()


def hold(claims, hint):
    words, lost = hint.advice.reason, " Even so, this game looks lost."
    if words.endswith(lost):
        Claims(klondike_claims.BY_THUMB).hold(hint, words.removesuffix(lost))
        words = lost.strip()
    claims.hold(hint, words)
    if isinstance(hint.game, Klondike):
        assert ("priced" in hint.notes) == klondike_claims.spends_points(hint), hint


def hold_games(claims, adviser, games, deals):
    for number in deals:
        game, slips = games[number % len(games)], (0, 0.03, 0.15)[number // len(games) % 3]
        for hint, _ in hints(adviser, game, number, slips):
            hold(claims, hint)


@pytest.fixture
def hasty(monkeypatch):
    """Smaller searches make worse plans, which need more kinds of reason."""
    monkeypatch.setattr(planning, "EFFORT", planning.Effort(30, 0.1, ((2, 0.02, 0),)))
    monkeypatch.setattr(planning, "STOCK_SAMPLES", 1)


def hold_every_sentence(sentences, adviser, checked, deals):
    hold_games(claims := Claims(sentences), adviser, checked.rules, deals)
    for game, position in checked.rare_positions:
        hold(claims, next(hints(adviser, game, 0, start=position))[0])
    assert claims.never_heard() == []


@pytest.mark.parametrize("name", [name for name, entry in SOLITAIRES.items() if entry.coach])
def test_the_coaches(name, hasty):
    checked = GAMES[name]
    hold_every_sentence(checked.coach, advice_on, checked, checked.coach_deals)


@pytest.mark.parametrize("name", SOLITAIRES)
def test_the_rules_of_thumb(name):
    checked = GAMES[name]
    hold_every_sentence(checked.hints, by_thumb, checked, checked.deals)


@pytest.mark.parametrize("name", SOLITAIRES)
def test_the_guides_tips(name):
    claims, game = Claims(GAMES[name].tips), SOLITAIRES[name].guided_rules
    start = game.start(game.deal(SOLITAIRES[name].guide.deal))
    for seed in range(12):
        for hint, session in hints(by_thumb, game, seed, slips=seed / 20, start=start):
            claims.hold(hint, session.entry.guide.tip(hint.advice.topic, session.step.moves))
    assert claims.never_heard() == []


def test_the_puzzles_answers():
    game = Calculation()
    for puzzle in json.loads(PUZZLES.read_text("utf-8")):
        position = play(game, game.start(game.deal(puzzle["deal"])), puzzle["moves"])
        hint = Hint(game, position, 0, Advice(**puzzle["advice"]))
        hold(Claims(counting_claims.BY_THE_COACH), hint)


def test_no_sentence_in_the_source_escapes_the_checks():
    """One that is new, and too rare for these games to reach, would otherwise pass unseen."""
    advisers = [each for game in GAMES.values() for each in (game.hints, game.tips, game.coach)]
    known = " ".join(text for claims in advisers for text in claims.texts)
    files = [
        path for path in (PACKAGE / "coaches").rglob("*.py") if path.stem not in ("war", "trumps")
    ]
    messages = {
        message
        for path in files
        for _, message, _, _ in extract_from_file("python", path, {"gettext": None, "N_": None})
    }
    for entry in SOLITAIRES.values():
        messages |= {entry.guide.opening, *entry.guide.tips.values()}
    unchecked = {
        message
        for message in messages
        if any(words.strip() not in known for words in re.split(r"{\w+}", message))
    }
    assert unchecked == {"The game is won.", "Every card is up."}


@pytest.mark.parametrize(
    ("purpose", "fault"),
    [
        ("It makes a place for the A♠.", "untrue"),
        ("It makes a place for the 5♠.", "untrue"),
        ("This turns up a hidden card.", "untrue"),
        ("It looks pretty there.", "no check knows"),
    ],
)
def test_the_check_refuses_what_is_untrue_or_unknown(purpose, fault):
    advice = Advice("w-t1", f"Put the 2♥ from the waste on the 3♠. {purpose}", "from-waste")
    game, start = Klondike(), klondike("3S", waste="2H")
    with pytest.raises(AssertionError, match=fault):
        hold(Claims(klondike_claims.BY_THE_COACH), Hint(game, start, 0, advice))


def test_hints_and_the_demonstration_end_where_the_table_says_that_the_game_is_stuck():
    """In this deal a card can still be played from the waste, at the cost of one going up."""
    game, claims = Klondike(), Claims(klondike_claims.BY_THE_COACH)
    followed = [hint for hint, _ in hints(advice_on, game, 6)]
    for hint in followed[-10:]:
        hold(claims, hint)
    frames = demonstration(session_at(game, game.start(game.deal(6))), Budget())
    assert [frame.reason for frame in frames] == [hint.advice.reason for hint in followed]
    assert frames[-1].reason == "No useful move is left."


def test_no_hint_is_given_where_an_earlier_record_makes_the_game_stuck():
    game = Klondike()
    session = session_at(game, klondike("KD | 9S / 3S", home="2H")).follow(Event("fH-t2"))
    assert advice_on(session_at(game, session.step.position)).move is not None
    assert advice_on(session).reason == "No useful move is left."


def test_no_card_is_sent_up_only_to_come_straight_back():
    game = Klondike(draw=1)
    moves = [
        klondike_claims.advised(hint) for hint, _ in hints(advice_on, game, 1) if hint.advice.move
    ]
    sent_up = [deed.card for deed in moves if deed.goes_up]
    assert sorted(sent_up) == sorted(DECK)
