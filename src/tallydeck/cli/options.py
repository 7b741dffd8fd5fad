"""The flags that several commands share, and the rules that they select."""

import json
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator
from contextlib import AbstractContextManager, contextmanager
from dataclasses import fields
from inspect import Parameter, signature
from typing import Annotated, Any, TypeVar, cast

import typer

from tallydeck.catalogue import SOLITAIRES
from tallydeck.catalogue.entry import AnyEntry
from tallydeck.errors import BadInput, TallydeckError, bad_input, require_one_of
from tallydeck.games.solitaire import AnySolitaire, Options, OptionValue
from tallydeck.games.war import War
from tallydeck.language import gettext
from tallydeck.wording import explain

Rules = TypeVar("Rules", bound=AnySolitaire | War)
Command = TypeVar("Command", bound=Callable[..., None])

Json = Annotated[bool, typer.Option("--json", help="Print one JSON object a line.")]
Players = Annotated[int | None, typer.Option(help="War: players, 2 to 8.")]
Deck = Annotated[str | None, typer.Option(help="War: standard, challenge or twelve (standard).")]
Hand = Annotated[int | None, typer.Option(help="War: cards in a hand, where there is a choice.")]
Ops = Annotated[str | None, typer.Option(help="Wild War: basic, powers or anything (anything).")]


def with_rule_flags(
    entries: Iterable[AnyEntry] = SOLITAIRES.values(),
) -> Callable[[Command], Command]:
    """Give a command a flag for each option of these games. They arrive in its `**flags`."""

    def add_flags(command: Command) -> Command:
        *own, as_json, _ = signature(command).parameters.values()
        flags = [*_rule_flags(entries), as_json.replace(kind=Parameter.KEYWORD_ONLY)]
        cast(Any, command).__signature__ = signature(command).replace(parameters=[*own, *flags])
        return command

    return add_flags


def _rule_flags(entries: Iterable[AnyEntry]) -> Iterator[Parameter]:
    """Games whose options have the same name share a flag."""
    helps, values = defaultdict[str, list[str]](list), defaultdict[str, list[OptionValue]](list)
    for entry in entries:
        for option in entry.options:
            usual = entry.rules().options()[option.name]
            helps[option.name].append(option.flag_help)
            values[option.name] += [usual, *(choice.value for choice in option.choices)]
    for name, (usual, *others) in values.items():
        kinds, flag = {type(value) for value in (usual, *others)}, name.replace("_", "-")
        kind = bool if kinds == {bool} else int if kinds == {int} else str
        spelling = f"--{flag}/--no-{flag}" if usual is True else f"--{flag}"
        metavar = "N" if kind is str and int in kinds else None
        about = typer.Option(spelling, metavar=metavar, help=" ".join(dict.fromkeys(helps[name])))
        annotation = Annotated[kind | None, about]  # type: ignore[valid-type]
        yield Parameter(name, Parameter.KEYWORD_ONLY, default=None, annotation=annotation)


def given(**flags: OptionValue) -> Options:
    """The flags that were used. One that takes a number or a word, as `--passes` does, is text."""

    def read(value: OptionValue) -> OptionValue:
        is_number = isinstance(value, str) and value.isdecimal() and len(value) < 10
        return int(str(value)) if is_number else value

    return {name: read(value) for name, value in flags.items() if value is not None}


def rules_from(game: type[Rules], **flags: OptionValue) -> Rules:
    """The rules for the flags that were given. A flag of another game is bad input."""
    chosen: dict[str, Any] = given(**flags)
    for name in sorted(chosen.keys() - {field.name for field in fields(cast(Any, game))}):
        flag = ("no-" if chosen[name] is False else "") + name.replace("_", "-")
        raise bad_input(
            "--{flag} is not an option of {game}", flag=flag, game=getattr(game, "name", "war")
        )
    return game(**chosen)


def solitaire_from(name: str, **flags: OptionValue) -> AnySolitaire:
    require_one_of(gettext("the game"), name.lower(), SOLITAIRES)
    return rules_from(SOLITAIRES[name.lower()].rules, **flags)


def require_timeout(seconds: float | None) -> None:
    if seconds is not None and not seconds > 0:
        raise bad_input("--timeout must be more than 0 seconds")


def at_file(name: str) -> AbstractContextManager[None]:
    return at(gettext("standard input") if name == "-" else name)


@contextmanager
def at(place: str) -> Iterator[None]:
    """Name the place in any complaint about input."""
    try:
        yield
    except TallydeckError as error:
        cause = error if isinstance(error, BadInput) else explain(error)
        raise BadInput(f"{place}: {cause}") from None


def report(as_json: bool, result: dict[str, Any], text: str) -> None:
    print(json.dumps(result) if as_json else text)
