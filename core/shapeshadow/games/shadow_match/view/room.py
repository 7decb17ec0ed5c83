"""Stands the build in a lit room, whose walls and floor show the clues."""

from functools import lru_cache
from itertools import product

from shapeshadow.kit.grid import Cell
from shapeshadow.solids.cubes import Cubes, cubes_of
from shapeshadow.solids.directions import View
from shapeshadow.solids.figures import figure_of
from shapeshadow.solids.seeing.faces import Face
from shapeshadow.solids.stacks import Stacks, height_at
from shapeshadow.solids.views import Line, lines_through
from shapeshadow.solids.words import heights_in_words
from shapeshadow.text import Message
from shapeshadow.turntable import Caption, Pose, Room, Shadow, Turntable

from ..controls import DIRECTIONS
from ..puzzle import Clues
from .plan import PlanView


def in_room(plan: PlanView, pose: Pose) -> Turntable:
    """Shows in 3D all that a plan shows."""
    levels = plan.clues.tallest
    solid, hint, size = plan.answer or plan.solid, plan.hint, plan.clues.views.size
    hinted = hint.cell if hint and not hint.is_veiled else None
    spoken_of = {plan.just_changed, *(hint.stacks if hint else ())}
    cubes, lit_lines = cubes_of(solid), hint.lines if hint else ()
    front, side = (_wall(view, plan.clues, solid, levels, lit_lines) for view in ("front", "side"))

    def top_of(cell: Cell | None) -> Face | None:
        if cell is None or not size.holds(cell):
            return None
        return Face((*cell, height_at(solid, cell) - 1), "top")

    return Turntable(
        cubes,
        (*size, levels),
        pose,
        Message("The solid in 3D: {heights}", heights=heights_in_words(solid)),
        cursor=top_of(plan.cursor),
        hinted=top_of(hinted),
        lit=frozenset(cube for cube in cubes if cube[:2] in spoken_of),
        directions=DIRECTIONS,
        room=Room(front, side, _floor(plan, cubes)),
    )


@lru_cache(maxsize=4)
def _wall(
    view: View, clues: Clues, solid: Stacks, levels: int, lit_lines: tuple[Line, ...]
) -> Shadow:
    lines = [line for line in clues.views.bars if line.view == view]
    lit = [line.number for line in lines if line in lit_lines]
    return Shadow(
        wanted=figure_of(clues.views, view, "left", levels).filled,
        lit=frozenset(product(range(levels), lit)),
        captions=tuple(
            ((-1, line.number), _total(clues, solid, line)) for line in lines if clues.totals
        ),
    )


def _total(clues: Clues, solid: Stacks, line: Line) -> Caption:
    wanted, built = clues.totals[line], sum(line.heights(solid))
    return Caption(str(wanted), "✓" if built == wanted else "✗" if built > wanted else "")


def _floor(plan: PlanView, cubes: Cubes) -> Shadow:
    """An empty square shows its pencil marks."""
    written = {cell: "".join(map(str, heights)) for cell, heights in plan.notes.items()}
    empty = (cell for cell in written if (*cell, 0) not in cubes)
    lit_lines = frozenset(plan.hint.lines if plan.hint and plan.hint.is_veiled else ())
    cells = plan.clues.views.size.cells() if lit_lines else ()
    return Shadow(
        wanted=plan.clues.views.top,
        lit=frozenset(cell for cell in cells if lit_lines.intersection(lines_through(cell))),
        captions=tuple((cell, Caption(written[cell])) for cell in empty),
    )
