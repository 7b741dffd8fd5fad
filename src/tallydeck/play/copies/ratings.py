"""A game's rating as a file holds it, and merged with the one that is here."""

from dataclasses import asdict, replace
from time import time

from tallydeck.play.copies.layout import SavedMistake, SavedRating
from tallydeck.records.skill import standing_rating
from tallydeck.store import Transaction
from tallydeck.store.documents import Rating, from_json
from tallydeck.store.records import StoredSolitaire


def saved_rating(rating: Rating) -> SavedRating:
    fields = asdict(rating)
    fields["mistakes"] = [SavedMistake(**each) for each in fields["mistakes"]]
    return SavedRating(**fields)


def merge_rating(
    transaction: Transaction, game: StoredSolitaire, saved: SavedRating
) -> StoredSolitaire:
    """Into a game whose log begins with the whole of the saved game's."""
    brought = from_json(Rating, asdict(saved))
    # A clock that runs ahead must not keep a missed puzzle away until that time comes.
    mistakes = [replace(each, missed_at=min(each.missed_at, time())) for each in brought.mistakes]
    rating = standing_rating(game.setup.rating, replace(brought, mistakes=mistakes))
    if rating == game.setup.rating:
        return game
    transaction.games.change(game.id, setup=(setup := replace(game.setup, rating=rating)))
    return replace(game, setup=setup)
