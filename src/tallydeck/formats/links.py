"""Links to Tallydeck's tables and analysis boards, under any host or path."""

import re
from typing import NamedTuple
from urllib.parse import parse_qsl

from tallydeck.errors import bad_input, quoted
from tallydeck.formats.rule_options import rules_with
from tallydeck.games.solitaire import AnySolitaire, Solitaire

_LINK = re.compile(r"<?([^\s?]+)\?([^#]*)")
_SOURCES = ("deal", "cards", "position")


class Link(NamedTuple):
    rules: AnySolitaire
    source: str  # `deal`, `cards` or `position`
    start: str
    moves: str


def read_link(rules: AnySolitaire, text: str) -> Link | None:
    """`None` if the text is no such link. One that names no option of this game keeps `rules`."""
    text = text.strip()
    if "\n" in text or not (match := _LINK.match(text)):
        return None
    path = match[1].lower().removesuffix("/index.html").rstrip("/").removesuffix("/analysis")
    if (game := Solitaire.by_name.get(path.rpartition("/")[2])) is None:
        return None
    written = match[2].removesuffix(">") if text.startswith("<") else match[2]
    query: dict[str, str] = {}
    wanted = {*game().options(), *_SOURCES, "moves"}
    for name, value in parse_qsl(written.replace("&amp;", "&"), keep_blank_values=True):
        if name in wanted and query.setdefault(name, value) != value:
            raise bad_input("{name} is given twice", name=quoted(name))
    if len(sources := [name for name in _SOURCES if query.get(name)]) != 1:
        raise bad_input("the link must have one of deal=, cards= and position=")
    options = {name: query[name] for name in game().options() if name in query}
    if options or game.name != rules.name:
        rules = rules_with(game, options)
    return Link(rules, sources[0], query[sources[0]], query.get("moves", ""))
