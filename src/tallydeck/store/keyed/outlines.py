"""Each solitaire's outline, which is the entry under its `opened` key."""

import json
from collections.abc import Mapping
from typing import Any

from tallydeck.store.interface import StorageError
from tallydeck.store.keyed.entries import Draft
from tallydeck.store.outlines import Outline, outline_of, write_options
from tallydeck.store.records import RULES_VERSION


def outline_in(record: Mapping[str, Any]) -> Outline | None:
    """None for a War, and for a game under newer rules."""
    if record["kind"] == "war" or record["rules_version"] > RULES_VERSION:
        return None
    options, documents = write_options(record["options"]), (record["setup"], record["summary"])
    return outline_of(record["id"], record["kind"], options, record["created_at"], *documents)


def read_outlines(draft: Draft, keys: list[str]) -> list[Outline | None]:
    """They are parsed together, which is quicker. Any that is not there is made from its game."""
    try:
        rows = json.loads(f"[{','.join([draft.text(key) or '0' for key in keys])}]")
    except ValueError:
        rows = []
    if len(rows) != len(keys):
        rows = [0] * len(keys)
    width = len(Outline._fields)
    return [
        Outline._make(row) if type(row) is list and len(row) == width else _made_again(draft, key)
        for key, row in zip(keys, rows, strict=True)
    ]


def _made_again(draft: Draft, key: str) -> Outline | None:
    game_id = key.split(",")[1]
    if not (entry := draft.get(f"game/{game_id}")):
        raise StorageError(f"the entry game/{game_id} is missing", "damaged")
    if outline := outline_in(entry["record"]):
        draft.without_outlines.add(game_id)
    return outline
