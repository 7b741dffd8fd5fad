"""What any job runner offers, and the one that needs no thread or process."""

from abc import ABC, abstractmethod
from collections.abc import Callable
from concurrent.futures import Future
from typing import Literal, TypeVar

from tallydeck.catalogue import warm_up_coaches, warm_up_solvers
from tallydeck.errors import Reason, TallydeckError, Unavailable
from tallydeck.kernels.budget import MEGABYTE, Budget
from tallydeck.logs import log

Result = TypeVar("Result")
Job = Callable[[Budget], Result]
Lane = Literal["deal", "question", "hint", "hindsight", "experiment", "rating"]
"""Where jobs run side by side, none waits behind one in another lane."""
Part = Literal["solver", "coach"]
PARTS: dict[Part, Callable[[], None]] = {"solver": warm_up_solvers, "coach": warm_up_coaches}
MEMORY = 64 * MEGABYTE
"""For each job."""


class JobRunner(ABC):
    """It knows which parts are warm. A subclass says where the jobs run."""

    def __init__(self) -> None:
        self._ready: set[Part] = set()
        self._failures: dict[Part, str] = {}

    @abstractmethod
    def submit(
        self, part: Part | None, owner: str, seconds: float, job: Job[Result], lane: Lane = "deal"
    ) -> Future[Result]:
        """`part` must be warm, and is `None` for a job that uses no kernel.

        The seconds count from now. A new job cancels any that its owner has in the same lane.
        """

    def is_warming_up(self, part: Part) -> bool:
        return part not in self._ready and part not in self._failures

    def require(self, part: Part | None) -> None:
        if part is None or part in self._ready:
            return
        if cause := self._failures.get(part):
            raise Unavailable(Reason.FAILED_TO_START, part=part, cause=cause[:200])
        raise Unavailable(Reason.WARMING_UP, part=part)

    def load(self, part: Part) -> None:
        """Warm a part up, here and now. If that fails, the games go on without it, and say why."""
        try:
            PARTS[part]()
        except Exception as fault:
            self.settle(part, f"{type(fault).__name__}: {fault}")
        else:
            self.settle(part)

    def settle(self, part: Part, failure: str | None = None) -> None:
        """Note that a part has warmed up, or why it has not."""
        if failure:
            log.error("The %s could not start: %s", part, failure)
            self._failures[part] = failure
        else:
            self._ready.add(part)

    def close(self) -> None:  # noqa: B027
        """Stop whatever runs in the background."""


class InlineRunner(JobRunner):
    """A job is done by the time that `submit` returns, and a part is loaded by its first job."""

    def submit(
        self, part: Part | None, owner: str, seconds: float, job: Job[Result], lane: Lane = "deal"
    ) -> Future[Result]:
        if part and self.is_warming_up(part):
            self.load(part)
        self.require(part)
        answer = Future[Result]()
        try:
            answer.set_result(run(job, Budget(seconds=seconds, memory=MEMORY)))
        except Exception as fault:
            answer.set_exception(fault)
        return answer


def run(job: Job[Result], budget: Budget) -> Result:
    try:
        return job(budget)
    except Exception as fault:
        if not isinstance(fault, TallydeckError):
            log.exception("A job crashed")
        raise
