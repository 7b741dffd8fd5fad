"""Jobs for a real search process, which has to import them, and waiting for it."""

import os
from threading import Event
from time import sleep

from tallydeck.jobs import pool

NAME = "Marisol"


def process_id(*_):
    return os.getpid()


def crash(_):
    raise KeyError(NAME)


def never_return(_):
    pool._SECONDS_LATE_WHEN_STUCK = -1e9  # It counts as stuck at once.
    Event().wait()


def until(condition):
    for _ in range(1200):
        if found := condition():
            return found
        sleep(0.05)
    raise AssertionError("it never came true")
