"""The parent's page follows a child through Today's practice."""

from tallydeck.web.pages.progress import show_progress
from tests.practice.children import Child


def test_a_child_is_sent_to_practise_only_until_the_day_is_done(visit, clock, monkeypatch):
    monkeypatch.setattr("tallydeck.web.pages.progress.time", lambda: clock.now)
    child = Child(visit, clock, stuck_at="product", meetings=2)
    assert "finds the right level" in show_progress(visit)
    child.be_placed(year=3)
    assert "/practice?player=" in show_progress(visit)
    child.play_day()
    page = show_progress(visit)
    assert ("Done for today" in page, "/practice?player=" in page) == (True, False)
    assert "Working on times tables" in page and 'data-action="print"' in page
    clock.next_day()
    page = show_progress(visit)
    assert ("Done for today" in page, "due for another look" in page) == (False, True)
