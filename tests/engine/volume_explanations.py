"""Checks what is said after a wrong volume, area or length. Nothing here imports the engine."""

from itertools import product
from math import prod

from .cube_sets import in_corner, moved, size_of
from .cuboid_reader import DEPTH, HEIGHT, WIDTH, area_of, block, missing_axis
from .sentence_checks import Checks

CHECKS = Checks()
says = CHECKS.says

_PRODUCT = r"(\d+) × (\d+) × (\d+) = (\d+)"


def two_cuboids(solid):
    """Cuts a step into its tall part and its low part. Any other solid gives nothing."""
    top = size_of(solid)[HEIGHT] - 1
    tall = frozenset(it for it in solid if (*it[:2], top) in solid)
    parts = tall, solid - tall
    return parts if all(it and _is_cuboid(it) for it in parts) else ()


def _is_cuboid(cubes):
    return in_corner(cubes) == block(*size_of(in_corner(cubes)))


def slips_in(task, solid):
    """Gives the number that each usual slip leads to, where the question leaves room for it."""
    sides, parts = size_of(solid), two_cuboids(solid)
    steps = (1, 0, 0), (0, 1, 0), (0, 0, 1)
    slips = {}
    if parts or _is_cuboid(solid):
        slips["in sight"] = sum(moved(*it) not in solid for it in product(solid, steps))
    if "surface area" in task:
        slips["volume"] = len(solid)
        return slips | ({"joint": sum(map(area_of, parts))} if parts else {})
    if "What is the missing length" in task:
        return {}
    slips["area"] = area_of(solid)
    return slips | ({"sum": sum(sides)} if _is_cuboid(solid) else {"box": prod(sides)})


SLIPS = {
    "sum": "You gave the sum of the three lengths.",
    "area": "You gave the surface area, not the volume.",
    "volume": "You gave the volume, not the surface area.",
    "in sight": "You gave the area of the top, the front and one side only.",
    "box": "You gave the volume of the whole box.",
    "joint": "You counted the two faces of the joint, which are inside.",
}


@says(f"({'|'.join(SLIPS.values())})".replace(".", r"\."))
def _slip(screen, sentence):
    slips = slips_in(screen.asked.task, screen.asked.solid)
    return [(it,) for name, it in slips.items() if SLIPS[name] == sentence] == [screen.entries]


def _lights_a_slice(screen, axis):
    solid = screen.asked.solid
    slices = ({it for it in solid if it[axis] == at} for at in range(size_of(solid)[axis]))
    return (
        _is_cuboid(solid)
        and screen.turntable.shows(solid)
        and any(map(screen.turntable.lights, slices))
    )


@says(r"The lit layer has (\d+) × (\d+) = (\d+) cubes\. With (\d+) layers, that makes (\d+)\.")
def _layers(screen, *numbers):
    solid = screen.asked.solid
    depth, width, height = size_of(solid)
    adds_up = numbers == (width, depth, width * depth, height, len(solid))
    return adds_up and screen.right_numbers == [len(solid)] and _lights_a_slice(screen, HEIGHT)


@says(
    r"The lit slice has (\d+) × (\d+) = (\d+) cubes\. There are (\d+) ÷ (\d+) = (\d+) such slices\."
)
def _slices(screen, one, other, *numbers):
    solid, axis = screen.asked.solid, missing_axis(screen.asked.given)
    sides = list(size_of(solid))
    length = sides.pop(axis)
    adds_up = numbers == (prod(sides), len(solid), prod(sides), length)
    is_labelled = sorted((one, other)) == sorted(sides) and screen.right_numbers == [length]
    return adds_up and is_labelled and _lights_a_slice(screen, axis)


def worked_out(cuboid):
    """Gives the width, the depth, the height and the volume."""
    assert _is_cuboid(cuboid), "that part is no cuboid"
    sides = size_of(in_corner(cuboid))
    return sides[WIDTH], sides[DEPTH], sides[HEIGHT], len(cuboid)


@says(rf"The whole box is {_PRODUCT}, and the lit notch is {_PRODUCT}\. That leaves (\d+)\.")
def _notch(screen, *numbers):
    solid = screen.asked.solid
    box = block(*size_of(solid))
    adds_up = numbers == (*worked_out(box), *worked_out(box - solid), len(solid))
    is_drawn = screen.turntable.shows(box) and screen.turntable.lights(box - solid)
    return adds_up and is_drawn and screen.right_numbers == [len(solid)]


@says(rf"The lit cuboid is {_PRODUCT}, and the other is {_PRODUCT}\. Together they make (\d+)\.")
def _joined(screen, *numbers):
    solid = screen.asked.solid
    (lit,) = filter(screen.turntable.lights, two_cuboids(solid))
    adds_up = numbers == (*worked_out(lit), *worked_out(solid - lit), len(solid))
    return adds_up and screen.turntable.shows(solid) and screen.right_numbers == [len(solid)]


_SUM = r"([\d ×−]+ = \d+)"


def _total(worked):
    """Works out a sum such as "9 × 6 − 3 × 4 = 42", and fails unless it is right."""
    terms, total = worked.split(" = ")
    whole, *gaps = (prod(map(int, it.split(" × "))) for it in terms.split(" − "))
    assert whole - sum(gaps) == int(total), "the sum is wrong"
    return int(total)


@says(
    rf"Front and back: {_SUM} each\. Left and right: {_SUM} each\. "
    rf"Top and underside: {_SUM} each\. (?:The notch’s two walls: {_SUM} each\. )?In all: (\d+)\."
)
def _faces(screen, front, side, top, wall, area):
    solid = screen.asked.solid
    seen = [len({it[:axis] + it[axis + 1 :] for it in solid}) for axis in (DEPTH, WIDTH, HEIGHT)]
    walls = area_of(solid) - 2 * sum(seen)
    adds_up = [*map(_total, (front, side, top)), 2 * _total(wall) if wall else 0] == [*seen, walls]
    is_right = [area] == [area_of(solid)] == screen.right_numbers
    return adds_up and is_right and screen.turntable.shows(solid)
