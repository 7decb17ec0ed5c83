"""How a board stands, and the two ways of scoring that games share."""

from typing import Literal, NamedTuple, TypeAlias

Status: TypeAlias = Literal["playing", "won", "lost"]

FULL_SCORE = 1000
LOWEST_WINNING_SCORE = 100
SPARE_MOVES = 5
_PENALTY = 100


class Standing(NamedTuple):
    """The figures in the status row. `None` marks one that a game does not keep."""

    status: Status
    score: int
    moves: int | None = None
    budget: int | None = None
    needed: int | None = None
    """With a budget: the fewest moves that still win, or `None` if no moves can."""
    mistakes: int | None = None
    rating: str | None = None
    undoable: bool = False

    @property
    def over(self) -> bool:
        return self.status != "playing"

    @property
    def moves_left(self) -> int:
        """0 where there is no budget."""
        return (self.budget or 0) - (self.moves or 0)

    @property
    def hopeless(self) -> bool:
        """Still playing, but past winning."""
        if self.over or self.budget is None:
            return False
        return self.needed is None or self.needed > self.moves_left

    def after_hints(self, hints: int) -> "Standing":
        """Hints cost points only where no move budget sets the score."""
        if self.status != "won" or self.budget is not None:
            return self
        return self._replace(score=max(LOWEST_WINNING_SCORE, self.score - _PENALTY * hints))


def on_budget(moves: int, par: int, needed: int | None) -> Standing:
    """Par plus five moves to finish in. A win on the very last move is a win."""
    budget = par + SPARE_MOVES
    if needed == 0:
        return Standing("won", FULL_SCORE - _PENALTY * (moves - par), moves, budget, needed)
    return Standing("lost" if moves >= budget else "playing", 0, moves, budget, needed)


def without_budget(solved: bool) -> Standing:
    """No way to lose, and with undo."""
    return Standing("won" if solved else "playing", FULL_SCORE if solved else 0, undoable=True)
