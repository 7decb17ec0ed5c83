"""A ring outlines one face, or a whole cube, which may be an empty place."""

from collections.abc import Sequence
from typing import TypeAlias

from shapeshadow.solids.draw.paint import Place, face_outlines
from shapeshadow.solids.seeing.camera import Camera
from shapeshadow.solids.seeing.faces import Face
from shapeshadow.ui.markup import Markup, el, fragment

Rings: TypeAlias = Sequence[tuple[str, Place]]
"""Each ring has a class, such as "cursor", and a place."""


def rings_on_faces(rings: Rings, camera: Camera) -> dict[Face, Markup]:
    """These are painted with their faces, so nearer cubes cover them."""
    return {
        face: fragment(_ring(face, cls, camera) for cls, place in rings if place == face)
        for _, face in rings
        if isinstance(face, Face)
    }


def rings_in_front(rings: Rings, camera: Camera) -> Markup:
    """A ring around a cube shows through all others, and one on a face shows faintly."""
    return fragment(
        _ring(place, f"{cls} faint" if isinstance(place, Face) else cls, camera)
        for cls, place in rings
    )


def _ring(place: Place, cls: str, camera: Camera) -> Markup:
    faces = (
        [place] if isinstance(place, Face) else [Face(place, it) for it in camera.directions_seen]
    )
    line = el("path", d=face_outlines(faces, camera))
    return el("g.ring", line, line, cls=cls)
