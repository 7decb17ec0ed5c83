"""These public functions describe one solid, or draw it."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from shapeshadow.kit.errors import PuzzleError
from shapeshadow.solids import facts
from shapeshadow.solids.cubes import STEPS, Box, Cubes, cubes_of
from shapeshadow.solids.draw.cube_views import named_views
from shapeshadow.solids.draw.picture import picture_from
from shapeshadow.solids.figures import Figure
from shapeshadow.solids.reading.given_numbers import Rows
from shapeshadow.solids.reading.layers import read_layers
from shapeshadow.solids.reading.stack_views import read_side, read_solid
from shapeshadow.solids.six_views import view_from
from shapeshadow.solids.stacks import size_of
from shapeshadow.solids.styles import LINES, PICTURES, usual_corner
from shapeshadow.text import Message
from shapeshadow.ui.ink import as_file, in_a_row

from .arguments import find_choice, find_layout


@dataclass(frozen=True, kw_only=True)
class Description:
    """Holds a solid's views, and the facts of its cubes and its surface."""

    front: tuple[int, ...] | None
    side: tuple[int, ...] | None
    """These two are heights. A view with a gap under a square has none, so see `figures`."""
    top: tuple[tuple[int, ...], ...]
    blocks: int
    pieces: int
    surface: int
    surface_without_base: int
    painted: tuple[int, ...]
    """These count the cubes with 0 to 6 painted faces."""
    painted_without_base: tuple[int, ...]
    figures: dict[str, tuple[str, ...]] = field(default_factory=dict, compare=False)
    """The view from each of the six directions, as rows such as "010", top row first."""


def views(
    solid: Rows | None = None,
    *,
    layers: str | Sequence[Rows] | None = None,
    side_from: str = "left",
) -> Description:
    """Describes a solid, given as rows of heights with the back row first, or as layers."""
    cubes, box = read_cubes(solid, layers)
    figures = {direction: view_from(direction, cubes, box).figure for direction in STEPS}
    return Description(
        front=_heights(figures["front"]),
        side=_heights(figures[read_side(side_from)]),
        top=tuple(tuple(map(int, row)) for row in figures["top"].spelled),
        blocks=len(cubes),
        pieces=len(facts.pieces(cubes)),
        surface=facts.surface(cubes, with_base=True),
        surface_without_base=facts.surface(cubes, with_base=False),
        painted=facts.painted(cubes, with_base=True),
        painted_without_base=facts.painted(cubes, with_base=False),
        figures={direction: figure.spelled for direction, figure in figures.items()},
    )


def views_svg(
    solid: Rows | None = None,
    *,
    layers: str | Sequence[Rows] | None = None,
    layout: str | None = None,
    side_from: str | None = None,
    lines: str = "grid",
    picture: str | None = None,
) -> str:
    """Draws a solid's three views as a textbook would, and gives the text of an SVG file.

    `lines` is "grid", "outline" or "hidden". An "oblique" or "isometric" `picture` adds the solid.
    """
    cubes, box = read_cubes(solid, layers)
    views_layout = find_layout(layout, side_from)
    places = views_layout.places_of_three
    drawing = named_views(cubes, box, places, find_choice("lines", lines, LINES))
    if picture is not None:
        kind = find_choice("picture", picture, PICTURES)
        corner = usual_corner(kind, views_layout.side_from)
        drawing = in_a_row(picture_from(corner, cubes, box, kind), drawing)
    return as_file(drawing)


def read_cubes(solid: Rows | None, layers: str | Sequence[Rows] | None) -> tuple[Cubes, Box]:
    if solid is None and layers is not None:
        return read_layers(layers)
    if solid is None or layers is not None:
        raise PuzzleError(Message("Give the solid either as heights or as layers."))
    stacks = read_solid(solid)
    return cubes_of(stacks), (*size_of(stacks), max(map(max, stacks)))


def _heights(figure: Figure) -> tuple[int, ...] | None:
    return None if figure.overhangs else figure.bars
