"""What moves do."""

from collections.abc import Callable, Sequence
from typing import Generic, NamedTuple, TypeAlias

from .standing import LOWEST_WINNING_SCORE, Standing
from .variables import State

Action: TypeAlias = tuple[str | int, ...]
"""A verb and its arguments, such as `("raise", 0, 2)`. Saves hold these, so they never change."""


class Rules(NamedTuple, Generic[State]):
    reduce: Callable[[State, Action], State]
    """Returns the very same state for a finished board and for anything illegal."""
    standing: Callable[[State], Standing]
    progress: Callable[[State], int]
    """Grows as a board nears its end. Of two saves of one board, an import keeps the higher."""
    solve: Callable[[State], Sequence[Action]]
    """A winning route for an unplayed board."""
    retrace: Callable[[State], Sequence[Action]]
    """A short route from the start to a state, which keeps the save of endless play small."""
    relax: Callable[[State, bool], State] = lambda board, _on: board
    """For a game with a budget: an unplayed board with the budget lifted, or put back."""
    lowest_winning_score: int = LOWEST_WINNING_SCORE
    """Tells a win from a loss where only the score was stored."""
