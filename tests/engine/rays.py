"""A ray cast of any cubes, to compare with what an SVG paints. Nothing here imports the engine.

A point in space is a row, a column and a height. Rows run to the front, and columns to the right.
"""

from cmath import rect
from itertools import product, repeat
from math import hypot, radians
from typing import NamedTuple

from .ink import covers, cross, having

_SAMPLES = [(0.2137, 0.7213), (0.7719, 0.3119), (0.1543, 0.1877), (0.8191, 0.8573)]
"""Places on a face, chosen to lie on no edge of another."""
_ROUNDING = 1.5


class Camera(NamedTuple):
    axes: tuple
    """How far one row, one column and one level move a point in the picture."""
    origin: complex = 0

    def project(self, point):
        return self.origin + sum(at * axis for at, axis in zip(point, self.axes, strict=True))

    @property
    def towards_eye(self):
        row, column, level = self.axes
        return cross(level, column), cross(row, level), cross(column, row)

    def point_under(self, spot):
        """One of the points in space that fall on a spot of the picture."""
        zero = max(range(3), key=lambda axis: abs(self.towards_eye[axis]))
        first, second = _others(zero)
        a, b, spot = self.axes[first], self.axes[second], spot - self.origin
        point = [0, 0, 0]
        point[first], point[second] = cross(spot, b) / cross(a, b), cross(a, spot) / cross(a, b)
        return point

    def fitted(self, faces, marks):
        """The same camera, moved so that the faces' top left is that of the marks."""
        ours = _top_left(self.project(corner) for face in faces for corner in face)
        theirs = _top_left(point for mark in marks for point in mark.points)
        return self._replace(origin=self.origin + theirs - ours)


def _top_left(points):
    xs, ys = zip(*((point.real, point.imag) for point in points), strict=True)
    return complex(min(xs), min(ys))


def _others(axis):
    return [other for other in range(3) if other != axis]


def cubes_of(solid):
    return {(r, c, z) for r, row in enumerate(solid) for c, h in enumerate(row) for z in range(h)}


def face_of(cube, axis, offset=0):
    """The corners of a cube's face across an axis. An offset of 1 gives the far one."""
    corners = []
    for steps in ((0, 0), (1, 0), (1, 1), (0, 1)):
        moves = {axis: offset, **dict(zip(_others(axis), steps, strict=True))}
        corners.append(tuple(at + moves[n] for n, at in enumerate(cube)))
    return corners


def face_seen(cube, axis, towards_eye):
    return face_of(cube, axis, towards_eye[axis] > 0)


def faces_towards(camera, cubes):
    facing = [(axis, way > 0) for axis, way in enumerate(camera.towards_eye) if way]
    return [face_of(cube, axis, offset) for cube in cubes for axis, offset in facing]


def orbiting(yaw, pitch, side):
    """The world is spun on its ground, then tilted towards an eye that stays at the front."""

    def axis(row, column, level):
        spun = complex(column, row) * rect(1, radians(yaw))
        tilted = complex(spun.imag, level) * rect(1, radians(-pitch))
        return complex(round(side * spun.real, 6), round(-side * tilted.imag, 6))

    return Camera((axis(1, 0, 0), axis(0, 1, 0), axis(0, 0, 1)))


def oblique(side_from, side):
    """Depth runs away at half length, up and towards the side that is seen."""
    away = rect(side / 2, radians(-45 if side_from == "right" else -135))
    return Camera((-away, complex(side), -1j * side))


def camera_of(marks, faces, solid):
    """The camera that a picture's ground, walls and arrow imply."""
    ground = having(marks, "ground") or having(marks, "floor-square")
    middle = sum(mark.centre for mark in ground) / len(ground)
    corner, one, _, other = ground[0].points
    edges = one - corner, other - corner

    def outwards(mark):
        """The step along the ground that leaves it by the edge beside this mark."""

        def overshoot(step, across):
            def reach(point):
                return cross(point - middle, across) / cross(step, across)

            return reach(mark.centre) - max(reach(square.centre) for square in ground)

        ways = [(sign * a, b) for a, b in (edges, edges[::-1]) for sign in (1, -1)]
        return max(ways, key=lambda way: overshoot(*way))

    front, across = outwards(having(marks, "front-arrow")[0])
    level = [front, across if cross(across, front) > 0 else -across]
    sides = (b - a for face in faces for a, b in zip(face.points, face.points[1:], strict=False))
    up = next(
        side for side in sides if side.imag < 0 and all(abs(cross(side, e)) > 100 for e in edges)
    )
    squares = [face_of((r, c, 0), 2) for r, c in product(range(len(solid)), range(len(solid[0])))]
    camera = Camera((*level, up)).fitted(squares, ground)
    assert camera.towards_eye[2] > 0, "the picture is a mirror image"
    assert are_same(camera, squares, ground), "the ground is not that of the solid"
    return camera


