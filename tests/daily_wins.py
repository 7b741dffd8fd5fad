"""Deals of the day that were won at a chosen time, put straight into a store."""

from secrets import token_hex

from tallydeck.catalogue import SOLITAIRES
from tallydeck.store.documents import SolitaireSetup, SolitaireSummary
from tallydeck.store.records import StoredSolitaire
from tallydeck.tutor.days import start_of


def daily_win(day, hours=12, game="klondike", profile_id="me", won=True):
    """`hours` count from that day's midnight in Greenwich."""
    rules, at = SOLITAIRES[game].rules(), start_of(day, 0) + 3600 * hours
    summary = SolitaireSummary(90, 52, started=True, won=won, started_at=at - 600, moved_at=at)
    return StoredSolitaire(
        *(game, rules.options(), rules.deal(1), 1, profile_id),
        id=token_hex(8),
        created_at=at - 600,
        opened_at=at - 600,
        setup=SolitaireSetup(daily=day.isoformat()),
        summary=summary,
    )


def give_win(store, profile_id, day, **how):
    with store.write(profile_id) as transaction:
        transaction.games.add(daily_win(day, profile_id=profile_id, **how))
