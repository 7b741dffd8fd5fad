"""Every study: its question, and its arms under given options."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import partial
from typing import Any, cast

from tallydeck.catalogue import SOLITAIRES, solver_for
from tallydeck.errors import bad_input, require_one_of, require_whole
from tallydeck.games.calculation import Calculation
from tallydeck.games.solitaire import AnySolitaire
from tallydeck.games.war import VARIANTS, War
from tallydeck.lab import patience, war
from tallydeck.lab.measures import Measure, Winnable, Wins
from tallydeck.lab.tips import TIPS, CoachFollowing, Following
from tallydeck.language import gettext

Options = dict[str, Any]
Arms = dict[str, Measure]


@dataclass(frozen=True, slots=True)
class Study:
    question: str
    deals: int  # unless told
    arms: Callable[[Options], Arms]  # It takes out the options that it uses.


@dataclass(frozen=True, slots=True)
class Request:
    name: str
    options: Options
    deals: int | None
    seed: int


def arms_of(name: str, options: Options) -> Arms:
    require_one_of(gettext("the study"), name, STUDIES)
    left = {key: value for key, value in options.items() if value is not None}
    wanted, arms = str(left.pop("arms", "")), STUDIES[name].arms(left)
    for key in left:
        raise bad_input(
            "{value} is not an option of {name}", value=key.replace("_", "-"), name=name
        )
    if not (chosen := {arm: measure for arm, measure in arms.items() if wanted in arm}):
        raise bad_input(
            "no arm of {name} has that in its name: they are {arms}",
            name=name,
            arms="; ".join(arms),
        )
    return chosen


def _rules(name: str, options: Options) -> AnySolitaire:
    require_one_of(gettext("the game"), name, SOLITAIRES)
    game = SOLITAIRES[name].rules
    return game(**{key: options.pop(key) for key in game().options() if key in options})


def _whole(options: Options, name: str, usual: int, most: int) -> int:
    value: int = options.pop(name, usual)
    require_whole(name, value, 1, most)
    return value


def _solver(game: AnySolitaire, options: Options) -> Winnable:
    return Winnable(game, _whole(options, "effort", solver_for(game).effort, 10**12))


def _winnable(name: str, options: Options) -> Arms:
    game = _rules(name, options)
    usual = type(game)().options()
    rules = ", ".join(
        f"{key}={value}" for key, value in game.options().items() if value != usual[key]
    )
    return {rules or "usual rules": _solver(game, options)}


def _luck_and_skill(options: Options) -> Arms:
    game = _rules(options.pop("game", "calculation"), options)
    entry = SOLITAIRES[game.name]
    players = ["random", "folk", *(["coach"] if entry.coach else [])]
    arms: Arms = {player: Wins(game, player) for player in players}
    return arms | {"solver": _solver(game, options)} if entry.solver else arms


def _tips(options: Options) -> Arms:
    """The simple player drops one tip of the three; the coach takes up one."""
    game = cast(Calculation, _rules(Calculation.name, options))
    arms: Arms = {}
    for tip in TIPS:
        arms[f"{tip}: simple, with"] = Following(game, tuple(TIPS))
        arms[f"{tip}: simple, without"] = Following(game, tuple(t for t in TIPS if t != tip))
        arms[f"{tip}: coach, with"] = CoachFollowing(game, (tip,))
        arms[f"{tip}: coach, without"] = CoachFollowing(game, ())
    # The coach can plan for this one, since it has learned `must_play`.
    arms["play-what-fits: coach, with"] = CoachFollowing(replace(game, must_play=True), ())
    return arms


def _wars(options: Options, *allowed: str) -> dict[str, War]:
    """`hand` applies to the variants that offer that size."""
    given: Options = {"ops": "basic"}
    given |= {key: options.pop(key) for key in ("deck", *allowed) if key in options}
    hand = options.pop("hand", None)
    require_one_of("hand", hand, (None, 3, 4, 5))
    return {
        name: War(name, hand=hand if hand in variant.hands else None, **given)
        for name, variant in VARIANTS.items()
    }


def _ties(options: Options) -> Arms:
    return {name: war.ties(game) for name, game in _wars(options, "ops").items()}


def _lengths(options: Options) -> Arms:
    return {
        f"{name}: {ending}": war.Length(replace(game, ending=ending))
        for name, game in _wars(options, "players").items()
        for ending in ("count", "play-on")
    }


def _growth(options: Options) -> Arms:
    return {f"{13 * 4**n} cards": patience.PilesOverRoot(13 * 4**n) for n in range(6)}


def _patience(measure: type[patience.Piles], most: int, options: Options) -> Arms:
    cards = _whole(options, "cards", 52, most)
    return {f"{cards} cards": measure(cards)}


STUDIES = {
    **{
        f"{name}-winnable": Study(
            f"Share of {entry.rules.title} deals that can be won with every card known",
            1000,
            partial(_winnable, name),
        )
        for name, entry in SOLITAIRES.items()
        if entry.solver
    },
    "calculation-tips": Study("Share of games won, with and without each tip", 200, _tips),
    "luck-and-skill": Study("Share of games won by each kind of player", 200, _luck_and_skill),
    "war-ties": Study("Share of first skirmishes that two players tie", 1000, _ties),
    "war-values": Study(
        "The value of a first hand",
        1000,
        lambda options: {name: war.Values(game) for name, game in _wars(options).items()},
    ),
    "war-length": Study("Skirmishes in a game of War", 100, _lengths),
    "patience-sorting": Study(
        "Piles in patience sorting", 10_000, partial(_patience, patience.Piles, 10**6)
    ),
    "patience-rising": Study(
        "Share of deals whose piles equal their longest rising subsequence",
        10_000,
        partial(_patience, patience.PilesMatchRise, 5000),
    ),
    "patience-growth": Study("Piles in patience sorting of n cards, over √n", 200, _growth),
}
