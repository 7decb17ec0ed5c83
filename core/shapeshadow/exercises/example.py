"""A worked example gives a kind's method in three steps, each a sentence that plays on a solid."""

from typing import NamedTuple

from shapeshadow.solids.cubes import Cubes, QuarterTurn
from shapeshadow.solids.directions import Corner, Direction
from shapeshadow.solids.nets.net import Folding
from shapeshadow.solids.styles import Finish
from shapeshadow.text import Text

from .exhibits import Exhibit
from .textbook import Textbook


class Step(NamedTuple):
    words: Text
    """They must be as true on paper, where nothing moves, as on the screen."""
    model: Cubes | Folding
    figure: Exhibit | None = None
    """It stands beside the solid."""
    lit: Cubes = frozenset()
    direction: Direction | None = None
    """The solid turns face-on to this."""
    working: str = ""
    """This is a sum that reads alike in every language, such as "3 + 2 + 1 = 6".

    It stands under the figure, so a step that has one needs a figure too.
    """
    turns_made: int = 0
    is_from_behind: bool = False


class Example(NamedTuple):
    task: Text
    steps: tuple[Step, Step, Step]
    finish: Finish = "cubes"
    quarter_turns: tuple[QuarterTurn, ...] = ()
    """A loose solid tumbles through these, as far as each step says."""
    corner: Corner | None = None
    """The solid is seen from here, or else from the textbook's usual corner."""

    def corner_for(self, step: Step, book: Textbook) -> Corner:
        corner = self.corner or book.corner
        if step.is_from_behind:
            return "back-left" if corner == "front-left" else "back-right"
        return corner
