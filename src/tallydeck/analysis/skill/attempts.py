"""Which of a log's moves are judged: all those of the first attempt, even if taken back."""

from collections.abc import Sequence
from typing import NamedTuple

from tallydeck.analysis.skill.decisions import Decision
from tallydeck.play.solitaire.session import SolitaireSession
from tallydeck.store.documents import Ending
from tallydeck.store.records import Event

FEWEST_MOVES = 5
"""To go back to the start, or to leave, after fewer is only a look at the deal."""
MOST_MOVES = 500
_GOING_BACK = "undo", "back", "restart"


class Attempt(NamedTuple):
    decisions: list[Decision]
    ending: Ending
    length: int  # of the log, to its end
    is_fair: bool  # it had no help, and is neither too short to judge nor too long


def first_attempt(session: SolitaireSession, log: Sequence[Event]) -> Attempt:
    """From a game that has not begun. To restart or leave gives up where the last move led."""
    made: dict[object, Decision] = {}  # The same move in the same position is judged once.
    last, length, restarted = session, 0, False
    for place, event in enumerate(log):
        if event.verb in _GOING_BACK and session.step is last.step and ending_of(last):
            break
        before, session = session, session.follow(event)
        if session.steps is not before.steps:
            last, length = session, place + 1
            if event.verb != "finish":
                decision = Decision(place, before.step.position, as_listed(before, event.action))
                made.setdefault(decision[1:], decision)
            if session.outcome != "playing":
                break
        elif event.verb in _GOING_BACK and not session.cursor and len(made) >= FEWEST_MOVES:
            length, restarted = place + 1, True
            break
    decisions, ending = list(made.values())[:MOST_MOVES], ending_of(last)
    is_a_look = not ending and len(made) < FEWEST_MOVES
    if not ending and not is_a_look and not last.entry.finish(last.game, last.step.position):
        decisions.append(Decision(length, last.step.position, None))
    is_fair = not (last.hints or last.peeked or is_a_look or len(made) > MOST_MOVES)
    return Attempt(decisions, ending or ("restarted" if restarted else "left"), length, is_fair)


def ending_of(session: SolitaireSession) -> Ending | None:
    if session.outcome == "won":
        return "won"
    position, _, _, most_home = session.step
    is_over = session.outcome == "lost" or session.entry.is_stuck(session.game, position, most_home)
    return "lost" if is_over else None


def as_listed(session: SolitaireSession, action: str) -> str:
    """The legal move that an action is. The rules accept more spellings than they list."""
    game, position = session.game, session.step.position
    moves = game.legal_moves(position)
    if action in moves:
        return action
    after = game.apply(position, action)
    return next((move for move in moves if game.apply(position, move) == after), action)
