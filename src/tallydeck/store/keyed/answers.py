"""Each profile's answers at each variant, in pages."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from heapq import heappush, heappushpop
from operator import attrgetter
from typing import Any

from tallydeck.games.war import VARIANTS
from tallydeck.store.keyed.entries import Draft, sortable
from tallydeck.store.keyed.games import KeyedGames
from tallydeck.store.origins import count_finished
from tallydeck.store.records import Alike, Answer, StoredWar, only

COLUMNS = (
    *("at", "place", "game_id"),  # Rows sort by these, which no two share.
    *("skill", "fact", "is_right", "mistake", "question", "given", "first_key_ms"),
)
_ANSWERS_IN_A_PAGE = 20
Row = list[Any]


class KeyedAnswers:
    def __init__(self, draft: Draft) -> None:
        self._draft = draft

    def add(self, records: Sequence[Answer]) -> None:
        new = defaultdict[str, list[Row]](list)
        for each in records:
            new[f"answers/{each.profile_id}/{each.variant}/"].append([*attrgetter(*COLUMNS)(each)])
        for folder, rows in new.items():
            self._extend(folder, sorted(rows))

    def of_profile(self, profile_id: str, variant: str, last: int) -> list[Answer]:
        newest: list[Row] = []  # a heap
        for key in reversed(self._draft.under(f"answers/{profile_id}/{variant}/")):
            rows = self._draft.get(key)
            if newest and len(newest) == last and max(rows)[0] < newest[0][0]:
                break
            for row in rows:
                (heappush if len(newest) < last else heappushpop)(newest, row)
        return [
            Answer._make((game_id, place, at, variant, *rest, profile_id, None, None))
            for at, place, game_id, *rest in sorted(newest)
        ]

    def all_of_profile(self, profile_id: str, since: float = 0) -> list[Answer]:
        found = []
        for variant in VARIANTS:
            for key in reversed(self._draft.under(f"answers/{profile_id}/{variant}/")):
                rows = self._draft.get(key)
                if max(rows)[0] < since:
                    break
                found += [
                    Answer._make((game_id, place, at, variant, *rest, profile_id, None, None))
                    for at, place, game_id, *rest in rows
                    if at >= since
                ]
        return sorted(found, key=attrgetter("at", "place"))

    def alike_of_profile(self, profile_id: str) -> list[Alike]:
        rows = sorted(self._rows(profile_id), key=lambda each: each[1][:2])
        kinds = Counter((variant, *row[3:7]) for variant, row in rows)
        return [Alike._make((*kind, times)) for kind, times in kinds.items()]

    def finished_games(self, profile_id: str) -> dict[str, int]:
        answered = {(variant, row[2]) for variant, row in self._rows(profile_id)}
        games = KeyedGames(self._draft)
        played = games.with_ids([*games.played_by(profile_id), *(each for _, each in answered)])
        return count_finished(answered, (w.id for w in only(StoredWar, played) if w.summary.over))

    def remove(self, profile_id: str) -> None:
        for key in self._draft.under(f"answers/{profile_id}/"):
            self._draft.delete(key)

    def _rows(self, profile_id: str) -> Iterator[tuple[str, Row]]:
        for key in self._draft.under(f"answers/{profile_id}/"):
            variant = key.split("/")[2]
            yield from ((variant, row) for row in self._draft.get(key))

    def _extend(self, folder: str, rows: list[Row]) -> None:
        keys = self._draft.under(folder)
        first = max(len(keys) - 1, 0)
        if last := next((key for key in reversed(keys) if key.endswith(f",{first}")), None):
            rows = self._draft.get(last) + rows
            self._draft.delete(last)
        for number, start in enumerate(range(0, len(rows), _ANSWERS_IN_A_PAGE), first):
            page = rows[start : start + _ANSWERS_IN_A_PAGE]
            self._draft.put(f"{folder}{sortable(max(page)[0])},{number}", page)
