"""A rule option as data, from which the New dialog, a lesson's plan and a flag are made."""

from dataclasses import dataclass
from typing import NamedTuple

from tallydeck.games.solitaire import OptionValue


class Choice(NamedTuple):
    value: OptionValue
    label: str = ""  # without one, the value is shown
    note: str = ""


@dataclass(frozen=True, slots=True)
class Option:
    """Its texts are marked with `N_`. The rules, not this, judge whether a value is allowed."""

    name: str  # of a field of the rules
    label: str
    choices: tuple[Choice, ...] = ()  # without any, it is a switch
    note: str = ""
    flag_help: str = ""


def numbers(first: int, last: int, notes: dict[int, str]) -> tuple[Choice, ...]:
    return tuple(Choice(number, note=notes.get(number, "")) for number in range(first, last + 1))
