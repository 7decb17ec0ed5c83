"""Lists the puzzles in the order in which the command and the screens offer them."""

from shapeshadow.protocol import AnyGame

from .block_fit import BLOCK_FIT
from .matching import SHADOW_MATCHING, SHAPE_MATCHING
from .mirror_fold import MIRROR_FOLD
from .sculptures import SCULPTURES
from .shadow_match import SHADOW_MATCH
from .sliding.grid_paint import GRID_PAINT
from .sliding.tilt_maze import TILT_MAZE

PUZZLES: tuple[AnyGame, ...] = (
    SHAPE_MATCHING,
    SHADOW_MATCH,
    SCULPTURES,
    SHADOW_MATCHING,
    MIRROR_FOLD,
    BLOCK_FIT,
    GRID_PAINT,
    TILT_MAZE,
)

__all__ = ["PUZZLES", "SHADOW_MATCH"]
