"""Writes digits on faces as pen strokes. Hundreds share a path, where text would be too slow."""

import re
from functools import lru_cache
from math import hypot
from typing import NamedTuple

from shapeshadow.ui.ink import UNIT
from shapeshadow.ui.markup import Markup, el, fragment

from ..directions import Direction
from ..seeing.camera import Camera, Point
from ..seeing.faces import UPRIGHT_CORNERS

_STROKES = (
    "m0 -26c-21 0 -21 52 0 52c21 0 21 -52 0 -52",
    "m-9 -17l12 -9l0 52",
    "m-15 -14c3 -17 30 -15 29 2c-1 12 -14 22 -29 38l31 0",
    "m-14 -20c10 -12 28 -5 27 7c-1 8 -8 11 -16 11c25 0 23 28 2 28c-6 0 -11 -2 -15 -7",
    "m8 26l0 -52l-25 37l35 0",
    "m13 -26l-23 0l-3 23c14 -9 29 -1 28 14c-1 16 -21 19 -30 9",
    "m10 -25c-18 -3 -26 15 -25 32c1 25 31 24 31 3c0 -19 -26 -21 -31 -3",
    "m-15 -26l31 0l-20 52",
    "m0 -3c-18 -3 -17 -23 0 -23c17 0 18 20 0 23c-21 3 -20 29 0 29c20 0 21 -26 0 -29",
)
"""The digits 0 to 8. The pen starts in the middle of a square, and every step is relative."""
_STEP = re.compile(r"(-?\d+) (-?\d+)")


class Numeral(NamedTuple):
    digit: int
    cls: str = ""


@lru_cache(maxsize=256)
def write_numerals(
    numerals: tuple[tuple[Point, Numeral], ...], direction: Direction, camera: Camera
) -> Markup:
    """Writes each numeral on one face of the cube at its point."""
    alike: dict[str, list[str]] = {}
    for point, (digit, cls) in numerals:
        x, y = camera.project(point)
        alike.setdefault(cls, []).append(
            f"M{x:z.0f} {y:z.0f}{strokes_on(direction, camera, digit)}"
        )
    return fragment(el("path.numeral", cls=cls, d="".join(it)) for cls, it in alike.items())


@lru_cache(maxsize=64)
def strokes_on(direction: Direction, camera: Camera, digit: int) -> str:
    """A digit lies flat on a side. On a top it stays upright, however the solid is turned."""
    project = camera._replace(origin=(0, 0)).project
    (x0, y0), (x1, y1), (x2, y2), (x3, y3) = map(project, UPRIGHT_CORNERS[direction])
    across, down = (x1 - x0, y1 - y0), (x3 - x0, y3 - y0)
    if direction == "top":
        edge, depth = hypot(across[0], down[0]), hypot(across[1], down[1])
        across, down = (0.78 * edge, 0), (0, min(edge, 1.4 * depth))

    def slanted(step: re.Match[str]) -> str:
        x, y = int(step[1]) / UNIT, int(step[2]) / UNIT
        return f"{x * across[0] + y * down[0]:z.0f} {x * across[1] + y * down[1]:z.0f}"

    return f"m{(x0 + x2) / 2:z.0f} {(y0 + y2) / 2:z.0f}{_STEP.sub(slanted, _STROKES[digit])}"
