"""This public function solves one exercise."""

from dataclasses import dataclass, field

from shapeshadow.games.shadow_match.ids import board_asking
from shapeshadow.kit.errors import PuzzleError
from shapeshadow.solids.directions import Side
from shapeshadow.solids.figures import Figure, spell_layers
from shapeshadow.solids.free.answer import Misfit, solve_free
from shapeshadow.solids.free.views import FreeViews
from shapeshadow.solids.reading.free_views import read_free_views
from shapeshadow.solids.reading.given_numbers import Numbers, Rows
from shapeshadow.solids.reading.stack_views import GapClueError, read_question, read_side
from shapeshadow.solids.solving.conditions import Conditions
from shapeshadow.solids.solving.missing_view import bounds
from shapeshadow.solids.stacks import Stacks, block_count

from .arguments import check_types

_TRY_FREE = "To let cubes overhang or float, add --free, or free=True in Python."


@dataclass(frozen=True, kw_only=True)
class Solution:
    """Holds the answer to a three-view exercise. A build is rows of heights, back row first."""

    solids: int | None
    """Solids of free cubes are not counted, so this is then `None`, or 0 if none fits."""
    fewest: int | None = None
    most: int | None = None
    fewest_build: Stacks | None = None
    most_build: Stacks | None = None
    board: str | None = None
    """If exactly one solid fits, this is the ID of a Shadow Match board that asks for it."""
    reason: str | None = None
    """If no solid fits, this says which clues contradict each other."""
    fewest_joined: int | None = field(default=None, compare=False)
    fewest_apart: int | None = field(default=None, compare=False)
    """These two are the fewest blocks under the other rule on joining, where that differs."""
    missing_view: tuple[str, ...] | None = field(default=None, compare=False)
    """In these rows, the view must have each `#`, may have each `?`, and lacks each `.`."""
    fewest_layers: tuple[str, ...] | None = None
    most_layers: tuple[str, ...] | None = None
    """For free cubes, these two take the place of the builds. Each is layers, bottom first."""
    fewest_between: tuple[int, int] | None = None
    """If the fewest free cubes are not known, they are in this range. The example has the top."""


def solve(
    front: Numbers | Rows | None = None,
    side: Numbers | Rows | None = None,
    top: Rows | None = None,
    *,
    blocks: int | str | None = None,
    side_from: str = "left",
    joined: bool = False,
    free: bool = False,
) -> Solution:
    """Solves two or three views. Raises `PuzzleError` for malformed clues.

    If `free` is true, cubes may overhang or float, and each view is rows of 0 and 1 as it is drawn.
    """
    check_types(bool, joined=joined, free=free)
    if free:
        if blocks is not None:
            raise PuzzleError("Free cubes take no count of blocks. Leave one of the two out.")
        return _with_free_cubes(read_free_views(front, side, top, side_from), joined)
    try:
        question = read_question(front, side, top, blocks, side_from, joined)
    except GapClueError as error:
        raise PuzzleError(f"{error} {_TRY_FREE}") from None
    return _with_stacks(question, read_side(side_from))


def _with_stacks(question: Conditions, side_from: Side) -> Solution:
    if clash := question.contradiction():
        return Solution(solids=0, reason=str(clash))
    smallest, largest = question.solid(0), question.solid(question.solids - 1)
    missing, other_minimum = bounds(question, side_from), question.other_minimum()
    return Solution(
        solids=question.solids,
        fewest=block_count(smallest),
        most=block_count(largest),
        fewest_build=smallest,
        most_build=largest,
        board=board_asking(question),
        fewest_joined=None if question.joined else other_minimum,
        fewest_apart=other_minimum if question.joined else None,
        missing_view=_sketch(*missing) if missing else None,
    )


def _with_free_cubes(views: FreeViews, joined: bool) -> Solution:
    answer = solve_free(views, joined)
    if isinstance(answer, Misfit):
        return Solution(solids=0, reason=str(answer.reason))
    return Solution(
        solids=None,
        fewest=answer.fewest,
        most=len(answer.largest),
        fewest_layers=spell_layers(answer.smallest, views.box),
        most_layers=spell_layers(answer.largest, views.box),
        fewest_between=(answer.at_least, len(answer.smallest)) if answer.fewest is None else None,
    )


def _sketch(always: Figure, at_most: Figure) -> tuple[str, ...]:
    marks = dict.fromkeys(at_most.filled, "?") | dict.fromkeys(always.filled, "#")
    rows, columns = at_most.size
    return tuple("".join(marks.get((r, c), ".") for c in range(columns)) for r in range(rows))
