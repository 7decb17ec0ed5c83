"""Shape & Shadow: small spatial puzzles. The names below are the whole public API."""

from .api.dealing import deal, worksheet
from .api.describing import Description, views, views_svg
from .api.folding import Folded, fold
from .api.solving import Solution, solve
from .kit.errors import PuzzleError

__version__ = "1.6.0"
__all__ = [
    "Description",
    "Folded",
    "PuzzleError",
    "Solution",
    "deal",
    "fold",
    "solve",
    "views",
    "views_svg",
    "worksheet",
]
