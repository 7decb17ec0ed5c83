"""The room is a lit corner. Its walls and floor show the wanted shadows, and the cubes' own.

The two walls are always the far ones, so that they never hide the solid.
"""

from functools import lru_cache
from typing import NamedTuple

from shapeshadow.kit.grid import Cell
from shapeshadow.solids.cubes import Box, Cube, Cubes
from shapeshadow.solids.directions import Direction
from shapeshadow.solids.draw.numerals import Numeral, write_numerals
from shapeshadow.solids.draw.paint import SCALE, Frame, polygon_outline
from shapeshadow.solids.seeing.camera import Camera, Point
from shapeshadow.solids.six_views import figure_from, squares_behind
from shapeshadow.ui.ink import UNIT, laid_flat
from shapeshadow.ui.markup import Markup, el, fragment

from .floor import RIM, on_floor
from .shadows import (
    Caption,
    Counts,
    Shadow,
    Squares,
    Targets,
    draw_caption,
    draw_shadow,
    draw_targets,
)

_DIRECTIONS: tuple[Direction, ...] = ("front", "left", "top")
_WALL_FACES: tuple[tuple[Direction, Direction], ...] = (("back", "front"), ("left", "right"))
_SPILL = 13
"""The light on a wall spills this far beyond the squares, so that it frames any shadow."""
_CAPTION_WIDTH = 0.68 * SCALE
"""On a wall whose lines look narrower than this, the captions would run together."""
_REACH = 0.3 * SCALE
"""A count reaches about this far from the middle of its square."""

_FULLY_FACING = 0.45
"""A wall that faces the eye less than this draws in and fades, before it changes sides."""


class Room(NamedTuple):
    """Its squares are those of the box's views from the front, the left and the top."""

    front: Shadow
    side: Shadow
    top: Shadow
    spacing: float = 0.4
    """The walls stand back from the box by about this share of its length."""
    targets: Targets = "none"
    """These of its counts can be pressed."""

    def sticking_out(self, cubes: Cubes, box: Box) -> Cubes:
        """Finds the cubes whose shadows fall outside the wanted ones."""
        return _sticking_out(cubes, box, self.front.wanted, self.side.wanted, self.top.wanted)

    def bounds(self, box: Box, camera: Camera) -> tuple[Point, Point]:
        """Gives the lowest and the highest corner of the room."""
        gap = self.spacing * max(box[:2]) + 0.5
        back, left = (gap * facing for facing in _facing(camera))
        height = box[2] + (1.5 if self.front.captions or self.side.captions else 0.4)
        low = -RIM - max(0, back), -RIM - max(0, left), 0
        return low, (box[0] + RIM - min(0, back), box[1] + RIM - min(0, left), height)

    def draw_walls(self, cubes: Cubes, box: Box, camera: Camera, frame: Frame | None) -> Markup:
        """A frame is given if the walls may run beyond it."""
        (low, high), cast = self.bounds(box, camera), _cast_by(cubes, box)
        walls = (
            _draw_wall(
                _Wall(axis, facing, low, high, box, self.targets, frame),
                shadow,
                cast[axis],
                camera,
            )
            for axis, (facing, shadow) in enumerate(zip(_facing(camera), self[:2], strict=True))
        )
        return fragment(walls)

    def draw_floor(self, cubes: Cubes, box: Box, camera: Camera) -> Markup:
        shadow = draw_shadow(self.top.wanted, self.top.lit, _cast_by(cubes, box)[2])
        captions = (
            draw_caption(caption, (row + 0.5, column + 0.5, 0), camera)
            for (row, column), caption in self.top.captions
        )
        counts = tuple([((*cell, -1), count) for cell, count in self.top.counts])
        words = captions, write_numerals(counts, "top", camera)
        targets = draw_targets(self.top.counts, 2, self.targets)
        return fragment(
            on_floor(camera, shadow, targets), words if "top" in camera.directions_seen else None
        )

    def draw_rays(self, cube: Cube, box: Box, camera: Camera) -> Markup:
        """Draws the light that passes through a cube to each shadow that has a lit square."""
        (low, high), (front, right) = self.bounds(box, camera), _facing(camera)
        row, column, level = middle = cube[0] + 0.5, cube[1] + 0.5, cube[2] + 0.5
        ends = (
            ((low if front > 0 else high)[0], column, level),
            (row, (low if right > 0 else high)[1], level),
            (row, column, 0),
        )
        lit = (end for end, shadow in zip(ends, self[:3], strict=True) if shadow.lit)
        return el("path.rays", d="".join(polygon_outline((middle, end), camera) for end in lit))


