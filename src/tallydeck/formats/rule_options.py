"""A solitaire's rules as names and values, as a link or a written game gives them."""

from collections.abc import Mapping

from tallydeck.errors import require_one_of
from tallydeck.games.solitaire import AnySolitaire, OptionValue, Solitaire
from tallydeck.language import gettext

_WORDS: dict[str, OptionValue] = {"true": True, "false": False, "null": None, "": None}


def game_named(name: str) -> type[AnySolitaire]:
    require_one_of(gettext("the game"), name.lower(), Solitaire.names)
    return Solitaire.by_name[name.lower()]


def write_options(rules: AnySolitaire) -> str:
    """
    >>> write_options(game_named("calculation")())
    'piles=4 starters=true must_play=false'
    """
    given = {name: value for name, value in rules.options().items() if value is not None}
    return " ".join(f"{name}={value}".lower() for name, value in given.items())


def rules_with(game: type[AnySolitaire], options: Mapping[str, str]) -> AnySolitaire:
    """An option that is left out has its usual value."""
    for name in options:
        require_one_of(gettext("an option of {game}", game=game.name), name, game().options())
    return game(**{name: _value(text.strip().lower()) for name, text in options.items()})


def _value(text: str) -> OptionValue:
    return int(text) if text.isdecimal() and len(text) < 10 else _WORDS.get(text, text)
