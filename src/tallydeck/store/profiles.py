"""Queries about profiles, and the browsers that hold them."""

from collections.abc import Collection

from sqlalchemy import bindparam, delete, insert, select, update

from tallydeck.store.documents import from_json, to_json
from tallydeck.store.engines import Queries
from tallydeck.store.records import ProfileRecord
from tallydeck.store.schema import households, profiles

_HELD = select(profiles, households.c.browser, households.c.chosen_at).join(households)
_OF_BROWSER = _HELD.where(households.c.browser == bindparam("key")).order_by(profiles.c.created_at)
_WITH_IDS = _HELD.where(profiles.c.id.in_(bindparam("ids", expanding=True)))
_ADD, _HOLD = insert(profiles), insert(households)
_CHANGE = update(profiles).filter_by(id=bindparam("key"))
_RELEASE = delete(households).filter_by(browser=bindparam("key"), profile_id=bindparam("profile"))


class ProfileQueries(Queries):
    def of_browser(self, browser: str) -> list[ProfileRecord]:
        return [from_json(ProfileRecord, row) for row in self._rows(_OF_BROWSER, key=browser)]

    def with_ids(self, ids: Collection[str]) -> list[ProfileRecord]:
        return [from_json(ProfileRecord, row) for row in self._rows(_WITH_IDS, ids=list(ids))]

    def save(self, record: ProfileRecord) -> None:
        settings = to_json(record.settings) or {}
        changes = {"name": record.name, "picture": record.picture, "settings": settings}
        changes["changed_at"] = record.changed_at
        if not self._execute(_CHANGE, changes | {"key": record.id}).rowcount:
            new = {"id": record.id, "created_at": record.created_at}
            self._execute(_ADD, new | changes)
        self.hold(record.browser, record.id, record.chosen_at)

    def hold(self, browser: str, profile_id: str, chosen_at: float) -> None:
        self.release(browser, profile_id)
        row = {"browser": browser, "profile_id": profile_id, "chosen_at": chosen_at}
        self._execute(_HOLD, row)

    def release(self, browser: str, profile_id: str) -> None:
        self._execute(_RELEASE, {"key": browser, "profile": profile_id})

    def remove(self, profile_id: str) -> None:
        self._execute(delete(profiles).filter_by(id=profile_id))
