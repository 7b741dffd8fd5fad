"""A class changes a game only through play's commands."""

import re
from pathlib import Path

from tallydeck import classroom


def test_the_classroom_writes_no_game_itself():
    sources = list(Path(classroom.__file__).parent.glob("*.py"))
    writing = re.compile(r"\.games\.(add|change|append)\(|\.journal\b")
    assert len(sources) > 10
    assert [each.name for each in sources if writing.search(each.read_text("utf-8"))] == []
