"""Which games were played by the same rules, and those rules in words. Scoring is no rule here."""

import json
from collections import defaultdict
from collections.abc import Callable, Iterable
from functools import lru_cache
from typing import Any, NamedTuple

from tallydeck.catalogue import SOLITAIRES
from tallydeck.catalogue.options import Option
from tallydeck.errors import BadInput
from tallydeck.games.solitaire import OptionValue
from tallydeck.language import gettext, ngettext
from tallydeck.store.outlines import Outline

_PHRASES: dict[str, Callable[[Any], str]] = {
    "passes": lambda count: ngettext("{count} pass", "{count} passes", count),
    "piles": lambda count: ngettext("{count} waste pile", "{count} waste piles", count),
    "starters": lambda _: gettext("no starters"),
}
"""For options whose choices do not name themselves."""


class RuleSet(NamedTuple):
    kind: str
    choices: tuple[tuple[Option, OptionValue], ...]  # the game's first option, and any unusual one

    @property
    def key(self) -> str:
        """Its name in an address."""
        named = (f"{option.name}-{value}".lower() for option, value in self.choices)
        return ".".join(named) or "other"

    @property
    def words(self) -> str:
        return " · ".join(_phrase(*choice) for choice in self.choices) or gettext("Other rules")


@lru_cache(1024)
def rule_set(kind: str, options: str) -> RuleSet:
    """From an outline's options. Those that only a newer release knows have no choices.

    >>> vegas = rule_set("klondike", '{"draw": 3, "scoring": "vegas"}')
    >>> vegas.key, vegas.words
    ('draw-3.passes-3', 'Draw 3 · 3 passes')
    """
    entry = SOLITAIRES[kind]
    try:
        chosen = entry.plain_rules(entry.rules(**json.loads(options))).options()
    except (TypeError, BadInput):
        return RuleSet(kind, ())
    usual = entry.rules().options()
    named = (
        option
        for option in entry.options
        if option is entry.options[0] or chosen[option.name] != usual[option.name]
    )
    return RuleSet(kind, tuple((option, chosen[option.name]) for option in named))


def by_rules(games: Iterable[Outline]) -> dict[RuleSet, list[Outline]]:
    """Each list is in the order given. Games that this release does not have are passed over."""
    groups = defaultdict[RuleSet, list[Outline]](list)
    group_of: dict[tuple[str, str], list[Outline]] = {}  # A rule set is slow to hash.
    for game in games:
        if (written := (game.kind, game.options)) not in group_of:
            group_of[written] = groups[rule_set(*written)] if game.kind in SOLITAIRES else []
        group_of[written].append(game)
    return dict(groups)


def _phrase(option: Option, value: OptionValue) -> str:
    if label := next((choice.label for choice in option.choices if choice.value == value), ""):
        return gettext(label)
    if option.name in _PHRASES:
        return _PHRASES[option.name](value)
    if option.choices:
        return f"{gettext(option.label)}: {value}"
    return f"{gettext(option.label)}: {gettext('Yes') if value else gettext('No')}"
