"""First tries at War: a profile's, from the summaries of its games, and a pupil's."""

from collections import defaultdict
from collections.abc import Iterable

from tallydeck.accounts import Household
from tallydeck.errors import BadInput, quoted
from tallydeck.games.war import VARIANTS
from tallydeck.language import gettext
from tallydeck.store import Database, Transaction, games, profiles, tries
from tallydeck.store.games import Json
from tallydeck.store.tries import Alike, TryRecord
from tallydeck.tutor.facts import FirstTry

Stored = tuple[Json, Json, Json]  # options, setup and summary
Histories = dict[str, list[list[FirstTry]]]
_RECENT = 1_000
"""How many of a pupil's tries decide what to practise: those of some twenty lessons."""


def stored_wars(transaction: Transaction, household: Household) -> list[Stored]:
    """A profile may have had a seat at any table that this browser opened."""
    return games.summaries(transaction, [profile.id for profile in household.profiles], "war")


def histories(profile_id: str, wars: Iterable[Stored]) -> Histories:
    """For each variant, the first tries of each game in which there were any."""
    found: Histories = {variant: [] for variant in VARIANTS}
    for options, setup, summary in wars:
        seats = [seat["profile"] for seat in setup["seats"]]
        tried = summary.get("tries", ())
        if mine := [FirstTry(*rest) for seat, *rest in tried if seats[seat - 1] == profile_id]:
            found[options["variant"]].append(mine)
    return found


def pupil_histories(transaction: Transaction, pupil_id: str, since: float = 0) -> Histories:
    by_game: dict[tuple[str, str], list[FirstTry]] = defaultdict(list)
    for record in tries.of_pupil(transaction, pupil_id, since, _RECENT):
        by_game[record.variant, record.game_id].append(as_first_try(record))
    found: Histories = {variant: [] for variant in VARIANTS}
    for (variant, _), game in by_game.items():
        found[variant].append(game)
    return found


def as_first_try(record: TryRecord | Alike) -> FirstTry:
    return FirstTry(record.skill, record.fact, record.is_right, record.mistake)


def histories_by_name(database: Database, name: str) -> tuple[str, Histories]:
    """For the command, which has no browser: the one profile with this name and some tries."""
    with database.read() as transaction:
        everyone = profiles.everyone(transaction)
        wars = games.summaries(transaction, list(everyone), "war")
    named = [
        (called, histories(profile_id, wars))
        for profile_id, called in everyone.items()
        if called.casefold() == name.casefold()
    ]
    if not named:
        raise BadInput(gettext("no player is called {name}", name=quoted(name)))
    played = [found for found in named if any(found[1].values())]
    if len(played) > 1:
        raise BadInput(
            gettext(
                "{count} players are called {name}: print from their browser",
                count=len(played),
                name=quoted(name),
            )
        )
    return (played or named)[0]
