"""Shape & Shadow: small spatial puzzles. The names below are the whole public API."""

from .api import Solution, deal, solve, worksheet
from .kit.errors import PuzzleError

__version__ = "1.1.0"
__all__ = ["PuzzleError", "Solution", "deal", "solve", "worksheet"]
