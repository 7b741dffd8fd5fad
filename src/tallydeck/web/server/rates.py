"""How often a browser, and an address, may ask. Each process keeps its own count."""

import re
from collections import Counter, OrderedDict
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from time import monotonic
from typing import NamedTuple

from tallydeck.accounts import Caller


class Allowance(NamedTuple):
    at_once: int
    each_second: int


FOR_A_BROWSER = Allowance(2_000, 25)
FOR_AN_ADDRESS = Allowance(100_000, 2_500)
"""A whole school may share one."""
NEW_BROWSERS = Allowance(3_000, 1)
"""From one address. Without it, a client that drops its cookie would have no limit of its own."""
SOCKETS_OF_A_BROWSER, SOCKETS_OF_AN_ADDRESS = 20, 4_000
HEAVY = 20
"""What a request counts for if it makes a new record, a document or a password's hash."""

_HEAVY_WRITES = re.compile(
    r"/api/(solitaires|wars|profiles|classes|teachers.*|.*/(rematch|preview|pupils|projections))"
)
_HEAVY_READS = re.compile(r".*(\.pdf|/export\.\w+|/report|/notes)")
_REMEMBERED = 100_000


def cost_of(method: str, path: str) -> int:
    heavy = _HEAVY_READS if method in ("GET", "HEAD") else _HEAVY_WRITES
    return HEAVY if heavy.fullmatch(path) else 1


class Rates:
    """Token buckets. The serving computer has none. Call it from the event loop alone."""

    def __init__(self, clock: Callable[[], float] = monotonic) -> None:
        self._clock = clock
        self._full_at: OrderedDict[str, float] = OrderedDict()
        self._sockets = Counter[str]()

    def wait_for(self, caller: Caller, cost: int) -> float:
        """Seconds until the caller can afford this. At 0 it has been spent."""
        if caller.local:
            return 0
        now = self._clock()
        charges = [(caller.browser, FOR_A_BROWSER, cost), (caller.address, FOR_AN_ADDRESS, cost)]
        if caller.browser not in self._full_at:
            charges.append((f"new at {caller.address}", NEW_BROWSERS, 1))
        after = {
            key: max(now, self._full_at.get(key, now)) + amount / allowance.each_second
            for key, allowance, amount in charges
        }
        wait = max(after[key] - now - a.at_once / a.each_second for key, a, _ in charges)
        if wait > 1e-6:
            return wait
        for key, full_at in after.items():
            self._full_at[key] = full_at
            self._full_at.move_to_end(key)
        while len(self._full_at) > _REMEMBERED:
            self._full_at.popitem(last=False)
        return 0

    @contextmanager
    def socket(self, caller: Caller) -> Iterator[bool]:
        """Counts a socket while it is open, and says whether there is room for it."""
        keys = Counter([caller.browser, caller.address])
        self._sockets.update(keys)
        try:
            yield caller.local or (
                self._sockets[caller.browser] <= SOCKETS_OF_A_BROWSER
                and self._sockets[caller.address] <= SOCKETS_OF_AN_ADDRESS
            )
        finally:
            for key in keys:
                self._sockets[key] -= 1
                if not self._sockets[key]:
                    del self._sockets[key]
