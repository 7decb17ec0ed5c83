"""Decides what the block and its flat layer both show: the counts' tones, and the cubes' tints."""

from typing import Literal, NamedTuple, TypeAlias

from shapeshadow.solids.cubes import Cube, Cubes

from ..attention import CarvingUi
from ..counts import Line
from ..hints import Hint, cubes_to_change
from ..rules import Carving, Tally

Tone: TypeAlias = Literal["", "light", "quiet", "broken"]
"""A count is unmet, an unmet 0, met, or broken by too few cubes left or too many kept."""


class Marks(NamedTuple):
    lines: tuple[Line, ...]
    """These lines are lit on the walls."""
    tints: dict[Cube, str]
    """These places are on a hint's lines, or on those of the touched cube."""
    ringed: Cubes = frozenset()


def tone_of(tally: Tally) -> Tone:
    if tally.is_met:
        return "quiet"
    if tally.is_short or tally.is_overkept:
        return "broken"
    return "light" if tally.wanted == 0 else ""


def marks_of(carving: Carving, ui: CarvingUi, hint: Hint | None) -> Marks:
    """While there is a hint, the touched cube's lines are not lit."""
    lines = carving.block.lines
    if hint is None:
        three = carving.block.through[ui.cursor] if ui.touched else ()
        through = three if ui.along < 0 else three[ui.along : ui.along + 1]
        return Marks(through, {cube: "in-line" for line in through for cube in lines[line]})
    crossing = () if hint.is_veiled else hint.step.crossing
    tints = {cube: "blue" for line in crossing for cube in lines[line]}
    tints |= {cube: "pink" for line in hint.step.lines for cube in lines[line]}
    has_rings = not hint.is_veiled and len(hint.step.lines) != 1
    ringed = cubes_to_change(carving, hint) if has_rings else frozenset()
    return Marks(hint.step.lines + crossing, tints, ringed)
