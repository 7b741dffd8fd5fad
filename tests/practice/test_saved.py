"""What a child's saved copy holds must open in every later release."""

from pathlib import Path

from tallydeck.api.profiles import open_household
from tallydeck.api.rewards import RewardChoice, collect_rewards
from tallydeck.api.wars import resume_war
from tests.practice.children import Child

SAVED = Path(__file__).parents[1] / "data" / "copy-1-practice.json"
SAVED_AT = 1_798_560_063


def test_a_copy_keeps_the_day_the_choices_the_collection_and_a_mixed_table(
    visit_to_each_store, clock
):
    visit, clock.now = visit_to_each_store, SAVED_AT
    open_household(visit, SAVED.read_bytes())
    child = Child(visit, clock)
    settings = child.settings
    assert (settings.school_year, settings.practice_step) == (4, "division")
    assert (settings.focus_variant, settings.focus_tables) == ("product", [7, 12])
    assert child.open().legs_finished == 1
    found = collect_rewards(visit, child.id, RewardChoice())
    assert (found.stars, found.days) == (27, 2)
    assert [prize.id for prize in found.prizes if prize.in_use] == ["hedgehog"]
    view = resume_war(visit).view
    assert [(seat.hand.expression, seat.tally) for seat in view.seats] == [("48/12", 8), ("7-3", 4)]
    assert [hand.meter for hand in view.last.hands] == [23 / 24, 0.1]