def is_same(camera, face, mark):
    corners = [camera.project(corner) for corner in face]
    return all(any(abs(a - b) < _ROUNDING for b in mark.points) for a in corners)


def are_same(camera, faces, marks):
    return len(faces) == len(marks) and all(
        any(is_same(camera, face, mark) for mark in marks) for face in faces
    )


def first_hit(cubes, point, towards_eye):
    """The cube that an eye sees along a line, and the axis of the face that it sees."""
    nearest, found = float("-inf"), None
    for cube in cubes:
        far, near = float("-inf"), (float("inf"), None)
        for axis, way in enumerate(towards_eye):
            low = cube[axis] - point[axis]
            if way:
                ends = sorted((low / way, (low + 1) / way))
                far, near = max(far, ends[0]), min(near, (ends[1], axis))
            elif not low < 0 < low + 1:
                far = float("inf")
        if far < near[0] > nearest:
            nearest, found = near[0], (cube, near[1])
    return found


def check_painting(camera, cubes, painted):
    """What is painted last on each spot is the face that a ray meets, in that direction's shade."""
    towards_eye, shades = camera.towards_eye, set()
    painted = [mark for mark in painted if abs(_area(mark.points)) > 1]
    wanted = {tuple(map(camera.project, face)) for face in faces_towards(camera, cubes)}
    reach = sum(map(abs, camera.axes)) / 2
    last_first = [(mark.centre, mark) for mark in reversed(painted)]
    centres = [(camera.project([at + 0.5 for at in cube]), cube) for cube in cubes]
    quads = {sum(quad): quad for quad in (*wanted, *(mark.points for mark in painted))}
    for (a, b, _, d), (u, v) in product(quads.values(), _SAMPLES):
        spot = a + u * (b - a) + v * (d - a)
        near = (mark for centre, mark in last_first if abs(centre - spot) < reach)
        seen, *below = [mark for mark in near if covers(mark.points, spot)] or [None]
        in_line = [cube for centre, cube in centres if abs(centre - spot) < reach]
        hit = first_hit(in_line, camera.point_under(spot), towards_eye)
        if hit and not (seen and is_same(camera, face_seen(*hit, towards_eye), seen)):
            beside = (camera.point_under(spot + 0.5 * way) for way in (1, 1j, -1, -1j))
            if any(first_hit(in_line, point, towards_eye) != hit for point in beside):
                continue  # The spot is so near an edge that rounding decides.
        assert hit, f"{seen} is painted where no cube is"
        cube, axis = hit
        assert seen, f"a face of {cube} is not painted"
        face = face_seen(cube, axis, towards_eye)
        assert is_same(camera, face, seen), f"a face of {cube} is painted over"
        same_path = [mark for mark in below if mark.path == seen.path]
        assert all(mark == seen for mark in same_path), "hidden lines show through"
        shades.add((axis, seen.classes))
    different = {shade for _, shade in shades}
    assert len(shades) == len(dict(shades)) == len(different), "each direction needs one shade"


def _area(corners):
    return cross(corners[1] - corners[0], corners[-1] - corners[0])


def first_polygon_hit(polygons, point, towards_eye):
    """The names of the nearest flat polygons along a line. There are several if they coincide."""
    depths = {}
    for name, corners in polygons.items():
        # The line passes through a triangle if it goes the same way round all three sides.
        for triangle in zip(repeat(corners[0]), corners[1:], corners[2:], strict=False):
            a, b, c = ([at - own for at, own in zip(it, point, strict=True)] for it in triangle)
            turns = [volume(*side, towards_eye) for side in ((a, b), (b, c), (c, a))]
            if min(turns) > 0 or max(turns) < 0:
                depths[name] = volume(a, b, c) / sum(turns) * hypot(*towards_eye)
    return {name for name, depth in depths.items() if depth > max(depths.values()) - 1e-6}


def volume(a, b, c):
    return sum(a[n] * (b[n - 2] * c[n - 1] - b[n - 1] * c[n - 2]) for n in range(3))


def check_shadow(camera, cubes, cast, axis):
    """The squares across an axis are the cubes' outline, moved along it and away from the eye."""

    def is_across(mark):
        a, b, _, d = mark.points
        return all(abs(cross(side, camera.axes[axis])) > 100 for side in (b - a, d - a))

    squares = list(filter(is_across, cast))
    flattened = {tuple(at * (n != axis) for n, at in enumerate(cube)) for cube in cubes}
    faces = [face_of(cube, axis) for cube in flattened]
    moved = camera.fitted(faces, squares)
    assert are_same(moved, faces, squares), f"the shadow along axis {axis} has another shape"
    steps = (moved.origin - camera.origin) / camera.axes[axis]
    assert abs(steps.imag) < 0.1, f"the shadow along axis {axis} is out of line"
    depths = [cube[axis] + 0.5 - steps.real for cube in cubes]
    assert all(depth * camera.towards_eye[axis] > 0 for depth in depths), "it is not behind"
