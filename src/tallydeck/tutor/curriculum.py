"""Where each War variant belongs in school, and which to play next.

The codes are the Common Core's. Matching them to the games is our own judgement.
"""

from collections.abc import Mapping
from typing import NamedTuple

from tallydeck.tutor.practice import History

ENOUGH_TRIES, SURE = 20, 0.9


class Placing(NamedTuple):
    grades: range  # 0 is kindergarten
    codes: str


PATH = {
    "basic": Placing(range(2), "K.CC.C.7"),
    "addition": Placing(range(1, 3), "1.OA.C.6, 2.OA.B.2"),
    "subtraction": Placing(range(1, 3), "1.OA.C.6"),
    "missing-addend": Placing(range(1, 3), "1.OA.B.4, 1.OA.D.8"),
    "advanced-addition": Placing(range(1, 4), "1.OA.B.3, 2.NBT.B.5"),
    "product": Placing(range(3, 5), "3.OA.C.7"),
    "division": Placing(range(3, 5), "3.OA.B.6, 3.OA.C.7"),
    "advanced-product": Placing(range(3, 6), "3.OA.B.5, 4.NBT.B.5"),
    "fraction": Placing(range(4, 6), "4.NF.A.2"),
    "improper-fraction": Placing(range(4, 6), "4.NF.A.2"),
    "wild": Placing(range(5, 8), "5.OA.A.1"),
    "reverse-wild": Placing(range(6, 8), "6.NS.C.7c"),
    "integer-addition": Placing(range(7, 8), "7.NS.A.1"),
    "integer-product": Placing(range(7, 8), "7.NS.A.2a"),
    "advanced-wild": Placing(range(7, 8), "7.NS.A.3"),
}


class Suggestion(NamedTuple):
    variant: str
    after: str | None  # the variant that has been mastered, if this is a step on
    right: int  # of the last first tries
    asked: int


def suggestion(last: str, histories: Mapping[str, History]) -> Suggestion:
    """Stay with the last variant until it is sure, and then take the next that is not."""

    def recent(variant: str) -> list[bool]:
        return [tried.right for game in histories[variant] for tried in game][-ENOUGH_TRIES:]

    later = list(PATH)[list(PATH).index(last) :]
    chosen = next((name for name in later if sum(recent(name)) < SURE * ENOUGH_TRIES), last)
    tries = recent(last)
    return Suggestion(chosen, None if chosen == last else last, sum(tries), len(tries))
