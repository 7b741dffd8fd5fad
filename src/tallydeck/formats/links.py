"""Links to Tallydeck's tables and analysis boards, under any host or path."""

import re
from typing import NamedTuple
from urllib.parse import parse_qsl

from tallydeck.errors import bad_input, quoted
from tallydeck.formats.rule_options import rules_with
from tallydeck.formats.titles import is_title
from tallydeck.games.solitaire import AnySolitaire, Solitaire

_ADDRESS = re.compile(r"(?<!\S)<?([^\s?#]++)[?#](?=\w++=)")
"""A game that is too long for a query has its fields after a `#`."""
_SOURCES = ("deal", "cards", "position")


class Link(NamedTuple):
    rules: AnySolitaire
    source: str  # `deal`, `cards` or `position`
    start: str
    moves: str


def read_link(rules: AnySolitaire, text: str) -> Link | None:
    """`None` unless the text is one such link, with nothing but prose above and before it.

    A link that names no option of this game keeps `rules`.
    """
    *above, line = text.strip().split("\n")
    if not (match := _ADDRESS.search(line)):
        return None
    if not all(is_title(each) or not re.search(r"\w", each) for each in above):
        return None
    path = match[1].lower().removesuffix("/index.html").rstrip("/").removesuffix("/analysis")
    if (game := Solitaire.by_name.get(path.rpartition("/")[2])) is None:
        return None
    written = line[match.end() :].partition("#")[0]
    written = written.removesuffix(">") if match[0].startswith("<") else written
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