class _Wall(NamedTuple):
    axis: int
    """The wall stands across the rows if this is 0, and across the columns if it is 1."""
    facing: float
    low: Point
    high: Point
    box: Box
    targets: Targets
    frame: Frame | None

    def draw(self, shadow: Shadow, cast: Squares, camera: Camera) -> Markup:
        start, end, height = self.low[1 - self.axis], self.high[1 - self.axis], self.high[2]
        corners = ((start, 0), (end, 0), (end, height), (start, height))
        lines, levels = self.box[1 - self.axis], self.box[2]
        counts = self._framed(shadow.counts, camera)
        is_cut = not all(self._is_in_frame(square, camera) for square in shadow.lit)
        flat = laid_flat(
            camera.project(self._point(0, levels)),
            camera.row if self.axis else camera.column,
            (0, -camera.level[1]),
            el(
                "path.beam",
                d=f"M-{_SPILL} {levels * UNIT}H{lines * UNIT + _SPILL}V-{_SPILL}H-{_SPILL}z",
            ),
            draw_shadow(shadow.wanted, shadow.lit, cast, is_cut),
            draw_targets(counts, self.axis, self.targets),
        )
        shaded = frozenset(line for row, line in cast if row == levels - 1)
        pitch = abs((camera.row if self.axis else camera.column)[0])
        return el(
            "g.wall",
            el("path.plaster", d=polygon_outline((self._point(*it) for it in corners), camera)),
            el("path.beam", d=self.strip(0, lines, camera)),
            el("path.shade", d=_strips(self, shaded, camera)),
            flat,
            self._write_counts(counts, camera),
            (
                draw_caption(caption, self._point(line + 0.5, levels - row - 0.35), camera)
                for (row, line), caption in shadow.captions
                if pitch >= _CAPTION_WIDTH
            ),
            opacity=min(1, 2 * abs(self.facing)),
        )

    def _framed(self, counts: Counts, camera: Camera) -> Counts:
        """Marks the counts that the frame would cut, so that a small screen can leave them out."""
        return tuple(
            (cell, count)
            if self._is_in_frame(cell, camera)
            else (cell, Numeral(count.digit, f"{count.cls} cut".strip()))
            for cell, count in counts
        )

    def _is_in_frame(self, square: Cell, camera: Camera) -> bool:
        """Tells whether a count on this square would be whole."""
        if self.frame is None:
            return True
        (left, top, width, height), (row, line) = self.frame, square
        x, y = camera.project(self._point(line + 0.5, self.box[2] - row - 0.5))
        return _REACH <= x - left <= width - _REACH and _REACH <= y - top <= height - _REACH

    def _write_counts(self, counts: Counts, camera: Camera) -> Markup:
        """Each count is written as if on a cube that is sunk into the wall."""
        across = self.low[self.axis] - 1 if self.facing > 0 else self.high[self.axis]
        placed = tuple(
            (self._point(line, self.box[2] - 1 - row, across), count)
            for (row, line), count in counts
        )
        return write_numerals(placed, _WALL_FACES[self.axis][self.facing > 0], camera)

    def _point(self, along: float, level: float, across: float | None = None) -> Point:
        """Finds a point on the wall, or else at the given row or column in front of it."""
        if across is None:
            across = (self.low if self.facing > 0 else self.high)[self.axis]
        return (along, across, level) if self.axis else (across, along, level)

    def strip(self, start: int, end: int, camera: Camera) -> str:
        """Outlines the floor between the wall and some lines of the solid."""
        edge = 0 if self.facing > 0 else self.box[self.axis]
        corners = (start, 0, None), (end, 0, None), (end, 0, edge), (start, 0, edge)
        return polygon_outline((self._point(*it) for it in corners), camera)


# Most inputs leave a wall as it was, so its drawing is remembered.
_draw_wall = lru_cache(maxsize=4)(_Wall.draw)


@lru_cache(maxsize=4)
def _strips(wall: _Wall, lines: frozenset[int], camera: Camera) -> str:
    return "".join(wall.strip(line, line + 1, camera) for line in sorted(lines))


def draw_heights(cubes: Cubes, camera: Camera) -> Markup:
    """Writes its height on the top of each stack, since from above all stacks look alike."""
    heights = (
        draw_caption(Caption(str(level + 1)), (row + 0.5, column + 0.5, level + 1), camera)
        for row, column, level in sorted(cubes)
        if (row, column, level + 1) not in cubes
    )
    return el("g.heights", heights)


def _facing(camera: Camera) -> tuple[float, float]:
    """Tells how far the eye is in front, and how far to the right, each from -1 to 1."""
    upright = -camera.level[1] / SCALE**2 / _FULLY_FACING
    front, right = camera.column[0] * upright, -camera.row[0] * upright
    return max(-1, min(1, front)), max(-1, min(1, right))


@lru_cache(maxsize=2)
def _cast_by(cubes: Cubes, box: Box) -> list[Squares]:
    return [figure_from(direction, cubes, box).filled for direction in _DIRECTIONS]


@lru_cache(maxsize=2)
def _sticking_out(cubes: Cubes, box: Box, *wanted: Squares | None) -> Cubes:
    return frozenset(
        cube
        for direction, squares in zip(_DIRECTIONS, wanted, strict=True)
        if squares is not None
        for cube, square in zip(cubes, squares_behind(direction, cubes, box), strict=True)
        if square not in squares
    )
