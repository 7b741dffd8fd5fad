"""What the sheet after a win says of it."""

from dataclasses import dataclass
from datetime import date

from tallydeck.errors import bad_input
from tallydeck.play.solitaire.session import SolitaireSession
from tallydeck.records.days import Dailies
from tallydeck.store import Transaction
from tallydeck.store.documents import SolitaireSummary
from tallydeck.store.records import StoredSolitaire


@dataclass(frozen=True, slots=True)
class DailyWin:
    on_time: bool  # its day counts in a streak
    streak: int
    next_game: str | None  # after today's deal: one of today's that is still to be won


@dataclass(frozen=True, slots=True)
class Win:
    player: str | None  # none in a lesson
    moves: int
    seconds: int
    score: int | None
    helped: bool  # by the guide, a hint, the coach or the solver
    daily: DailyWin | None


def win_of(
    transaction: Transaction,
    record: StoredSolitaire,
    session: SolitaireSession,
    today: date,
    now: float,
) -> Win:
    win = _on_the_table(session)
    helped = bool(record.setup.guided or win.hints or win.peeked)
    daily = None
    if record.setup.daily and record.profile_id:
        dailies = Dailies(transaction.games.dailies(record.profile_id))
        daily = _daily_win(dailies, date.fromisoformat(record.setup.daily), today, now)
    return Win(record.profile_id, win.moves, win.seconds, win.score, helped, daily)


def _on_the_table(session: SolitaireSession) -> SolitaireSummary:
    """The first win is not helped by advice that came after it. A second win of the deal is."""
    if (first := session.first_win) is None:
        raise bad_input("this game has not been won")
    moves, seconds = session.step.moves, session.elapsed_ms // 1000
    if session.outcome != "won" or (moves, seconds) == (first.moves, first.seconds):
        return first
    home = session.step.position.cards_home()
    return SolitaireSummary(moves, home, seconds, session.score, session.hints, session.peeked)


def _daily_win(dailies: Dailies, day: date, today: date, now: float) -> DailyWin:
    played = dailies.day(day, now)
    waiting = (deal.game for deal in played.deals if day == today and not deal.win)
    return DailyWin(played.on_time, dailies.streak(today), next(waiting, None))
