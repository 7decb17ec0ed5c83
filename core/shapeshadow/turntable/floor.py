"""Draws what a solid stands on: a slab, its squares, and the arrow at its front."""

from functools import lru_cache

from shapeshadow.kit.grid import Size
from shapeshadow.solids.directions import Direction
from shapeshadow.solids.draw.paint import polygon_outline
from shapeshadow.solids.seeing.camera import Camera, Point
from shapeshadow.solids.seeing.faces import CORNERS
from shapeshadow.ui.ink import UNIT, laid_flat
from shapeshadow.ui.markup import Child, Markup, el, fragment
from shapeshadow.ui.paths import fill_path

THICKNESS = 0.16
RIM = 0.22
"""The slab reaches at least this far beyond the squares."""
ARROW_LENGTH = 0.95


def on_floor(camera: Camera, *content: Child) -> Markup:
    """Lays a drawing on the floor. Turning then changes one attribute, and not the drawing."""
    return laid_flat(camera.origin, camera.column, camera.row, content)


def slab(low: Point, high: Point, camera: Camera) -> Markup:
    """Draws the sides of the slab that the camera sees."""

    def side(direction: Direction) -> Markup:
        corners = (
            (high[0] if row else low[0], high[1] if column else low[1], (level - 1) * THICKNESS)
            for row, column, level in CORNERS[direction]
        )
        return el("path", cls=f"slab-{direction}", d=polygon_outline(corners, camera))

    return el("g.slab", map(side, camera.directions_seen))


@lru_cache(maxsize=4)
def floor_squares(ground: Size, is_pressable: bool) -> Markup:
    if not is_pressable:
        return el("path.floor-square", d=fill_path(list(ground.cells()), UNIT))
    return fragment(
        el(
            "path.floor-square",
            d=fill_path([(row, column)], UNIT),
            data_ground=f"{row},{column}",
            data_press=True,
            data_secondary=True,
        )
        for row, column in ground.cells()
    )


@lru_cache(maxsize=4)
def front_arrow(ground: Size) -> Markup:
    x, y = ground.columns * UNIT / 2, (ground.rows + RIM + 0.1) * UNIT
    return el("path.front-arrow", d=f"M{x:.0f} {y:.0f}l26 34h-16v26h-20v-26h-16z")


def arrow_tail(ground: Size) -> Point:
    return ground.rows + ARROW_LENGTH, ground.columns / 2, 0
