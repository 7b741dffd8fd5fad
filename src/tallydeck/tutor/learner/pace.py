"""A person's own pace: how long they need to read a question and reach a key, with no thinking."""

PAUSE = 30.0
"""An answer that took more seconds than this was interrupted, and its time says nothing."""
_USUAL, _SLOWEST = 2.0, 3.8
"""Somebody who counts out everything has no quick answers, so a pace cannot be any slower."""
_RECALL, _LEEWAY = 1.0, 1.1
_REMEMBERED, _ENOUGH = 20, 3


class Pace:
    def __init__(self) -> None:
        self._easy: tuple[float, ...] = ()
        self._others: tuple[float, ...] = ()
        self.limit = _USUAL * _LEEWAY + _RECALL
        """The seconds within which an answer is taken to have been recalled."""

    @property
    def is_known(self) -> bool:
        return bool(self._easy or self._others)

    def note(self, seconds: float, easy: bool) -> None:
        """Of a right answer."""
        if easy:
            self._easy = (*self._easy, seconds)[-_REMEMBERED:]
        else:
            self._others = (*self._others, seconds)[-_REMEMBERED:]
        if len(self._easy) < _ENOUGH:
            times = sorted([*self._easy, *self._others, _USUAL])
        elif easy:
            times = sorted(self._easy)
        else:
            return
        self.limit = min(times[len(times) // 3], _SLOWEST) * _LEEWAY + _RECALL
