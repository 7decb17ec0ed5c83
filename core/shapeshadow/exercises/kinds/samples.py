"""Draws the small pictures by which kinds are known. They have no words, and suit any layout."""

from shapeshadow.kit.grid import Size
from shapeshadow.solids.cubes import Cubes, cubes_of
from shapeshadow.solids.directions import Direction
from shapeshadow.solids.draw.paint import paint_block
from shapeshadow.solids.draw.picture import camera_at, framed, picture
from shapeshadow.solids.draw.textbook import flat
from shapeshadow.solids.paints import Paint
from shapeshadow.solids.six_views import figure_from
from shapeshadow.solids.stacks import Stacks
from shapeshadow.ui.ink import Diagram, write_in
from shapeshadow.ui.markup import el, fragment

STEPPED = cubes_of(((1, 3, 1), (2, 1, 0)))
"""The kinds on views share this solid, so that their examples build on each other."""
OVERHUNG = STEPPED | {(0, 2, 2)}
"""They show this one instead beside a question that has an overhang."""

_CAMERA = camera_at("front-right", "steep")


def small_picture(cubes: Cubes, lit: Cubes = frozenset(), paint: Paint | None = None) -> Diagram:
    painting = dict.fromkeys(cubes, paint) if paint else {}
    return picture(cubes, Size(0, 0), _CAMERA, "loose", lit, painting)


def small_block(cubes: Cubes) -> Diagram:
    return framed(cubes, _CAMERA, paint_block(cubes, _CAMERA, has_dots=False), [])


def small_view(cubes: Cubes, direction: Direction) -> Diagram:
    return flat(figure_from(direction, cubes))


def small_plan(stacks: Stacks) -> Diagram:
    top = small_view(cubes_of(stacks), "top")
    cells = Size(len(stacks), len(stacks[0])).cells()
    heights = el("g.numerals", (write_in(it, stacks[it[0]][it[1]]) for it in cells))
    return top._replace(content=fragment(top.content, heights))
