"""Reads and writes a solid as text: in the builder's two fields, and in an address.

An address has `solid-211.100` for stacks, and `cubes-111.100-100.000` for layers. A large solid
has its size and one bit for each place, as in `cubes-5x5x3-40000000000001fffff`.
A painted solid has a word for its paints before its cubes.
"""

import re
from collections.abc import Sequence
from functools import lru_cache

from shapeshadow.kit.errors import PuzzleError
from shapeshadow.kit.grid import Size
from shapeshadow.kit.ids import read_cells, write_bits
from shapeshadow.solids.building import Solid
from shapeshadow.solids.cubes import LARGEST_BOX
from shapeshadow.solids.figures import Figure, layer_figures, spell_layers
from shapeshadow.solids.reading.layers import read_layers
from shapeshadow.solids.reading.stack_views import TOO_LARGE, check_plan, read_solid
from shapeshadow.solids.stacks import LARGEST_SIDE, TALLEST_STACK, Stacks, spell_stacks

from .paint_text import confirm_paints, is_paints, read_paints, write_paints

PASTED_ROW_END = ";"
"""A line break that is pasted into the field for layers becomes this mark."""

_MOST_PLACES_SPELLED_OUT = 64


def read_plan(text: str) -> Solid:
    return Solid.of_stacks(read_solid(text))


def read_typed_layers(text: str) -> Solid:
    return Solid.in_box(*read_layers(text.replace(PASTED_ROW_END, "\n")))


READERS = {"plan": read_plan, "layers": read_typed_layers}
"""These read the builder's fields, by name."""


def spell_plan(solid: Solid) -> str:
    """Gives "" for a solid that one digit a square cannot describe."""
    stacks = solid.stacks
    return spell_stacks(stacks, "/") if stacks and solid.box[2] <= TALLEST_STACK else ""


def fits_a_plan(stacks: Stacks) -> bool:
    """Tells whether the stacks are within the limits of the solvers and of printed codes."""
    is_narrow = max(len(stacks), len(stacks[0])) <= LARGEST_SIDE
    return is_narrow and max(map(max, stacks)) <= TALLEST_STACK


def write_address(solid: Solid, by_layers: bool) -> tuple[str, ...]:
    stacks = None if by_layers else solid.stacks
    return _write_address(solid, stacks if stacks and fits_a_plan(stacks) else None)


# Each link on the workbench holds the address, so one frame asks for it many times.
@lru_cache(maxsize=4)
def _write_address(solid: Solid, stacks: Stacks | None) -> tuple[str, ...]:
    form, *parts = ["solid", spell_stacks(stacks, ".")] if stacks else _write_layers(solid)
    return (form, write_paints(solid, parts), *parts) if solid.paints else (form, *parts)


def read_address(form: str, parts: Sequence[str]) -> Solid:
    if not (parts and is_paints(parts[0])):
        return _read_cubes(form, parts)
    confirm_paints(parts[0], parts[1:])
    return read_paints(parts[0], _read_cubes(form, parts[1:]))


def _write_layers(solid: Solid) -> list[str]:
    rows, columns, levels = solid.box
    if rows * columns * levels <= _MOST_PLACES_SPELLED_OUT:
        return ["cubes", *(it.replace("/", ".") for it in spell_layers(solid.cubes, solid.box))]
    bits = "".join(map(_layer_bits, layer_figures(solid.cubes, solid.box)))
    return ["cubes", f"{columns}x{rows}x{levels}", write_bits(bits)]


@lru_cache(maxsize=2 * LARGEST_BOX)
def _layer_bits(layer: Figure) -> str:
    return "".join(layer.spelled)


def _read_cubes(form: str, parts: Sequence[str]) -> Solid:
    if form == "solid":
        is_digits = len(parts) == 1 and re.fullmatch("[0-9.]+", parts[0])
        rows = parts[0].split(".") if is_digits else []
        return Solid.of_stacks(check_plan([list(map(int, row)) for row in rows]))
    if size := re.fullmatch("([1-9][0-9]?)x([1-9][0-9]?)x([1-9][0-9]?)", "".join(parts[:1])):
        return _read_bits("-".join(parts[1:]), *map(int, size.groups()))
    return Solid.in_box(*read_layers([part.replace(".", "/") for part in parts]))


def _read_bits(bits: str, columns: int, rows: int, levels: int) -> Solid:
    if max(columns, rows, levels) > LARGEST_BOX:
        raise PuzzleError(TOO_LARGE)
    cells = read_cells(bits, Size(levels * rows, columns))
    cubes = frozenset((line % rows, column, line // rows) for line, column in cells)
    return Solid(cubes, Size(rows, columns))
