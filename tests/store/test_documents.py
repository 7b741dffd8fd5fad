"""The stored JSON, as the first release wrote it."""

import json

import pytest

from tallydeck.store.documents import (
    Lesson,
    SolitaireSetup,
    SolitaireSummary,
    WarSetup,
    WarSummary,
    from_json,
    to_json,
)

DEALT = '"daily": null, "guided": false, "timed": true, "winnable": true, "grade": 2'
SEAT = (
    '{"picture": "fox", "profile": "a1", "computer": null, "pictures": false, "extra": false,'
    ' "remote": true, "pupil": null, "browser": "b2"}'
)
SEATED = f'"seats": [{SEAT}], "highest": 8, "practice": true'
WRITTEN = [
    (SolitaireSetup, DEALT + ', "preference": {"winnable": false, "grade": null, "of": "a1"}'),
    (SolitaireSetup, DEALT + ', "pupils": [["p1", 12.5], ["p2", 0.0]]'),
    (SolitaireSetup, DEALT + ', "host": "b2"'),
    (
        SolitaireSummary,
        '"moves": 9, "home": 4, "seconds": 7, "score": null, "hints": 1, "peeked": false,'
        ' "started": true, "won": false, "lost": true, "no_move_now": true, "started_at": 1.5,'
        ' "moved_at": 8.5',
    ),
    (WarSetup, SEATED),
    (WarSetup, SEATED + ', "rematch": "c3"'),
    (WarSummary, '"over": false, "skirmish": 2, "due": [1], "misses": [0, 2], "away": []'),
    (
        Lesson,
        '"stage": "playing", "started_at": 1.5, "paused": false, "resumed_at": 0, "locked": false,'
        ' "games": 1, "number": null, "plan": {"game": "war", "options": {"hand": null},'
        ' "highest": 10, "practice": false, "pictures": false, "pairing": "level"},'
        ' "made_up_names": false',
    ),
]


@pytest.mark.parametrize(("kind", "fields"), WRITTEN)
def test_what_is_read_is_written_back_to_the_letter(kind, fields):
    stored = "{" + fields + "}"
    assert json.dumps(to_json(from_json(kind, json.loads(stored)))) == stored


def test_an_older_summary_may_have_other_keys_and_lack_some():
    assert from_json(WarSummary, {"over": True, "tries": []}) == WarSummary(over=True)
