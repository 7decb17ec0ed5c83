"""Draws a net flat or part folded, and the three faces round a corner of a cube."""

from functools import lru_cache
from math import dist

from shapeshadow.kit.grid import Cell
from shapeshadow.ui.ink import (
    BLACK,
    UNIT,
    WHITE,
    Diagram,
    fill,
    placed,
    stroke,
    text_width,
    write_in,
)
from shapeshadow.ui.markup import Markup, el, fragment
from shapeshadow.ui.paths import fill_path

from ..draw.paint import Frame, Place, frame_around, paint_cubes, paint_polygons, polygon_outline
from ..draw.stencil import LIT, Colour
from ..paints import PAINTS
from ..seeing.camera import Camera, dot
from ..seeing.faces import Face
from ..seeing.polygons import normal_of
from .corners import Corner
from .hinging import bent
from .motifs import MOTIFS, motif_path
from .net import Design, Folding, Net
from .rolling import Shape, middle_of, size_of

ONE_CUBE = frozenset({(0, 0, 0)})
SQUARE = fill_path([(0, 0)], UNIT)

_CARD = Colour("card-paper", "#ffffff")
_BLANK = Colour("card-paper paint-teal", "#ffffff")
_EDGE = 160
"""A cube's edge is this long in a picture, which makes a slanting face as large as a flat one."""
_CORNER_CAMERA = Camera.isometric("right", _EDGE)
_IN_SIGHT = tuple(Face((0, 0, 0), it) for it in ("top", "front", "right"))
_LARGEST_LETTER, _WIDEST_LABEL = 56, 84


@lru_cache(maxsize=64)
def mark_of(design: Design) -> Markup:
    """Draws a design's motif or label in a square of side `UNIT`."""
    ink = WHITE if design.paint == "k" else BLACK
    if design.motif:
        return fill(motif_path(design.motif, design.turns), ink, cls="motif", fill_rule="evenodd")
    if not design.label:
        return fragment()
    size = min(_LARGEST_LETTER, _WIDEST_LABEL / text_width(design.label, 1, is_bold=True))
    scale, written = size / _LARGEST_LETTER, write_in((-0.5, -0.5), design.label, _LARGEST_LETTER)
    label = placed(UNIT / 2, UNIT / 2, written, scale=scale)
    return el("g.face-label", label, fill=ink, font_weight="bold")


def colour_of(design: Design, is_lit: bool = False) -> Colour:
    """A pattern's colour is only for the screen. A lit square keeps any colour that it has."""
    motif = MOTIFS[design.motif] if design.motif else None
    if paint := design.paint or (motif.paint if motif else None):
        cls, rgb = PAINTS[paint].colour
        return Colour(f"{_CARD.cls} {cls}", rgb if design.paint else _CARD.rgb)
    return LIT if is_lit else _BLANK if design == Design() else _CARD


def _colours(net: Net, lit: Shape) -> dict[Cell, Colour]:
    return {at: colour_of(it, at in lit) for at, it in net.squares}


def flat_net(net: Net, lit: Shape = frozenset()) -> Diagram:
    def square(cell: Cell, colour: Colour) -> Markup:
        paper = fill(SQUARE, colour.rgb, cls=colour.cls, stroke=BLACK, stroke_width=3)
        mark = el("g.face-mark", mark_of(net.designs[cell]))
        return placed(
            cell[1] * UNIT,
            cell[0] * UNIT,
            el("g.net-square", paper, mark, cls="unlit" if lit and cell not in lit else None),
        )

    squares = (square(cell, colour) for cell, colour in _colours(net, lit).items())
    rows, columns = size_of(net.shape)
    content = el("g.net", squares, _glow(fill_path(lit, UNIT)), stroke_linejoin="round")
    return Diagram(columns * UNIT, rows * UNIT, content)


def corner_picture(corner: Corner) -> Diagram:
    designs: dict[Place, Design] = dict(zip(_IN_SIGHT, corner, strict=True))
    cube = paint_cubes(
        ONE_CUBE,
        _CORNER_CAMERA,
        colours={face: colour_of(it) for face, it in designs.items()},
        marks={face: mark_of(it) for face, it in designs.items()},
    )
    frame = frame_around(map(_CORNER_CAMERA.project, [(1, 0, 0), (0, 1, 0), (0, 0, 1), (1, 1, 0)]))
    return Diagram(frame.width, frame.height, placed(-frame.left, -frame.top, el("g.net", cube)))


# A step of the slider draws the pose that it leaves, which is the one that the last step drew.
@lru_cache(maxsize=4)
def folding_picture(
    folding: Folding, yaw: float, pitch: float, share: float
) -> tuple[Frame, Markup]:
    """The frame is centred on the net and holds it from any side, so that turning moves nothing."""
    net, lit = folding.net, folding.lit
    polygons = bent(net.shape, folding.root or middle_of(net.shape), share)
    corners = [corner for polygon in polygons.values() for corner in polygon]
    row, column, level = ((min(along) + max(along)) / 2 for along in zip(*corners, strict=True))
    reach = _EDGE * max(dist(corner, (row, column, level)) for corner in corners) * 1.04
    camera = Camera.at(yaw, pitch, _EDGE).aimed((row, column, level), (0, 0))
    painted = paint_polygons(
        polygons,
        camera,
        colours=_colours(net, lit),
        marks={cell: mark_of(design) for cell, design in net.squares},
    )
    glow = (
        _glow(polygon_outline(it, camera), dot(normal_of(it), camera.towards_eye) < 0)
        for it in map(polygons.__getitem__, sorted(lit))
    )
    return Frame(-reach, -reach, 2 * reach, 2 * reach), el("g.net", painted, glow)


def _glow(outlines: str, is_turned_away: bool = False) -> Markup | None:
    """These outlines show through whatever is in front of them. One on the far side is dashed."""
    cls, dashes = ("behind", "14 10") if is_turned_away else (None, None)
    line = stroke(outlines, 7, stroke_linejoin="round", stroke_dasharray=dashes)
    return el("g.lit-faces", line, line, cls=cls) if outlines else None
