"""The registry. Its order is the home screen's, where the first two lead."""

from ..game import AnyGame
from .matching import SHADOW_MATCHING, SHAPE_MATCHING
from .shadow import SHADOW_MATCH

GAMES: tuple[AnyGame, ...] = (
    SHAPE_MATCHING,
    SHADOW_MATCH,
    SHADOW_MATCHING,
)
