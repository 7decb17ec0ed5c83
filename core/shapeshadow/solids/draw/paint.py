"""The one painter of solids. It paints cubes, or any flat polygons, from far to near as SVG.

Any face may have a `Colour`, and a *mark*, which is a drawing in a square of side `UNIT`.
"""

from collections.abc import Callable, Iterable, Mapping
from functools import lru_cache, reduce
from itertools import product
from typing import NamedTuple, TypeAlias

from shapeshadow.kit.grid import Size
from shapeshadow.ui.ink import BLACK, fill, with_hole
from shapeshadow.ui.lasting import lasting
from shapeshadow.ui.markup import Child, Markup, el, fragment

from ..cubes import Cube, Cubes
from ..directions import Direction
from ..seeing.camera import Camera, Point, Spot
from ..seeing.edges import Segment, edges_around
from ..seeing.faces import CORNERS, Face, Run, visible_runs, visible_slices
from ..seeing.polygons import Name, Polygon, far_to_near, turned_to
from .numerals import Numeral, write_numerals
from .stencil import Colour, face_stencil, stencil_of

SCALE = 123
"""The length of a cube's edge in a picture from a corner. The widths of lines suit it."""

Place: TypeAlias = Cube | Face
"""A cube stands for all its faces, apart from any that is named itself."""
Look: TypeAlias = tuple[Colour | None, Numeral | None]
_Looks: TypeAlias = tuple[tuple[Cube, Look], ...]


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
    look_of: Callable[[Cube, Direction], Look] | None = None,
    is_pressable: bool = False,
    cls: str = "",
) -> Markup:
    """A mark stands upright in the view from its face's direction.

    An overlay is drawn as it is given, after its face and before any that is nearer.
    `look_of` is asked only about the faces that show, and takes the place of `colours`.
    """

    has_faces = Face in set(map(type, colours))

    def plain_look(cube: Cube, direction: Direction) -> Look:
        return (has_faces and colours.get(Face(cube, direction))) or colours.get(cube), None

    look = look_of or (plain_look if colours else lambda _cube, _direction: (None, None))

    def paint_run(run: Run) -> Markup:
        direction, stencil = run.direction, face_stencil(run.direction, camera)
        if not (colours or marks or overlays or look_of or is_pressable):
            return stencil.paint(map(camera.project, run.cubes))
        looks = tuple([(cube, look(cube, direction)) for cube in run.cubes])
        painted = (_paint_to_press if is_pressable else _paint_together)(looks, direction, camera)
        if not (marks or overlays):
            return painted
        faces = [Face(cube, direction) for cube in run.cubes]
        on_top = [
            *(
                stencil.mark(camera.project(face.cube), mark)
                for face in faces
                if (mark := marks.get(face, marks.get(face.cube)))
            ),
            *(overlays[face] for face in faces if face in overlays),
        ]
        # The page passes over each group that is unchanged, and a run is always one group.
        is_grouped = on_top if is_pressable else marks
        return el("g", painted, on_top) if is_grouped else fragment(painted, on_top)

    is_only_coloured = colours and not (marks or overlays or is_pressable)
    runs = (visible_slices if is_only_coloured else visible_runs)(cubes, camera)
    return _group(map(paint_run, runs), cls)


def paint_polygons(
    polygons: Mapping[Name, Polygon],
    camera: Camera,
    *,
    colours: Mapping[Name, Colour] = {},
    marks: Mapping[Name, Markup] = {},
) -> Markup:
    """Only an outer side has its colour and its mark, whose top runs along the first edge."""
    eye = camera.towards_eye

    def paint_one(name: Name) -> Markup:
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


def paint_block(cubes: Cubes, camera: Camera, has_dots: bool = True) -> Markup:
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
            stencil.paint(
                map(camera.project, run.cubes),
                stroke=stencil.fill(),
                stroke_width=2 if has_dots else 4,
            ),
            el("path.edges", d=segment_lines(edges, camera), stroke_width=5),
            el("path.unit-dots", d=dots, stroke_width=10) if has_dots else None,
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


def _paint_together(looks: _Looks, direction: Direction, camera: Camera) -> Markup:
    """Faces of one colour share a path, which makes a drag several times quicker."""
    alike: dict[Colour | None, list[Spot]] = {}
    for cube, (colour, _) in looks:
        alike.setdefault(colour, []).append(camera.project(cube))
    paths = map(face_stencil(direction, camera).paint, alike.values(), alike)
    return fragment(*paths, _numerals_in(looks, direction, camera))


# A tap changes few faces, so the others are remembered, alone and by the run.
@lru_cache(maxsize=256)
def _paint_to_press(looks: _Looks, direction: Direction, camera: Camera) -> Markup:
    paths = [_face_to_press(cube, direction, colour, camera) for cube, (colour, _) in looks]
    return lasting(el("g", paths, _numerals_in(looks, direction, camera)))


@lru_cache(maxsize=1024)
def _face_to_press(
    cube: Cube, direction: Direction, colour: Colour | None, camera: Camera
) -> Markup:
    return face_stencil(direction, camera).paint(
        [camera.project(cube)],
        colour,
        data_cube=",".join(map(str, cube)),
        data_face=direction,
        data_press=True,
        data_secondary=True,
    )


def _numerals_in(looks: _Looks, direction: Direction, camera: Camera) -> Markup | None:
    numerals = tuple([(cube, numeral) for cube, (_, numeral) in looks if numeral])
    return write_numerals(numerals, direction, camera) if numerals else None


def _group(paths: Child, cls: str = "") -> Markup:
    return el("g.cubes", paths, cls=cls, stroke=BLACK, stroke_width=4, stroke_linejoin="round")
