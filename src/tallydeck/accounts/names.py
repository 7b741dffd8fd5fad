"""What a name may be, and the names that go with the pictures."""

import unicodedata

from tallydeck.errors import bad_input
from tallydeck.language import N_, gettext

_REORDERING = frozenset(map(chr, [*range(0x202A, 0x202F), *range(0x2066, 0x206A), 0xFFFE, 0xFFFF]))
_OF_PICTURES = {
    name.lower(): name
    for name in (
        *(N_("Fox"), N_("Owl"), N_("Frog"), N_("Cat")),
        *(N_("Whale"), N_("Bear"), N_("Bee"), N_("Rabbit")),
    )
}


def name_for(picture: str) -> str:
    return gettext(_OF_PICTURES[picture])


def checked_name(name: str, longest: int) -> str:
    name = unicodedata.normalize("NFC", " ".join(name.split()))
    if not 1 <= len(name) <= longest:
        raise bad_input("a name needs 1 to {longest} characters", longest=longest)
    if any(unicodedata.category(each) in ("Cc", "Cs") or each in _REORDERING for each in name):
        raise bad_input("a name cannot hold control characters")
    return name
