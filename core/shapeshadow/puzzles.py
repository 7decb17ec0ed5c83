"""Lists the puzzles in the order in which the command and the screens offer them."""

from .games.block_fit import BLOCK_FIT
from .games.matching import SHADOW_MATCHING, SHAPE_MATCHING
from .games.mirror_fold import MIRROR_FOLD
from .games.sculptures import SCULPTURES
from .games.shadow_match.game import SHADOW_MATCH
from .games.sliding.grid_paint import GRID_PAINT
from .games.sliding.tilt_maze import TILT_MAZE
from .protocol import AnyGame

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
