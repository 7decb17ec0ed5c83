"""The one drawer of solids. It writes faces as SVG, in greys that a style sheet may recolour."""

from collections.abc import Iterable
from functools import lru_cache
from itertools import groupby, pairwise, product
from operator import attrgetter
from typing import NamedTuple, TypeAlias

from shapeshadow.kit.grid import Size
from shapeshadow.ui.ink import BLACK, fill
from shapeshadow.ui.markup import Attribute, Child, Markup, el, fragment

from ..cubes import Cubes
from ..seeing.camera import Camera, Point, Spot
from ..seeing.edges import Segment, edges_around
from ..seeing.faces import CORNERS, Face, ground_faces, visible_faces

SCALE = 123
"""The length of a cube's edge in a picture from a corner. The widths of lines suit it."""

_SHADES = {
    "front": "#c8c8c8",
    "back": "#c8c8c8",
    "left": "#8c8c8c",
    "right": "#8c8c8c",
    "top": "#fff",
    "bottom": "#606060",
}

_Run: TypeAlias = tuple[Face, ...]
"""Faces that can share a path, because they have one shade and do not overlap."""


class Frame(NamedTuple):
    left: float
    top: float
    width: float
    height: float


def paint_cubes(cubes: Cubes, camera: Camera, cls: str = "") -> Markup:
    found = runs(visible_faces(cubes, camera))
    return _group((_path(run[0].direction, face_outlines(run, camera)) for run in found), cls)


def paint_lit_cubes(cubes: Cubes, lit: Cubes, camera: Camera) -> Markup:
    """The lit cubes shine through the others."""
    return fragment(paint_cubes(cubes, camera, "dimmed"), paint_cubes(lit, camera, "lit"))


def paint_block(cubes: Cubes, camera: Camera) -> Markup:
    """Draws the solid in one piece, with no cube lines. Dots mark its units, as on dot paper."""

    def paint_run(run: _Run) -> Markup:
        direction = run[0].direction
        edges = (edge for face in run for edge in edges_around(face, cubes))
        corners = {
            (row + r, column + c, level + z)
            for (row, column, level), _, _ in run
            for r, c, z in CORNERS[direction]
        }
        dots = "".join(f"M{x:z.1f} {y:z.1f}h0" for x, y in map(camera.project, sorted(corners)))
        outlines = face_outlines(run, camera)
        return fragment(
            # A face is outlined in its own shade, or a hairline would show where two meet.
            _path(direction, outlines, stroke=_SHADES[direction], stroke_width=2),
            el("path.edges", d=segment_lines(edges, camera), stroke_width=5),
            el("path.unit-dots", d=dots, stroke_width=10),
        )

    painted = el("g", map(paint_run, runs(visible_faces(cubes, camera))), stroke_linecap="round")
    return _group(painted, "block")


@lru_cache(maxsize=2)
def paint_ground(ground: Size, camera: Camera) -> Markup | None:
    """Draws the squares that a solid stands on, unless the camera is level with them or below."""
    if "top" not in camera.directions_seen:
        return None
    squares = face_outlines(ground_faces(ground), camera)
    return fill(squares, "none", cls="ground", stroke="#888", stroke_width=2)


def face_outlines(faces: Iterable[Face], camera: Camera) -> str:
    """Writes faces as path data. Those of one direction differ only in where they start."""
    shapes, parts = _face_shapes(camera), []
    for cube, direction, _ in faces:
        (x, y), ((right, down), sides) = camera.project(cube), shapes[direction]
        parts.append(f"M{x + right:z.1f} {y + down:z.1f}{sides}")
    return "".join(parts)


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


@lru_cache(maxsize=8)
def _face_shapes(camera: Camera) -> dict[str, tuple[Spot, str]]:
    """Gives each face's first corner from its cube's own spot, and the path on from there."""
    project, shapes = camera._replace(origin=(0, 0)).project, {}
    for direction, corners in CORNERS.items():
        spots = list(map(project, corners))
        sides = (f"{x - x0:z.1f} {y - y0:z.1f}" for (x0, y0), (x, y) in pairwise(spots))
        shapes[direction] = spots[0], f"l{' '.join(sides)}z".replace(".0", "")
    return shapes


def runs(faces: list[Face]) -> list[_Run]:
    return [tuple(run) for _, run in groupby(faces, key=attrgetter("nearness", "direction"))]


def _path(direction: str, outlines: str, **attributes: Attribute) -> Markup:
    return el("path", cls=f"{direction}-face", d=outlines, fill=_SHADES[direction], **attributes)


def _group(paths: Child, cls: str) -> Markup:
    return el("g.cubes", paths, cls=cls, stroke=BLACK, stroke_width=4, stroke_linejoin="round")
