"""The position before a mistake, as a puzzle."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import reduce

from tallydeck.analysis.choices import chances
from tallydeck.analysis.frames import transfer_for
from tallydeck.analysis.skill.attempts import as_listed
from tallydeck.analysis.skill.rating import CLEAR
from tallydeck.cards import read_card
from tallydeck.catalogue import AnyView
from tallydeck.coaches.advice import Advice
from tallydeck.games.solitaire import Options, Transfer
from tallydeck.kernels.budget import Budget
from tallydeck.play.solitaire.session import SolitaireSession
from tallydeck.store.records import Event, StoredSolitaire

AS_GOOD = 0.03
_STILL_CLEAR = CLEAR * 2 / 3
"""Lower than `CLEAR`, so that a small change to the coach drops no puzzle."""


@dataclass(frozen=True, slots=True)
class Puzzle:
    table: str
    place: int  # how many events of the log came before the mistake
    step: int | None  # its place in the game's line of moves, unless that has gone another way
    options: Options
    view: AnyView
    coming: list[str]  # the cards that turning the stock is known to bring into play, like "7♣"
    played: Transfer
    advice: Advice  # with the chance after every legal move
    right: list[str]  # the moves that are about as good as the coach's
    waits: bool  # turning the stock does no harm, but only puts the choice off


def pose(game: StoredSolitaire, log: Sequence[Event], place: int, budget: Budget) -> Puzzle | None:
    """None unless the event at this place is a move, and a clear mistake by today's coach."""
    then = reduce(SolitaireSession.follow, log[:place], SolitaireSession.begin(game))
    rules, (position, _, _, most_home) = then.game, then.step
    if log[place].verb == "finish" or then.follow(log[place]).steps is then.steps:
        return None
    played = transfer_for(rules, position, as_listed(then, log[place].action))
    advice = chances(rules, position, most_home, budget)
    if not played or not advice.move:
        return None
    best = advice.chances[advice.move]
    if best - advice.chances[played.move] < _STILL_CLEAR:
        return None
    right = [move for move, chance in advice.chances.items() if chance >= best - AS_GOOD]
    waits = "d" in right and advice.move != "d"
    line = reduce(SolitaireSession.follow, log[place:], then).steps
    holds = len(line) > then.cursor and line[then.cursor].position == position
    return Puzzle(
        table=game.id,
        place=place,
        step=then.cursor if holds else None,
        options=game.options,
        view=rules.view(position),
        coming=_coming(then),
        played=played,
        advice=advice,
        right=[move for move in right if not (waits and move == "d")],
        waits=waits,
    )


def _coming(session: SolitaireSession) -> list[str]:
    """The player had seen these and the coach counts on them, but they lie face down now."""
    game, position = session.game, session.step.position
    known = session.entry.remembered_cards(position)
    known |= {card for pile in game.view(position).piles.values() for card in pile if card}
    tops: list[str] = []
    passes = 0
    while (turn := transfer_for(game, position, "d")) and passes < 2:
        passes += turn.target == "stock"
        position = game.apply(position, "d")
        if top := game.view(position).piles[turn.target][-1]:
            if top not in known:
                break
            tops.append(read_card(top).label)
    return list(dict.fromkeys(tops))
