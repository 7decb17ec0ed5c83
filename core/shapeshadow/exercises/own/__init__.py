"""Asks any kind of question about a teacher's own cubes.

A code holds only the cubes, the task and the picture. So once it is released, what these modules
make of it never changes.
"""

from .questions import ask_own, is_in_doubt
from .source import KINDS_THAT_PICTURE, PICTURINGS, TASKS, OwnQuestion, is_small_enough

__all__ = [
    "KINDS_THAT_PICTURE",
    "PICTURINGS",
    "TASKS",
    "OwnQuestion",
    "ask_own",
    "is_in_doubt",
    "is_small_enough",
]
