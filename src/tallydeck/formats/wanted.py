"""The game that a text is read for, and labels that name another."""

import re
from typing import NamedTuple

from tallydeck.errors import bad_input
from tallydeck.games.solitaire import AnySolitaire


class Wanted(NamedTuple):
    game: AnySolitaire
    names: tuple[str, ...]  # of every solitaire

    def require_named(self, label: str) -> None:
        """Refuse a deal that is labelled with the name of another game, and not this one."""
        words, own = _words(label), _words(self.game.name)
        named = [name for name in map(_words, self.names) if f" {name} " in f" {words} "]
        named += ["War"] * (words == "War")
        if named and own not in named:
            raise bad_input("this deal is for {named}, not for {game}", named=named[0], game=own)


def _words(label: str) -> str:
    return " ".join(re.findall("[a-z]+", label.lower())).title()
