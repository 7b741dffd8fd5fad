"""Jobs for a real search process, which has to import them."""

import os
from threading import Event

from tallydeck.jobs import pool


def process_id(*_):
    return os.getpid()


def never_return(_):
    pool._SECONDS_LATE_WHEN_STUCK = -1e9  # It counts as stuck at once.
    Event().wait()
