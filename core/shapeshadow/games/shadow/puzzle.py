"""A set of clues, and the proof that exactly one solid fits them."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property

from ...kit.errors import PuzzleError
from .drawing import Drawing, Line, Solid, stacks
from .solving.census import census
from .solving.contradictions import contradiction
from .solving.totals import solids_with_totals

CLASSIC_TALLEST = 3


@dataclass(frozen=True)
class Clues:
    mode: str
    """classic, fewest, totals, or custom for a drawing from the workbench."""
    drawing: Drawing
    blocks: int | None = None
    totals: Mapping[Line, int] = field(default_factory=dict, hash=False)

    @property
    def tallest(self) -> int:
        """The height that a raise wraps from."""
        return max(CLASSIC_TALLEST, *self.drawing.front)


@dataclass(frozen=True)
class Puzzle:
    clues: Clues
    answer: Solid

    @cached_property
    def par(self) -> int:
        wrap = self.clues.tallest + 1
        return sum(min(height, wrap - height) for height in stacks(self.answer).values())


def prove(clues: Clues) -> Puzzle:
    """Find the one answer with an exact solver, or say why there is not exactly one."""
    drawing = clues.drawing
    if reason := contradiction(drawing):
        raise PuzzleError(f"No solid casts this drawing. {reason}")
    if not any(drawing.front):
        raise PuzzleError("This drawing is empty, so there is nothing to build.")
    if clues.totals:
        solids = solids_with_totals(drawing, clues.totals, limit=2)
        if len(solids) != 1:
            raise PuzzleError(
                f"{'Several solids fit' if solids else 'No solid fits'} these totals."
            )
        return Puzzle(clues, solids[0])
    everyone = census(drawing)
    if clues.mode == "fewest":
        clues = Clues("fewest", drawing, min(everyone.by_blocks))
    count = everyone.count(clues.blocks)
    using = "" if clues.blocks is None else f" with {clues.blocks} blocks"
    if count == 0:
        raise PuzzleError(f"No solid casts this drawing{using}.")
    if count > 1:
        raise PuzzleError(
            f"Several solids cast this drawing{using}: {count:,}, where a board needs one."
        )
    return Puzzle(clues, everyone.nth(0, clues.blocks))
