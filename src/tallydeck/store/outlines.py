"""The little that lists and statistics need of each solitaire, so that thousands load quickly."""

import json
from collections.abc import Mapping
from typing import Any, NamedTuple

_UNRATED: Mapping[str, Any] = {"skill": 0, "weight": 0, "is_fair": False}
write_options = json.JSONEncoder(separators=(",", ":"), sort_keys=True).encode


class Outline(NamedTuple):
    """The keyed store saves it as a row. One of another length is made again from its game."""

    id: str
    kind: str
    options: str  # as JSON, so that games can be grouped by it
    daily: str | None
    guided: bool
    started: bool
    won: bool
    lost: bool  # and not yet won
    helped: bool  # by the guide, a hint, the coach or the solver
    home: int
    moves: int
    seconds: int
    score: int | None
    started_at: float  # the times of the first move, and of the last before any win
    moved_at: float
    skill: float  # these three are its rating's. Without one, it has no weight
    weight: float
    is_fair: bool


def outline_of(
    game_id: str,
    kind: str,
    options: str,
    created_at: float,
    setup: Mapping[str, Any],
    summary: Mapping[str, Any],
) -> Outline:
    """From the documents as they are stored, which is several times quicker than parsing them."""
    end, guided = summary.get, setup.get("guided", False)
    rating = setup.get("rating") or _UNRATED
    return Outline(
        game_id,
        kind,
        options,
        setup.get("daily"),
        guided,
        end("started", False),
        end("won", False),
        end("lost", False),
        bool(guided or end("hints") or end("peeked")),
        end("home", 0),
        end("moves", 0),
        end("seconds", 0),
        end("score"),
        end("started_at") or created_at,
        end("moved_at") or created_at,
        rating["skill"],
        rating["weight"],
        rating["is_fair"],
    )
