"""Math Card War and its variants."""

from tallydeck.games.war.position import WarPosition
from tallydeck.games.war.rules import War
from tallydeck.games.war.variants import VARIANTS, Variant
from tallydeck.games.war.views import WarView

__all__ = ["VARIANTS", "Variant", "War", "WarPosition", "WarView"]
