"""The shell plays the exercises as it plays the puzzles, so both count as games."""

from .exercises import EXERCISES
from .puzzles import PUZZLES

GAMES = (*PUZZLES, EXERCISES)
