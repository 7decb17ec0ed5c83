"""Doubts the worked examples on boxes and volume. Nothing here imports the engine."""

import re
from math import prod

from . import cuboid_reader
from .cube_sets import in_corner, size_of
from .example_reader import says
from .marked_answer import read_plan


def _sides(step):
    """Gives the depth, width and height. The labels must be those of the solid."""
    assert cuboid_reader.read_solid(step.figure, step.task) == step.solid
    return size_of(step.solid)


@says("Fill it with centimetre cubes: the width says how many make one row.")
def _one_row(step):
    _, width, _ = _sides(step)
    return in_corner(step.lit) == cuboid_reader.block(1, width, 1)


def _layer_multiplied(step):
    depth, width, _ = _sides(step)
    return f"{width} × {depth} = {width * depth}"


@says("Multiply by the depth, to count the cubes in one layer.", _layer_multiplied)
def _one_layer(step):
    depth, width, _ = _sides(step)
    return in_corner(step.lit) == cuboid_reader.block(depth, width, 1)


def _layers_multiplied(step):
    depth, width, height = _sides(step)
    return f"{width * depth} × {height} = {len(step.solid)} cm³"


@says("Multiply by the height, which is the number of layers.", _layers_multiplied)
def _every_layer(step):
    return step.lights(step.solid)


def _twice(*sides):
    return f"2 × {' × '.join(map(str, sides))} = {2 * prod(sides)}"


def _all_six_faces(step):
    depth, width, height = _sides(step)
    around = f"{2 * width * height} + {2 * depth * height}"
    return f"{around} + 2 × {width} × {depth} = {cuboid_reader.area_of(step.solid)} cm²"


says(
    "Work out the area of the front, and count it twice, for the back too.",
    lambda step: _twice(*_sides(step)[1:]),
)(lambda step: step.table.faces("front"))
says(
    "Do the same for left and right, and for the walls of a notch if it has one.",
    lambda step: _twice(*_sides(step)[::2]),
)(lambda step: step.table.faces("right"))
says("Do the same for the top and the underside, and add them all up.", _all_six_faces)(
    lambda step: step.table.faces("top")
)


def _multiplied(cubes):
    depth, width, height = size_of(in_corner(cubes))
    assert len(cubes) == depth * width * height, "that is no cuboid"
    return f"{width} × {depth} × {height} = {len(cubes)}"


def _asked_solid(step):
    if "more cubes" in step.task:
        return read_plan(step.figure)
    rule = "a notch, right through" if _has_notch(step) else "joined, of the same depth"
    return cuboid_reader.read_solid(step.figure, rule)


def _has_notch(step):
    return bool(step.page.css(".worked .guides"))


def _box_from_labels(step):
    """Beside a notch, the height is labelled in two parts."""
    depth, width, height = size_of(step.solid)
    drop = size_of(in_corner(step.solid - _asked_solid(step)))[2]
    high = f"({drop} + {height - drop})" if _has_notch(step) else height
    return f"{width} × {depth} × {high} = {len(step.solid)}"


def _gap_from_labels(step):
    """A step's labels are those of what is left, and not of the gap."""
    gap = step.solid - _asked_solid(step)
    if _has_notch(step):
        return _multiplied(gap)
    (depth, width, height), (_, across, drop) = size_of(step.solid), size_of(in_corner(gap))
    return f"({width} − {width - across}) × {depth} × ({height} − {height - drop}) = {len(gap)}"


def _is_its_box(step):
    return step.solid == cuboid_reader.block(*size_of(_asked_solid(step))) != _asked_solid(step)


def _lights_the_gap(step):
    return _is_its_box(step) and step.lights(step.solid - _asked_solid(step))


def _taken(whole, part, unit=""):
    return f"{len(whole)} − {len(part)} = {len(whole - part)}{unit}"


def _slices(step):
    volume, layer = int(re.search(r"\d+", step.task)[0]), len(step.lit)
    return f"{volume} ÷ {layer} = {volume // layer}"


says(
    "Multiply width, depth and height, to count the cubes in the full box.",
    lambda step: _multiplied(step.solid),
)(_is_its_box)
says("Fill in the step or the notch, and work out the volume of the whole box.", _box_from_labels)(
    _is_its_box
)
says(
    "Take the one number from the other. That leaves the lit cubes.",
    lambda step: _taken(step.solid, _asked_solid(step)),
)(_lights_the_gap)
says(
    "Work out the volume of the lit part, which you filled in.",
    _gap_from_labels,
)(_lights_the_gap)
says(
    "Take that part away again.",
    lambda step: _taken(box := step.neighbour(-1).solid, box - step.solid, " cm³"),
)(lambda step: step.solid == _asked_solid(step))
says("Divide the volume by that, to count the slices.", _slices)(_one_layer)


@says(
    "Multiply the two lengths that you know, to count the cubes in the lit slice.",
    _layer_multiplied,
)
def _known_slice(step):
    return cuboid_reader.missing_axis(step.figure) == cuboid_reader.HEIGHT and _one_layer(step)


@says(
    "That is the missing length. Multiply all three, to check it.",
    lambda step: _multiplied(step.solid),
)
def _checked(step):
    return cuboid_reader.read_solid(step.figure, "") == step.solid == step.neighbour(-1).solid
