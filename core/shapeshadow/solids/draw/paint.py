"""The one painter of solids. It paints cubes, or any flat polygons, from far to near as SVG.

Any face may have a `Colour`, and a *mark*, which is a drawing in a square of side `UNIT`.
"""

from collections.abc import Callable, Iterable, Mapping
from functools import lru_cache, reduce
from itertools import product
from typing import NamedTuple, TypeAlias

from shapeshadow.kit.grid import Size
from shapeshadow.ui.ink import BLACK, fill, with_hole
from shapeshadow.ui.markup import Child, Markup, el, fragment

from ..cubes import Cube, Cubes
from ..seeing.camera import Camera, Point, Spot
from ..seeing.edges import Segment, edges_around
from ..seeing.faces import CORNERS, Face, Run, visible_runs
from ..seeing.polygons import Polygon, far_to_near, turned_to
from .numerals import Numeral, write_numerals
from .stencil import Colour, face_stencil, stencil_of

SCALE = 123
"""The length of a cube's edge in a picture from a corner. The widths of lines suit it."""

Place: TypeAlias = Cube | Face
"""A cube stands for all its faces, apart from any that is named itself."""


class Frame(NamedTuple):
    left: float
    top: float
    width: float
    height: float


def paint_cubes(
    cubes: Cubes,
    camera: Camera,
    *,
    colours: Mapping[Place, Colour] = {},
    marks: Mapping[Place, Markup] = {},
    overlays: Mapping[Face, Markup] = {},
    numeral_on: Callable[[Face], Numeral | None] | None = None,
    is_pressable: bool = False,
    cls: str = "",
) -> Markup:
    """A mark stands upright in the view from its face's direction.

    An overlay is drawn as it is given, after its face and before any that is nearer.
    """

    def paint_run(run: Run) -> Markup:
        stencil = face_stencil(run.direction, camera)
        if not (colours or marks or overlays or numeral_on or is_pressable):
            return stencil.paint(map(camera.project, run.cubes))
        paths, drawn, written, overlaid = [], [], [], []
        alike: dict[Colour | None, list[Spot]] = {}
        for cube in run.cubes:
            face, spot = Face(cube, run.direction), camera.project(cube)
            colour = colours.get(face) or colours.get(cube)
            if is_pressable:
                paths.append(_paint_to_press(face, colour, camera))
            else:  # Faces share a path where they can, which makes a drag several times quicker.
                alike.setdefault(colour, []).append(spot)
            if mark := marks.get(face, marks.get(cube)):
                drawn.append(stencil.mark(spot, mark))
            if numeral_on and (numeral := numeral_on(face)):
                written.append((spot, numeral))
            if face in overlays:
                overlaid.append(overlays[face])
        numerals = write_numerals(written, run.direction, camera) if written else None
        return el("g", paths, map(stencil.paint, alike.values(), alike), drawn, numerals, overlaid)

    return _group(map(paint_run, visible_runs(cubes, camera)), cls)


def paint_polygons(
    polygons: Mapping[str, Polygon],
    camera: Camera,
    *,
    colours: Mapping[str, Colour] = {},
    marks: Mapping[str, Markup] = {},
) -> Markup:
    """Only an outer side has its colour and its mark, whose top runs along the first edge."""
    eye = camera.towards_eye

    def paint_one(name: str) -> Markup:
        seen = turned_to(eye, polygons[name])
        stencil, spot = stencil_of(seen, camera), camera.origin
        if seen != polygons[name]:
            return stencil.paint([spot])
        mark = stencil.mark(spot, marks[name]) if name in marks else None
        return fragment(stencil.paint([spot], colours.get(name)), mark)

    return _group(
        reduce(with_hole, (polygon_outline(part, camera) for part in in_front), paint_one(name))
        for name, in_front in far_to_near(polygons, eye)
    )


def paint_block(cubes: Cubes, camera: Camera) -> Markup:
    """Draws the solid in one piece, with no cube lines. Dots mark its units, as on dot paper."""

    def paint_run(run: Run) -> Markup:
        stencil = face_stencil(run.direction, camera)
        edges = (edge for it in run.cubes for edge in edges_around(Face(it, run.direction), cubes))
        corners = {
            (row + r, column + c, level + z)
            for row, column, level in run.cubes
            for r, c, z in CORNERS[run.direction]
        }
        dots = "".join(f"M{x:z.1f} {y:z.1f}h0" for x, y in map(camera.project, sorted(corners)))
        return fragment(
            # A face is outlined in its own shade, or a hairline would show where two meet.
            stencil.paint(map(camera.project, run.cubes), stroke=stencil.fill(), stroke_width=2),
            el("path.edges", d=segment_lines(edges, camera), stroke_width=5),
            el("path.unit-dots", d=dots, stroke_width=10),
        )

    painted = el("g", map(paint_run, visible_runs(cubes, camera)), stroke_linecap="round")
    return _group(painted, "block")


@lru_cache(maxsize=2)
def paint_ground(ground: Size, camera: Camera) -> Markup | None:
    """Draws the squares that a solid stands on, unless the camera is level with them or below."""
    if "top" not in camera.directions_seen:
        return None
    squares = face_outlines((Face((*cell, -1), "top") for cell in ground.cells()), camera)
    return fill(squares, "none", cls="ground", stroke="#888", stroke_width=2)


def face_outlines(faces: Iterable[Face], camera: Camera) -> str:
    return "".join(
        face_stencil(direction, camera).outlines([camera.project(cube)])
        for cube, direction in faces
    )


def polygon_outline(corners: Iterable[Point], camera: Camera) -> str:
    """Writes any flat shape as path data."""
    return "M" + "L".join(f"{x:z.1f} {y:z.1f}" for x, y in map(camera.project, corners)) + "z"


def segment_lines(segments: Iterable[Segment], camera: Camera) -> str:
    return "".join(polygon_outline(ends, camera).removesuffix("z") for ends in segments)


def box_corners(low: Point, high: Point) -> list[Point]:
    """Lists the eight corners of the box between two points."""
    return list(product((low[0], high[0]), (low[1], high[1]), (low[2], high[2])))


def frame_around(spots: Iterable[Spot]) -> Frame:
    xs, ys = zip(*spots, strict=True)
    return Frame(min(xs), min(ys), max(xs) - min(xs), max(ys) - min(ys))


# A tap changes few faces, so the others are remembered.
@lru_cache(maxsize=1024)
def _paint_to_press(face: Face, colour: Colour | None, camera: Camera) -> Markup:
    return face_stencil(face.direction, camera).paint(
        [camera.project(face.cube)],
        colour,
        data_cube=",".join(map(str, face.cube)),
        data_face=face.direction,
        data_press=True,
        data_secondary=True,
    )


def _group(paths: Child, cls: str = "") -> Markup:
    return el("g.cubes", paths, cls=cls, stroke=BLACK, stroke_width=4, stroke_linejoin="round")
