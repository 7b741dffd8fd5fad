"""Deals of the day that were won at a chosen time, put straight into a store."""

from datetime import date
from secrets import token_hex

from tallydeck.catalogue import SOLITAIRES
from tallydeck.store import Store
from tallydeck.store.documents import SolitaireSetup, SolitaireSummary
from tallydeck.store.records import StoredSolitaire
from tallydeck.tutor.days import start_of


def daily_win(
    day: date, hours: float = 12, game: str = "klondike", profile_id: str = "me", won: bool = True
) -> StoredSolitaire:
    """`hours` count from that day's midnight in Greenwich."""
    rules, at = SOLITAIRES[game].rules(), start_of(day, 0) + 3600 * hours
    summary = SolitaireSummary(90, 52, started=True, won=won, started_at=at - 600, moved_at=at)
    return StoredSolitaire(
        game,
        rules.options(),
        rules.deal(1),
        1,
        profile_id,
        id=token_hex(8),
        created_at=at - 600,
        opened_at=at - 600,
        setup=SolitaireSetup(daily=day.isoformat()),
        summary=summary,
    )


def give_win(
    store: Store, profile_id: str, day: date, hours: float = 12, game: str = "klondike"
) -> None:
    with store.write(profile_id) as transaction:
        transaction.games.add(daily_win(day, hours, game, profile_id))
