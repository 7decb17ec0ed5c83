"""Reads the codes that spell a teacher's solid as stacks, such as `03kfp8v0`. None is written."""

from shapeshadow.kit.codes import Unpacker, mistyped
from shapeshadow.kit.grid import Size
from shapeshadow.solids.cubes import Cubes, cubes_of
from shapeshadow.solids.stacks import stacks_from, trimmed

STACK_TASKS = ("draw-views/", "count/", "surface/", "surface/without-base")
"""The first forms of a code ask these tasks of stacks."""


def read_stacks(fields: Unpacker, size: Size, tallest: int) -> Cubes:
    solid = stacks_from(size, lambda _: fields.take(tallest + 1))
    if fields.rest or max(map(max, solid)) != tallest or trimmed(solid) != solid:
        raise mistyped()
    return cubes_of(solid)
