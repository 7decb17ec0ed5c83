"""Lets new cubes fall into place, and others fall away. The style sheet moves their faces."""

from collections.abc import Mapping

from shapeshadow.solids.cubes import STEPS, Cubes
from shapeshadow.solids.draw.paint import Place, paint_cubes
from shapeshadow.solids.draw.stencil import Colour
from shapeshadow.solids.seeing.camera import Camera
from shapeshadow.ui.markup import Markup, el

_PLAIN = Colour("", "#ffffff")


def falling(dropped: Cubes, colours: Mapping[Place, Colour], total: int) -> dict[Place, Colour]:
    """Two classes take turns, as an animation starts again only when its class changes."""
    cls = "falls-odd" if total % 2 else "falls-even"
    own = {cube: colours.get(cube, _PLAIN) for cube in dropped}
    return {cube: colour._replace(cls=f"{colour.cls} {cls}") for cube, colour in own.items()}


def paint_landing(dropped: Cubes, cubes: Cubes, camera: Camera) -> Markup | None:
    """Paints the cubes that the new ones touch, whose hidden faces show during the fall."""
    around = {
        (row + down, column + across, level + up)
        for row, column, level in dropped
        for down, across, up in STEPS.values()
    }
    touched = (cubes - dropped) & around
    return paint_cubes(touched, camera, cls="landing") if touched else None


def paint_leaving(fallen: Cubes, total: int, camera: Camera) -> Markup | None:
    """Its ID changes with the total, so each fall is a new element with an animation of its own."""
    return el("g.leaving", paint_cubes(fallen, camera), id=f"left-{total}") if fallen else None
