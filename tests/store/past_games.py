"""A player's past games, put straight into a store: real logs, and made-up dates and ratings."""

import random
from dataclasses import replace
from datetime import UTC, datetime
from functools import cache

from tallydeck.catalogue import SOLITAIRES
from tallydeck.play.solitaire.session import SolitaireSession
from tallydeck.store.documents import Rating, SolitaireSetup
from tallydeck.store.records import Addition, Event, StoredSolitaire

RULES = [("klondike", {"draw": 1}), ("klondike", {"draw": 3}), ("calculation", {})]
DEALS, SECONDS_APART, ONE_DAILY_IN = 12, 3 * 3600, 10


@cache
def played_by_the_hints(rules_number, deal_number):
    """A game, and the moves that the rules of thumb make in it."""
    kind, options = RULES[rules_number]
    entry = SOLITAIRES[kind]
    rules = entry.rules(**options)
    record = StoredSolitaire(kind, rules.options(), rules.deal(deal_number), deal_number)
    session, moves = SolitaireSession.begin(record), []
    while session.outcome == "playing":
        position, _, _, most_home = session.step
        if not (move := entry.folk_move(rules, entry.seen(rules, position), most_home)):
            break
        session = session.follow(Event(move, spent_ms=1500))
        moves.append(move)
    return replace(record, summary=session.summary()), moves


def add_past_games(store, profile_id, count, until, with_logs=True):
    """The last is dealt three hours before `until`. Without logs they can only be counted."""
    chance = random.Random(count)
    with store.write(profile_id) as transaction:
        for n in range(count):
            game, moves = played_by_the_hints(n % len(RULES), 1 + chance.randrange(DEALS))
            began = until - SECONDS_APART * (count - n) + chance.random()
            day = datetime.fromtimestamp(began, UTC).date().isoformat()
            ended = began + 1.5 * len(moves)
            ending = "won" if game.summary.won else "left"
            skill = min(100, chance.uniform(20, 80) + 30 * n / count)
            rating = Rating(1, ending, len(moves), len(moves), skill, chance.uniform(0.3, 1), True)
            game = replace(
                game,
                id=f"{chance.getrandbits(64):016x}",
                profile_id=profile_id,
                created_at=began,
                opened_at=ended,
                setup=SolitaireSetup(daily=None if n % ONE_DAILY_IN else day, rating=rating),
                summary=replace(game.summary, started_at=began + 1.5, moved_at=ended),
            )
            transaction.games.add(game)
            if with_logs:
                log = [
                    Event(move, 1, 1500, f"{chance.getrandbits(64):016x}", began + 1.5 * place)
                    for place, move in enumerate(moves, 1)
                ]
                transaction.games.append([Addition(game.id, len(log), log, game.summary)])
                transaction.games.change(game.id, opened_at=ended)
