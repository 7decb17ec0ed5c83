"""Stands the block in the lit room, with its counts on its faces and on its shadows."""

from functools import cache, lru_cache

from shapeshadow.kit.grid import Cell
from shapeshadow.solids.cubes import Box, Cube, Cubes
from shapeshadow.solids.directions import VIEWS, Direction, View
from shapeshadow.solids.draw.numerals import Numeral
from shapeshadow.solids.draw.paint import Look, Place
from shapeshadow.solids.draw.stencil import Colour
from shapeshadow.solids.paints import PAINTS, Painting
from shapeshadow.text import Plural, Text
from shapeshadow.turntable import Coat, Pose, Room, Shadow, Turntable

from ..attention import CarvingUi, depth_of
from ..controls import DIRECTIONS
from ..counts import AXES, Layer, Line
from ..hints import Hint
from ..rules import Carving, Tally, tallies_of
from .marks import Marks, marks_of, tone_of

_UNPAINTED = PAINTS["t"].colour
"""A cube with no paint looks as it does in the workbench."""


@lru_cache(maxsize=2)
def being_carved(carving: Carving, ui: CarvingUi, hint: Hint | None) -> Turntable:
    touched, box, cubes = ui.cursor if ui.touched else None, carving.block.box, carving.cubes
    marks = marks_of(carving, ui, hint)
    tallies, through, kept = tallies_of(carving), carving.block.through, carving.known.kept

    def look_of(cube: Cube, direction: Direction) -> Look:
        """The cubes of a hint show only the counts that it speaks of."""
        line, tint = through[cube][AXES[direction]], marks.tints.get(cube, "")
        is_aside = hint and tint and line not in marks.lines
        return _look(None if is_aside else tallies[line], cube in kept, tint)

    peeled = {depth_of(Layer(ui.view, depth), box) for depth in range(ui.peeled)}
    return Turntable(
        cubes,
        box,
        ui.pose,
        Plural(
            "The block, with {count} cube left", "The block, with {count} cubes left", len(cubes)
        ),
        is_pressable=True,
        cursor=touched if ui.touched == "layer" else None,
        ringed=marks.ringed,
        directions=DIRECTIONS,
        room=_room(tallies, marks)._replace(targets="all" if ui.tool == "line" else "zeros"),
        coat=Coat({}, look_of),
        peeled=frozenset(cube for cube in cubes if cube[ui.axis] in peeled)
        if peeled
        else frozenset(),
        touched=None if hint else touched,
        is_close_up=True,
    )


def _room(tallies: dict[Line, Tally], marks: Marks) -> Room:
    """A count that is met leaves the walls and the floor, unless its line is lit."""
    counts: dict[View, list[tuple[Cell, Numeral]]] = {view: [] for view in VIEWS}
    for line, tally in tallies.items():
        is_needed = tally.left != tally.wanted or (tally.left and line in marks.lines)
        if is_needed and (numeral := _numeral(tally)):
            counts[line.view].append((line.square, numeral))
    front, side, top = (
        Shadow(
            lit=frozenset(line.square for line in marks.lines if line.view == view),
            counts=tuple(counts[view]),
        )
        for view in VIEWS
    )
    return Room(front, side, top)


@cache
def _look(tally: Tally | None, is_kept: bool, tint: str) -> Look:
    """A face with a 0 glows, unless its cube is kept. The style sheet gives the real colours."""
    numeral = _numeral(tally) if tally else None
    tone = numeral.cls if numeral else ""
    kept = "kept pale" if tone == "broken" else "kept"
    body = kept if is_kept else "glowing" if tone == "light" else ""
    return Colour(cls, "#ffffff") if (cls := f"{body} {tint}".strip()) else None, numeral


@cache
def _numeral(tally: Tally) -> Numeral | None:
    return None if tally.wanted is None else Numeral(tally.wanted, tone_of(tally))


def colours_of(cubes: Cubes, painting: Painting) -> dict[Place, Colour]:
    return {it: PAINTS[painting[it]].colour if it in painting else _UNPAINTED for it in cubes}


def on_show(cubes: Cubes, painting: Painting, box: Box, name: Text, pose: Pose) -> Turntable:
    """Shows a finished sculpture in its colours, with its shadows bare."""
    return Turntable(
        cubes,
        box,
        pose,
        name,
        directions=DIRECTIONS,
        room=Room(Shadow(), Shadow(), Shadow(), spacing=0.22),
        coat=Coat(colours_of(cubes, painting)),
    )
