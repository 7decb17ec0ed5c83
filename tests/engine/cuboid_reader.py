"""Reads a cuboid, or two, from the lengths drawn beside it. Nothing here imports the engine."""

import re
from itertools import permutations, product
from math import prod
from typing import NamedTuple

from .cube_sets import moved, painted_faces, size_of
from .ink import cross, marks_of
from .markup_reader import with_class
from .painted_faces import is_among, is_painting_of
from .picture_reader import REACH, pictures_in
from .rays import Camera

DEPTH, WIDTH, HEIGHT = range(3)

_ROUNDING = 1.5


class Dimension(NamedTuple):
    """A line has a tick across each end. Its length is `None` if it is labelled "?"."""

    start: complex
    end: complex
    tick: complex
    length: int | None

    @property
    def axis(self):
        way = self.end - self.start
        if abs(way.real) < _ROUNDING:
            return HEIGHT
        return DEPTH if way.imag / way.real < -0.1 else WIDTH

    @property
    def unit(self):
        """Gives one centimetre towards the front, the right or the top."""
        step = (self.end - self.start) / self.length
        is_onward = (step.imag > 0, step.real > 0, step.imag < 0)[self.axis]
        return step if is_onward else -step


def is_about_cuboids(task):
    return "volume" in task or "total surface area" in task


def block(*sides):
    return frozenset(product(*map(range, sides)))


def _distance(spot, start, end):
    share = min(1, max(0, ((spot - start) / (end - start)).real))
    return abs(start + share * (end - start) - spot)


def read_dimensions(element):
    """A reader pairs the lines and the labels so that, in all, they are as near as can be."""
    groups = [marks_of(group) for group in with_class(element, "length")]

    def far_apart(labels):
        pairs = zip(labels, groups, strict=True)
        return sum(_distance(label.centre, *line.points) for label, (line, *_) in pairs)

    found, labels = [], min(permutations(group[-1] for group in groups), key=far_apart)
    for (line, tick, *_), label in zip(groups, labels, strict=True):
        number = re.fullmatch(r"(\d+|\?)\scm", label.text)[1]
        way = tick.points[1] - tick.points[0]
        found.append(Dimension(*line.points, way, None if number == "?" else int(number)))
    return found


def read_solid(element, task):
    """Gives the solid that the labels describe. It fails unless that is the one that is drawn."""
    (drawn,) = with_class(element, "cubes")
    faces = [it for it in marks_of(drawn) if any("-face" in name for name in it.classes)]
    if "centimetre cubes" in task:
        (picture,) = pictures_in(element)
        blocks = (block(*picture.ground, height) for height in range(1, REACH))
        (solid,) = (it for it in blocks if is_painting_of(it, faces, picture.camera))
        return solid
    lines = _with_missing_length(read_dimensions(element), task)
    along = [
        sorted((it for it in lines if it.axis == n), key=lambda it: -it.length) for n in range(3)
    ]
    sides = [longest.length for longest, *_ in along]
    parts = [[it.length for it in shorter] for _, *shorter in along]
    if "notch" in task:  # The height is given in two parts, one above the other.
        upper, lower = sorted(along[HEIGHT], key=lambda it: (it.start + it.end).imag)
        sides[HEIGHT], parts[HEIGHT] = upper.length + lower.length, [lower.length]
    solids = _solids(task, sides, parts)
    assert len({(len(it), area_of(it)) for it in solids}) == 1, "the labels leave the answer open"
    camera = Camera(tuple(longest.unit for longest, *_ in along))
    camera = camera.fitted([list(product(*((0, side) for side in sides)))], faces)
    solid = next((it for it in solids if is_painting_of(it, faces, camera)), None)
    assert solid, "the labels describe another solid than the one that is drawn"
    corners = list(map(camera.project, _corners(solid)))
    for guide in (it for path in with_class(element, "guides") for it in marks_of(path)):
        assert is_among(guide.points[-1], corners), "a guide leads nowhere"
        corners.append(guide.points[0])
    for line in lines:
        is_to_scale = abs(line.unit - camera.axes[line.axis]) * line.length < _ROUNDING
        assert is_to_scale, "a line is not as long as its label says"
        assert _spans(line, corners), "a line measures nothing"
    return solid


def _with_missing_length(lines, task):
    known = [it.length for it in lines if it.length]
    assert len(lines) - len(known) == ("missing length" in task)
    if "missing length" not in task:
        return lines
    missing, rest = divmod(int(re.search(r"(\d+)\scm³", task)[1]), prod(known))
    assert not rest, "the missing length is not whole"
    return [it._replace(length=it.length or missing) for it in lines]


def _solids(task, sides, parts):
    """Lists each solid that the lengths allow. No length says where a notch begins."""
    whole, width = block(*sides), sides[WIDTH]
    if "notch" not in task and "joined" not in task:
        assert not any(parts), "there are lengths to spare"
        return [whole]
    (), (across,), (floor,) = parts
    assert "right through" in task or "same depth" in task, "the depth of a part is left open"
    gaps = [range(left, left + across) for left in range(1, width - across)]
    return [
        frozenset(it for it in whole if it[WIDTH] not in gap or it[HEIGHT] < floor)
        for gap in (gaps if "notch" in task else [range(across, width)])
    ]


def _corners(solid):
    """At a corner of these solids, an odd number of the eight places around are filled."""
    around = list(product((0, -1), repeat=3))
    points = product(*(range(side + 1) for side in size_of(solid)))
    return [at for at in points if sum(moved(at, step) in solid for step in around) % 2]


def _spans(line, corners):
    """Its ticks point at two corners."""
    way, tick = line.end - line.start, line.tick / abs(line.tick)
    in_line = (it for it in corners if abs(cross(it - line.start, tick)) < 2 * _ROUNDING)
    return any(is_among(it + way, corners) for it in in_line)


def area_of(solid):
    return sum(painted_faces(solid, with_base=True))


def missing_axis(element):
    (axis,) = (it.axis for it in read_dimensions(element) if it.length is None)
    return axis


def answer(task, given):
    solid = read_solid(given, task)
    if "missing length" in task:
        return size_of(solid)[missing_axis(given)]
    return area_of(solid) if "surface area" in task else len(solid)
