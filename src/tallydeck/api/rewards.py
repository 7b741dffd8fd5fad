"""What a profile has earned, and which of it they use."""

from dataclasses import asdict, replace
from time import time
from typing import Any

from tallydeck.accounts.callers import NotFound
from tallydeck.api.fields import Body, Text, described
from tallydeck.api.routing import Routes
from tallydeck.api.visit import SoloVisit
from tallydeck.errors import bad_input, quoted
from tallydeck.language import gettext
from tallydeck.records.rewards import Collection, collection, due

routes = Routes()


class RewardChoice(Body):
    companion: Text | None = described("One that has been earned. Empty: none.", None)
    card_back: Text | None = described("One that has been earned. Empty: the plain back.", None)


@routes.at("POST", "/api/profiles/{profile_id}/rewards", described=False)
def collect_rewards(visit: SoloVisit, profile_id: str, body: RewardChoice) -> Collection:
    """Hand over whatever is due, and use any that the body names. It is safe to send twice."""
    profile = visit.household().find(profile_id)
    if not profile:
        raise NotFound(gettext("this browser has no such player"))
    with visit.services.store.read() as transaction:
        answers = transaction.answers.all_of_profile(profile.id)
        records = transaction.profiles.with_ids([profile.id])
    handed_at = max((record.changed_at.get("rewards", 0) for record in records), default=0)
    changes: dict[str, Any] = {k: name for k, name in asdict(body).items() if name is not None}
    found = collection(answers, replace(profile.settings, **changes), time(), handed_at)
    in_use = {prize.kind for prize in found.prizes if prize.in_use}
    for kind, name in changes.items():
        if name and kind not in in_use:
            raise bad_input(
                "{name} is not a companion or card back that has been earned", name=quoted(name)
            )
    if names := due(found, profile.settings):
        changes["rewards"] = names
    if changes:
        visit.services.households.change(visit.browser, profile.id, settings=changes)
    return found
