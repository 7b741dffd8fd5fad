"""What is put on the board: a stored game, or one that is written as text or in a link."""

from dataclasses import dataclass
from typing import Any

from tallydeck.analysis.board.lines import LONGEST_LINE, Point, line_from, points_of
from tallydeck.formats.recorded import read_game
from tallydeck.games.solitaire import AnySolitaire
from tallydeck.play.solitaire.service import LoadedSolitaire
from tallydeck.play.solitaire.session import SolitaireSession
from tallydeck.store import Transaction


@dataclass(frozen=True, slots=True)
class OwnGame:
    """The stored game that is on the board."""

    id: str
    version: int
    stands_at: int  # a place on the board's line: the moves after it were undone
    last_to_retry: int  # the last place that the command `back` can reach
    won: bool  # now or earlier, so that no advice can change its result
    hinted: bool
    peeked: bool


@dataclass(frozen=True, slots=True)
class OpenedGame:
    game: str
    options: dict[str, Any]
    number: int | None
    cards: str | None  # the deal, if the line starts from one
    skipped: int  # moves before the first point: of a very long game only the end is shown
    points: tuple[Point, ...]
    own: OwnGame | None = None


def from_text(rules: AnySolitaire, text: str) -> OpenedGame:
    """The text's own game and rules, if it names any, come before `rules`."""
    recorded = read_game(rules, text)
    game = recorded.rules
    points = points_of(line_from(game, recorded.start, recorded.moves))
    return OpenedGame(game.name, game.options(), recorded.number, recorded.deal, 0, points)


def from_store(transaction: Transaction, stored: LoadedSolitaire) -> OpenedGame:
    record, session = stored.record, stored.session
    moves = _every_move(transaction, record.id, session)
    skipped = max(0, min(len(moves) - LONGEST_LINE, session.cursor))
    start, shown = session.steps[skipped], moves[skipped : skipped + LONGEST_LINE]
    points = points_of(line_from(session.game, start.position, shown, start.most_home))
    is_finished = session.step.moves > session.cursor
    own = OwnGame(
        record.id,
        stored.version,
        stands_at=min(session.step.moves - skipped, len(shown)),
        last_to_retry=session.cursor - is_finished - skipped,
        won=session.first_win is not None,
        hinted=session.hints > 0,
        peeked=session.peeked,
    )
    number, cards = (None, None) if skipped else (record.number, record.deal)
    return OpenedGame(record.kind, record.options, number, cards, skipped, points, own)


def _every_move(transaction: Transaction, game_id: str, session: SolitaireSession) -> list[str]:
    """A game keeps an auto-finish as one step. It can only be the last, and the log spells it."""
    moves = [step.move for step in session.steps[1:]]
    if session.steps[-1].moves == len(moves):
        return moves
    actions = (event.action.split() for event in reversed(transaction.games.log(game_id)))
    return moves[:-1] + next(words[1:] for words in actions if words[0] == "finish")
