"""What a route of solo play may ask for: the services, and the browser that is calling."""

from asyncio import to_thread, wrap_future
from collections.abc import Callable
from concurrent.futures import Future
from dataclasses import dataclass
from functools import partial

from tallydeck.accounts import Household, Households
from tallydeck.accounts.household import Profile
from tallydeck.analysis.consulting import coach_hint
from tallydeck.homework.by_link import HomeworkByLink
from tallydeck.jobs.runner import JobRunner, Result
from tallydeck.live.presence import Presence
from tallydeck.play.solitaire.service import Solitaires
from tallydeck.play.summaries import update_summaries
from tallydeck.play.war.lobby import WarLobby
from tallydeck.play.war.service import Wars
from tallydeck.play.war.withdrawal import withdraw
from tallydeck.store import Store


async def result_of(future: Future[Result]) -> Result:
    """One that is done already needs no event loop."""
    return future.result() if future.done() else await wrap_future(future)


class SoloServices:
    files = "/static/"  # where pages find their scripts, styles and drawings

    def __init__(self, store: Store, runner: JobRunner, threaded: bool) -> None:
        self.store, self.runner, self._threaded = store, runner, threaded
        self.presence = Presence(store)
        self.solitaires = Solitaires(store, runner, coach_hint)
        self.wars = Wars(store, self.presence, threaded)
        update_summaries(store, self.solitaires.journal, self.wars.journal)
        self.lobby = WarLobby(store, self.wars)
        self.households = Households(store, partial(withdraw, self.wars))
        self.homework = HomeworkByLink(store, self.households, self.wars, self.solitaires)

    async def search(self, start: Callable[[], Future[Result]]) -> Result:
        """Wait for a job without holding one of the threads that answer moves."""
        return await result_of(await to_thread(start) if self._threaded else start())


@dataclass(frozen=True, slots=True)
class SoloVisit:
    services: SoloServices
    browser: str  # the fingerprint of its cookie

    def household(self) -> Household:
        return self.services.households.of(self.browser)

    def player(self, profile_id: str | None) -> Profile:
        """The one of this browser's that an address names, or else the present one."""
        household = self.household()
        return household.find(profile_id) or household.present
