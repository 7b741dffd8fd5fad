"""Labels that name the game which a deal is for."""

import re

from tallydeck.errors import bad_input
from tallydeck.games.solitaire import AnySolitaire, Solitaire


def require_named(game: AnySolitaire, label: str) -> None:
    """Refuse a deal that is labelled with the name of another game, and not this one."""
    words, own = _words(label), _words(game.name)
    named = [name for name in map(_words, Solitaire.names) if f" {name} " in f" {words} "]
    named += ["War"] * (words == "War")
    if named and own not in named:
        raise bad_input("this deal is for {named}, not for {game}", named=named[0], game=own)


def _words(label: str) -> str:
    return " ".join(re.findall("[a-z]+", label.lower())).title()
