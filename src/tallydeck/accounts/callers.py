"""Who is asking, and the ways of saying no to them."""

from dataclasses import dataclass
from hashlib import sha256

from tallydeck.errors import TallydeckError


class NotFound(TallydeckError):
    """Something that does not exist, or is somebody else's. The two look alike."""


class Denied(TallydeckError):
    """A wrong password, or something that only a teacher or the serving computer may do."""


class TooManyGuesses(TallydeckError):
    pass


@dataclass(frozen=True, slots=True)
class Caller:
    browser: str  # the fingerprint of its cookie
    address: str
    local: bool  # at the serving computer
    ticket: str  # the fingerprint of a teacher's cookie


def fingerprint(secret: str) -> str:
    """Only this is stored, so a copy of the database holds nobody's key."""
    return sha256(secret.encode()).hexdigest()
