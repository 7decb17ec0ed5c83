"""A game with a journey has a fixed list of boards in place of endless ones, and keeps each win."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any, Generic, NamedTuple, TypeAlias

from shapeshadow.text import Text
from shapeshadow.ui.markup import Markup

from .boards import State

Collected: TypeAlias = Mapping[str, int]
"""This gives the best score of each board of a journey that has been won, by its ID."""


class Journey(NamedTuple, Generic[State]):
    levels: Mapping[str, str]
    """This lists the boards' IDs in order, each with the key of its level."""
    open_boards: Callable[[Collected], Sequence[str]]
    """Lists the boards on offer that are still to win, in order. At the end there are none."""
    prize: Callable[[State], Text]
    """Names what a won board has given."""
    way_on: Text
    """Names the button that leads from a win to the next board."""
    cover: Callable[[str | None, Collected], Markup]
    """Draws the game's tile at home, given the next board if there is one."""
    shelf: Any
    """This `Page` shows all that is collected. Pages import games, so its type is not named."""

    def next_after(self, board: str | None, collected: Collected) -> str | None:
        """Gives the first open board that follows one, and starts again if none does."""
        order, on_offer = list(self.levels), self.open_boards(collected)
        later = order[order.index(board) + 1 :] if board in order else order
        return next((it for it in (*later, *order) if it in on_offer), None)

    def number_won(self, collected: Collected) -> int:
        return sum(board in collected for board in self.levels)

    def is_complete(self, level: str, collected: Collected) -> bool:
        """Tells whether the level with this key is a chapter whose boards are all won."""
        chapter = [board for board, key in self.levels.items() if key == level]
        return bool(chapter) and all(board in collected for board in chapter)
