"""How a board stands, and the two ways of scoring that games share."""

from dataclasses import dataclass, replace
from typing import Literal, TypeAlias

Status: TypeAlias = Literal["playing", "won", "lost"]

FULL_SCORE = 1000
SPARE_MOVES = 5
_PENALTY = 100


@dataclass(frozen=True)
class Standing:
    """The figures in the status row. `None` marks one that a game does not keep."""

    status: Status
    score: int
    moves: int | None = None
    budget: int | None = None
    mistakes: int | None = None
    rating: str | None = None
    undoable: bool = False
    hopeless: bool = False
    """Still playing, but past winning, in a game that says so."""

    @property
    def over(self) -> bool:
        return self.status != "playing"

    @property
    def moves_left(self) -> int:
        """0 where there is no budget."""
        return (self.budget or 0) - (self.moves or 0)

    def after_hints(self, hints: int) -> "Standing":
        """Hints cost points only where no move budget sets the score."""
        if self.status != "won" or self.budget is not None:
            return self
        return replace(self, score=max(_PENALTY, self.score - _PENALTY * hints))


def on_budget(solved: bool, moves: int, par: int) -> Standing:
    """Par plus five moves to finish in. A win on the very last move is a win."""
    budget = par + SPARE_MOVES
    if solved:
        return Standing("won", FULL_SCORE - _PENALTY * (moves - par), moves, budget)
    return Standing("lost" if moves >= budget else "playing", 0, moves, budget)


def at_leisure(solved: bool) -> Standing:
    """No budget and no way to lose, with undo."""
    return Standing("won" if solved else "playing", FULL_SCORE if solved else 0, undoable=True)
