"""The camera, which maps points in space to spots in a picture. It has no perspective."""

from math import atan, cos, degrees, radians, sin, sqrt
from typing import NamedTuple, TypeAlias

from ..cubes import STEPS, QuarterTurn
from ..directions import Direction, Side

Point: TypeAlias = tuple[float, float, float]
"""A row, a column and a level. The cube (0, 0, 0) fills the space from there to (1, 1, 1)."""
Spot: TypeAlias = tuple[float, float]
"""An x and a y in a picture, where y runs down."""

FACE_ON: dict[Direction, tuple[int, int]] = {
    "front": (0, 0),
    "back": (180, 0),
    "left": (-90, 0),
    "right": (90, 0),
    "top": (0, 90),
    "bottom": (0, -90),
}
"""The yaw and pitch of each view. The top view has the front at the bottom, and the bottom view
has it at the top."""
CORNER_YAW: dict[Side, int] = {"left": -45, "right": 45}
"""The yaw of each front corner."""
ISOMETRIC_PITCH = degrees(atan(1 / sqrt(2)))
"""At this pitch, a camera at a corner looks along a cube's long diagonal."""

_ALMOST_ZERO = 1e-9


class Camera(NamedTuple):
    """It holds how far a spot moves for one row, for one column and for one level."""

    row: Spot
    column: Spot
    level: Spot
    origin: Spot = (0, 0)
    """The spot of the point (0, 0, 0)."""

    @classmethod
    def at(cls, yaw: float, pitch: float, scale: float = 1) -> "Camera":
        """Looks from `yaw` degrees to the right of the front, and `pitch` degrees above level.

        An edge that is seen square on is `scale` long.
        """
        across, along = scale * cos(radians(yaw)), scale * sin(radians(yaw))
        tilt, upright = sin(radians(pitch)), cos(radians(pitch))
        return cls((-along, across * tilt), (across, along * tilt), (0, -scale * upright))

    @classmethod
    def facing(cls, direction: Direction) -> "Camera":
        """Looks straight at one of the six sides."""
        return cls.at(*FACE_ON[direction])

    @classmethod
    def isometric(cls, side_from: Side, scale: float = 1) -> "Camera":
        """Looks from above the front left or front right corner, and shows all edges alike."""
        return cls.at(CORNER_YAW[side_from], ISOMETRIC_PITCH, scale)

    @classmethod
    def oblique(cls, side_from: Side, scale: float = 1) -> "Camera":
        """Shows the front square on, and the top and one side at 45 degrees and half depth."""
        slant = scale / 2 / sqrt(2)
        return cls((slant if side_from == "left" else -slant, slant), (scale, 0), (0, -scale))

    def project(self, point: Point) -> Spot:
        row, column, level = point
        (row_x, row_y), (column_x, column_y), (level_x, level_y), (x, y) = self
        return (
            x + row * row_x + column * column_x + level * level_x,
            y + row * row_y + column * column_y + level * level_y,
        )

    def aimed(self, point: Point, spot: Spot) -> "Camera":
        """Slides the picture so that the point falls on the spot."""
        x, y = self._replace(origin=(0, 0)).project(point)
        return self._replace(origin=(spot[0] - x, spot[1] - y))

    def after(self, turn: QuarterTurn, share: float) -> "Camera":
        """Shows a solid as it looks once it has made a share of a quarter turn."""
        axes, (first, second) = [self.row, self.column, self.level], turn.plane
        (x1, y1), (x2, y2) = axes[first], axes[second]
        along, across = cos(radians(90 * share)), sin(radians(90 * share))
        axes[first] = x1 * along + x2 * across, y1 * along + y2 * across
        axes[second] = x2 * along - x1 * across, y2 * along - y1 * across
        return Camera(axes[0], axes[1], axes[2], self.origin)

    @property
    def towards_eye(self) -> Point:
        """A step along the line of sight, whose longest part is 1. It moves no spot."""
        row, column, level = self.row, self.column, self.level
        parts = _cross(level, column), _cross(row, level), _cross(column, row)
        longest = max(map(abs, parts))
        return parts[0] / longest, parts[1] / longest, parts[2] / longest

    @property
    def directions_seen(self) -> tuple[Direction, ...]:
        """The one, two or three directions whose faces are turned towards the eye."""
        eye = self.towards_eye
        return tuple(name for name, step in STEPS.items() if dot(step, eye) > _ALMOST_ZERO)


def dot(first: Point, second: Point) -> float:
    """Measures how far one step goes along another."""
    return first[0] * second[0] + first[1] * second[1] + first[2] * second[2]


def _cross(first: Spot, second: Spot) -> float:
    return first[0] * second[1] - first[1] * second[0]
