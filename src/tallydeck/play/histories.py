"""A profile's first tries at War, read from the summaries of its browser's games."""

from collections.abc import Iterable

from tallydeck.accounts import Household
from tallydeck.games.war import VARIANTS
from tallydeck.store import Transaction, games
from tallydeck.store.games import Json
from tallydeck.tutor.facts import FirstTry

Stored = tuple[Json, Json, Json]  # options, setup and summary


def stored_wars(transaction: Transaction, household: Household) -> list[Stored]:
    """A profile may have had a seat at any table that this browser opened."""
    return games.summaries(transaction, [profile.id for profile in household.profiles], "war")


def histories(profile_id: str, wars: Iterable[Stored]) -> dict[str, list[list[FirstTry]]]:
    """For each variant, the first tries of each game in which there were any."""
    found: dict[str, list[list[FirstTry]]] = {variant: [] for variant in VARIANTS}
    for options, setup, summary in wars:
        seats = [seat["profile"] for seat in setup["seats"]]
        tries = summary.get("tries", ())
        if mine := [FirstTry(*rest) for seat, *rest in tries if seats[seat - 1] == profile_id]:
            found[options["variant"]].append(mine)
    return found
