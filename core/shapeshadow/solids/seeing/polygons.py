"""Flat polygons in space, such as the squares of a half-folded net, and the order to paint them."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import permutations
from math import hypot
from typing import TypeAlias, TypeVar

from .camera import Point, dot

Name = TypeVar("Name")

Polygon: TypeAlias = Sequence[Point]
"""The corners of a flat, convex shape. Seen from its outer side, they run clockwise."""
_Fence: TypeAlias = tuple[Point, float]
"""A point is within a fence if it goes further than this along this step."""

_HAIR = 1e-6
"""Polygons that overlap by less than this only touch, as two do at a hinge."""


def normal_of(polygon: Polygon) -> Point:
    """Gives the step of length 1 that leads straight out from the polygon's outer side."""
    first, second, third = polygon[:3]
    row, column, level = _square_to(_between(first, second), _between(second, third))
    length = hypot(row, column, level)
    return row / length, column / length, level / length


def turned_to(eye: Point, polygon: Polygon) -> Polygon:
    """Lists the corners the other way round, if the eye sees the inner side."""
    return polygon if dot(normal_of(polygon), eye) > 0 else polygon[::-1]


def far_to_near(
    polygons: Mapping[Name, Polygon], eye: Point
) -> Iterator[tuple[Name, list[Polygon]]]:
    """Names each polygon after those that it hides. `eye` is a step towards the eye.

    No order is right where two cut through each other, as the squares of a wrong net do. So each
    name comes with the parts of earlier polygons that must still show in front of it.
    """
    names = sorted(polygons, key=lambda name: _nearness(polygons[name], eye))
    fences = {name: _fences(polygons[name], eye) for name in names}
    in_front = {
        (near, far): part
        for near, far in permutations(names, 2)
        if (part := _part_within(polygons[near], fences[far]))
    }
    earlier: list[Name] = []
    while names:
        name = min(names, key=lambda near: sum((near, far) in in_front for far in names))
        yield name, [in_front[near, name] for near in earlier if (near, name) in in_front]
        names.remove(name)
        earlier.append(name)


def _nearness(polygon: Polygon, eye: Point) -> float:
    """It is rounded, so that two squares which land on one place keep their order."""
    return round(sum(dot(corner, eye) for corner in polygon) / len(polygon), 6)


def _fences(polygon: Polygon, eye: Point) -> list[_Fence]:
    """Lists the planes that enclose all that is between the polygon and the eye."""
    polygon = turned_to(eye, polygon)
    sides = ((start, _square_to(eye, _between(start, end))) for start, end in _sides(polygon))
    planes = (polygon[0], normal_of(polygon)), *sides
    return [(normal, dot(point, normal) + _HAIR) for point, normal in planes]


def _part_within(polygon: Polygon, fences: list[_Fence]) -> Polygon:
    """Cuts along each fence in turn. Most leave all of the polygon, or none."""
    for (a, b, c), reach in fences:
        heights = [row * a + column * b + level * c - reach for row, column, level in polygon]
        if max(heights) <= 0:
            return []
        if min(heights) <= 0:
            polygon = _part_above(polygon, heights)
    return polygon


def _part_above(polygon: Polygon, heights: list[float]) -> Polygon:
    """Keeps what is above a plane, given each corner's height over it."""
    part = []
    for (start, end), before, after in zip(
        _sides(polygon), heights, heights[1:] + heights[:1], strict=True
    ):
        if before > 0:
            part.append(start)
        if (before > 0) != (after > 0):
            share = before / (before - after)
            row, column, level = (a + (b - a) * share for a, b in zip(start, end, strict=True))
            part.append((row, column, level))
    return part


def _sides(polygon: Polygon) -> Iterator[tuple[Point, Point]]:
    return zip(polygon, (*polygon[1:], *polygon[:1]), strict=True)


def _between(start: Point, end: Point) -> Point:
    return end[0] - start[0], end[1] - start[1], end[2] - start[2]


def _square_to(first: Point, second: Point) -> Point:
    """Gives a step at right angles to both. From its end, `second` is clockwise from `first`."""
    (a, b, c), (d, e, f) = first, second
    return c * e - b * f, a * f - c * d, b * d - a * e
