"""Draws a solid as one block, with the lengths of some of its edges."""

from dataclasses import dataclass
from math import hypot
from typing import NamedTuple

from shapeshadow.solids.cubes import Cubes, box_around
from shapeshadow.solids.directions import Corner
from shapeshadow.solids.draw.paint import box_corners, frame_around, paint_block, segment_lines
from shapeshadow.solids.draw.picture import camera_at
from shapeshadow.solids.layouts import Layout
from shapeshadow.solids.seeing.camera import Camera, Point, Spot
from shapeshadow.solids.seeing.edges import Segment
from shapeshadow.solids.styles import PictureKind
from shapeshadow.text import Label, Text
from shapeshadow.ui.ink import Diagram, placed, stroke, write
from shapeshadow.ui.markup import Markup, el, fragment

_GAP, _TICK, _CLEARANCE = 30, 11, 14
_LETTERS, _LABEL_WIDTH = 46, 124


class Length(NamedTuple):
    """A line is drawn beside the edge from `start` to `end`, with its length."""

    start: Point
    end: Point
    outwards: Point
    """The line stands off from the edge this way."""
    is_asked: bool = False
    """If true, a question mark stands for the number."""

    @property
    def label(self) -> Text:
        length = round(sum(abs(a - b) for a, b in zip(self.start, self.end, strict=True)))
        return Label("a length", "{length} cm", length="?" if self.is_asked else length)


@dataclass(frozen=True)
class Measured:
    cubes: Cubes
    kind: PictureKind
    lengths: tuple[Length, ...]
    words: Text
    guides: tuple[Segment, ...] = ()
    diagonal: int = 710
    """The block is scaled to about this size, and its labels are not."""
    corner: Corner = "front-right"
    """The lengths are placed to be seen from this corner."""

    def in_words(self, layout: Layout) -> Text:
        return self.words

    def draw(self, layout: Layout) -> Diagram:
        usual = camera_at(self.corner, self.kind)
        corners = box_corners((0, 0, 0), box_around(self.cubes))
        scale = self.diagonal / hypot(*frame_around(map(usual.project, corners))[2:])
        # Platforms differ in the last digit of a sine or a root, which could tip a later rounding.
        camera = Camera(*((round(x * scale, 3), round(y * scale, 3)) for x, y in usual))
        lines = [_dimension(length, camera) for length in self.lengths]
        bounds = (spot for _, spots in lines for spot in spots)
        frame = frame_around([*map(camera.project, corners), *bounds])
        guides = stroke(segment_lines(self.guides, camera), cls="guides", stroke_dasharray="10 10")
        block = paint_block(self.cubes, camera, has_dots=False)
        content = fragment(block, guides if self.guides else None, (it for it, _ in lines))
        return Diagram(frame.width, frame.height, placed(-frame.left, -frame.top, content))


def _dimension(length: Length, camera: Camera) -> tuple[Markup, list[Spot]]:
    """Draws a length's line and label, and gives some spots that bound them."""
    start, end, out = (complex(*camera.project(it)) for it in length[:3])
    out = _way_of(out)
    start, end = start + _GAP * out, end + _GAP * out
    back = _GAP - _TICK / 2
    strokes = (start, end), *((it - back * out, it + _TICK * out) for it in (start, end))
    path = "".join(f"M{a.real:z.1f} {a.imag:z.1f}L{b.real:z.1f} {b.imag:z.1f}" for a, b in strokes)
    # The label moves off at right angles, until its nearest corner is clear of the line.
    square = _way_of(end - start) * 1j
    square *= 1 if (square.conjugate() * out).real > 0 else -1
    half = complex(_LABEL_WIDTH, _LETTERS) / 2
    reach = abs(square.real) * half.real + abs(square.imag) * half.imag
    at = (start + end) / 2 + square * (_CLEARANCE + reach)
    x, y = round(at.real), round(at.imag)
    label = write(length.label, x, y, _LETTERS, dy="0.35em", cls="label", text_anchor="middle")
    bounds = at - half, at + half, start + _TICK * out, end + _TICK * out
    return el("g.length", stroke(path), label), [(it.real, it.imag) for it in bounds]


def _way_of(step: complex) -> complex:
    """Shortens a step to a length of 1, and rounds it as the camera is rounded."""
    return complex(round(step.real / abs(step), 4), round(step.imag / abs(step), 4))
