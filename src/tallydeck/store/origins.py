"""Which profiles and games are copies of one another.

One that came from a file has an id of its own, so it can never be taken for another browser's.
That id begins with its *origin*, which is the same wherever it has travelled. The origin of any
other is a hash of its id, since an id may be an invitation. Saved files depend on all of this.
"""

import secrets
from collections import Counter
from collections.abc import Iterable
from functools import lru_cache
from hashlib import sha256

_ORIGIN_DIGITS, _OWN_DIGITS = 16, 12


@lru_cache(4096)
def origin_of(record_id: str) -> str:
    """
    >>> origin_of("05ed038a7c9e3ee3") == origin_of(id_of_a_copy(origin_of("05ed038a7c9e3ee3")))
    True
    """
    if is_a_copy(record_id):
        return record_id[:_ORIGIN_DIGITS]
    return sha256(record_id.encode()).hexdigest()[:_ORIGIN_DIGITS]


def is_a_copy(record_id: str) -> bool:
    return len(record_id) == _ORIGIN_DIGITS + _OWN_DIGITS


def id_of_a_copy(origin: str) -> str:
    return id_with_origin(origin, secrets.token_hex(_OWN_DIGITS // 2))


def id_with_origin(origin: str, digits: str) -> str:
    return origin + digits[:_OWN_DIGITS]


def count_finished(answered: Iterable[tuple[str, str]], over: Iterable[str]) -> dict[str, int]:
    """By variant, from pairs of a variant and a game's id. All copies of a game count as one."""
    ended = set(map(origin_of, over))
    games = {(variant, origin_of(game_id)) for variant, game_id in answered}
    return dict(Counter(variant for variant, origin in games if origin in ended))
