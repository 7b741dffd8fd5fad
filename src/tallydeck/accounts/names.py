"""What a name may be."""

import unicodedata

from tallydeck.errors import BadInput

_REORDERING = frozenset(map(chr, [*range(0x202A, 0x202F), *range(0x2066, 0x206A), 0xFFFE, 0xFFFF]))


def checked_name(name: str, longest: int) -> str:
    name = unicodedata.normalize("NFC", " ".join(name.split()))
    if not 1 <= len(name) <= longest:
        raise BadInput(f"a name needs 1 to {longest} characters")
    if any(unicodedata.category(each) in ("Cc", "Cs") or each in _REORDERING for each in name):
        raise BadInput("a name cannot hold control characters")
    return name
