"""A profile's first tries at War, read from the summaries of its browser's games."""

from collections.abc import Iterable

from tallydeck.accounts import Household
from tallydeck.errors import BadInput, quoted
from tallydeck.games.war import VARIANTS
from tallydeck.store import Database, Transaction, games, profiles
from tallydeck.store.games import Json
from tallydeck.tutor.facts import FirstTry

Stored = tuple[Json, Json, Json]  # options, setup and summary
Histories = dict[str, list[list[FirstTry]]]


def stored_wars(transaction: Transaction, household: Household) -> list[Stored]:
    """A profile may have had a seat at any table that this browser opened."""
    return games.summaries(transaction, [profile.id for profile in household.profiles], "war")


def histories(profile_id: str, wars: Iterable[Stored]) -> Histories:
    """For each variant, the first tries of each game in which there were any."""
    found: Histories = {variant: [] for variant in VARIANTS}
    for options, setup, summary in wars:
        seats = [seat["profile"] for seat in setup["seats"]]
        tries = summary.get("tries", ())
        if mine := [FirstTry(*rest) for seat, *rest in tries if seats[seat - 1] == profile_id]:
            found[options["variant"]].append(mine)
    return found


def histories_by_name(database: Database, name: str) -> tuple[str, Histories]:
    """For the command, which has no browser: the one profile with this name and some tries."""
    with database.read() as transaction:
        everyone = profiles.everyone(transaction)
        wars = games.summaries(transaction, [profile.id for profile in everyone], "war")
    named = [
        (p.name, histories(p.id, wars)) for p in everyone if p.name.casefold() == name.casefold()
    ]
    if not named:
        raise BadInput(f"no player is called {quoted(name)}")
    played = [found for found in named if any(found[1].values())]
    if len(played) > 1:
        raise BadInput(f"{len(played)} players are called {quoted(name)}: print from their browser")
    return (played or named)[0]
