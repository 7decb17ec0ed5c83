"""A set of clues, and the proof that exactly one solid fits them."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property

from shapeshadow.kit.errors import PuzzleError
from shapeshadow.solids.contradictions import contradiction
from shapeshadow.solids.counting import census
from shapeshadow.solids.views import Line, Solid, Views, stacks

from .solving.totals import solids_with_totals

CLASSIC_TALLEST = 3


@dataclass(frozen=True)
class Clues:
    mode: str
    """classic, fewest, totals, or custom for a drawing from the workbench."""
    views: Views
    blocks: int | None = None
    totals: Mapping[Line, int] = field(default_factory=dict, hash=False)

    @property
    def tallest(self) -> int:
        """The height that a raise wraps from."""
        return max(CLASSIC_TALLEST, *self.views.front)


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
    views = clues.views
    if reason := contradiction(views):
        raise PuzzleError(f"No solid casts this drawing. {reason}")
    if not any(views.front):
        raise PuzzleError("This drawing is empty, so there is nothing to build.")
    if clues.totals:
        solids = solids_with_totals(views, clues.totals, limit=2)
        if len(solids) != 1:
            raise PuzzleError(
                f"{'Several solids fit' if solids else 'No solid fits'} these totals."
            )
        return Puzzle(clues, solids[0])
    everyone = census(views)
    if clues.mode == "fewest":
        clues = Clues("fewest", views, min(everyone.by_blocks))
    count = everyone.count(clues.blocks)
    using = "" if clues.blocks is None else f" with {clues.blocks} blocks"
    if count == 0:
        raise PuzzleError(f"No solid casts this drawing{using}.")
    if count > 1:
        raise PuzzleError(
            f"Several solids cast this drawing{using}: {count:,}, where a board needs one."
        )
    return Puzzle(clues, everyone.nth(0, clues.blocks))
