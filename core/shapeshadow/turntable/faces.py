"""Draws the faces of a solid on the turntable, where they can be pressed, lit and marked."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import groupby, product
from typing import NamedTuple

from shapeshadow.solids.cubes import Cube, Cubes
from shapeshadow.solids.draw.paint import face_outlines, runs
from shapeshadow.solids.seeing.camera import Camera, Spot
from shapeshadow.solids.seeing.faces import CORNERS, Face, visible_faces
from shapeshadow.ui.markup import Child, Markup, el, fragment

_HATCHES = (0.4, 0.8)
"""Hatching crosses a face's sides at these shares of their length, from two opposite corners."""


class Ring(NamedTuple):
    """A ring outlines one face, or a whole cube, which may be an empty place."""

    place: Face | Cube
    cls: str


def draw_faces(
    cubes: Cubes, camera: Camera, lit: Cubes, hatched: Cubes, rings: list[Ring], is_pressable: bool
) -> Markup:
    """Nearer cubes cover a ring on a face, but it still shows faintly through them."""

    has_rings_on_faces = any(isinstance(ring.place, Face) for ring in rings)

    def tone(face: Face) -> str:
        return " hatched" if face.cube in hatched else " lit" if face.cube in lit else ""

    def path(faces: Sequence[Face], **attributes: str | bool) -> Markup:
        cls = f"{faces[0].direction}-face{tone(faces[0])}"
        return el("path", cls=cls, d=face_outlines(faces, camera), **attributes)

    def to_press(face: Face) -> Markup:
        cube = ",".join(map(str, face.cube))
        names = {"data_cube": cube, "data_face": face.direction}
        return path([face], **names, data_press=True, data_secondary=True)

    def draw_run(run: tuple[Face, ...]) -> Child:
        # Faces share a path where they can, which makes a drag several times quicker.
        if not (is_pressable or lit or hatched or has_rings_on_faces):
            return path(run)
        alike = (list(faces) for _, faces in groupby(sorted(run, key=tone), tone))
        paths = map(to_press, run) if is_pressable else map(path, alike)
        lines = "".join(_hatching(face, camera) for face in run if face.cube in hatched)
        hatching = el("path.hatching", d=lines) if lines else None
        return el("g", paths, hatching, rings_on({face[:2] for face in run}) if rings else None)

    def rings_on(faces: set[tuple[Cube, str]]) -> Child:
        return (_draw_ring(ring, camera) for ring in rings if ring.place[:2] in faces)

    floor = {(it.cube, "top") for it, _ in rings if isinstance(it, Face) and it.cube[2] < 0}
    return fragment(
        rings_on(floor),
        el("g.cubes", map(draw_run, runs(visible_faces(cubes, camera)))),
        (_draw_ring(ring, camera, is_faint=isinstance(ring.place, Face)) for ring in rings),
    )


def _draw_ring(ring: Ring, camera: Camera, is_faint: bool = False) -> Markup:
    if isinstance(ring.place, Face):
        faces = [ring.place]
    else:
        faces = [Face(ring.place, direction) for direction in camera.directions_seen]
    line = el("path", d=face_outlines(faces, camera))
    return el("g.ring", line, line, cls=f"{ring.cls} faint" if is_faint else ring.cls)


def hatching_in(corners: list[Spot]) -> str:
    """Writes the hatching of a parallelogram, as a path that carries on from the spot (0, 0)."""
    path, (x, y) = "", (0.0, 0.0)
    for (x0, y0), share in product(corners[::2], _HATCHES):
        for pen, (x1, y1) in zip("ml", corners[1::2], strict=True):
            to_x, to_y = x0 + (x1 - x0) * share, y0 + (y1 - y0) * share
            path += f"{pen}{to_x - x:z.1f} {to_y - y:z.1f}"
            x, y = to_x, to_y
    return path


def _hatching(face: Face, camera: Camera) -> str:
    x, y = camera.project(face.cube)
    return f"M{x:.1f} {y:.1f}{_hatching_of(face.direction, camera)}"


@lru_cache(maxsize=3)
def _hatching_of(direction: str, camera: Camera) -> str:
    return hatching_in([camera.project(corner) for corner in CORNERS[direction]])
