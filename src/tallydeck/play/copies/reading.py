"""Reading a file's bytes as a copy, or saying why they are not one."""

import json
from collections import Counter
from dataclasses import replace
from typing import Any

from tallydeck.accounts.household import LARGEST_COPY, LONGEST_NAME
from tallydeck.accounts.names import checked_name
from tallydeck.catalogue import SOLITAIRES
from tallydeck.errors import BadInput, bad_input, quoted
from tallydeck.games.war import VARIANTS
from tallydeck.play.copies.layout import FORMAT, VERSION, Copy, SavedGame, SavedPlayer, checksum
from tallydeck.play.copies.shapes import Misshapen, reader_for
from tallydeck.store.records import RULES_VERSION

MOST_WAYS = 100
"""In which one game may have gone on. Each is compared with all the others."""


def read_copy(content: bytes) -> Copy:
    try:
        copy: Copy = reader_for(Copy)(_parsed(content))
    except Misshapen as fault:
        raise _damaged(*fault.place) from None
    players = [_named(player, number) for number, player in enumerate(copy.players)]
    origins = {player.origin for player in players}
    if len(origins) < len(players) or copy.present not in origins:
        raise _damaged("players")
    if max(Counter(game.origin for game in copy.games).values(), default=0) > MOST_WAYS:
        raise _damaged("games")
    for number, game in enumerate(copy.games):
        if game.rules_version > RULES_VERSION:
            raise _newer()
        if not _is_whole(game, origins):
            raise _damaged("games", number)
        if not game.war and game.kind not in SOLITAIRES:
            raise _newer()
    if any(each.variant not in VARIANTS for player in players for each in player.answers):
        raise _newer()
    return replace(copy, players=players)


def _parsed(content: bytes) -> Any:
    if len(content) > LARGEST_COPY:
        raise bad_input("That is too large: the most is {most:,} bytes.", most=LARGEST_COPY)
    try:
        parsed = json.loads(content)
    except (ValueError, RecursionError):
        if FORMAT.encode() not in content[:200].replace(b"\0", b""):
            raise _foreign() from None
        raise bad_input(
            "This copy is cut short or damaged, so nothing was brought in. Save or send it again."
        ) from None
    if not isinstance(parsed, dict) or parsed.get("format") != FORMAT:
        raise _foreign()
    if isinstance(version := parsed.get("version"), int) and version > VERSION:
        raise _newer()
    return parsed


def _named(player: SavedPlayer, number: int) -> SavedPlayer:
    try:
        return replace(player, name=checked_name(player.name, LONGEST_NAME))
    except BadInput:
        raise _damaged("players", number, "name") from None


def _is_whole(game: SavedGame, players: set[str]) -> bool:
    seats = game.war.seats if game.war else []
    seated = [seat.player for seat in seats if seat.player]
    rating = game.solitaire.rating if game.solitaire else None
    return (
        game.checksum == checksum(game.kind, game.options, game.deal, game.log)
        and (game.kind == "war") == bool(game.war) != bool(game.solitaire)
        and (not rating or rating.fits(game.log))
        and game.players <= players
        and len(set(seated)) == len(seated)
        and not any(seat.player and seat.computer for seat in seats)
    )


def _foreign() -> BadInput:
    return bad_input("That file is not a copy that Tallydeck saved, so nothing was brought in.")


def _newer() -> BadInput:
    return bad_input("This copy was saved by a newer Tallydeck. Update to open it.")


def _damaged(*place: str | int) -> BadInput:
    return bad_input(
        "This copy is damaged at {place}, so nothing was brought in. Save or send it again.",
        place=quoted("/".join(map(str, place)), limit=60),
    )
