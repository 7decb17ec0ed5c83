"""Stands the block in the lit room, with its counts on its faces and on its shadows."""

from functools import lru_cache

from shapeshadow.solids.cubes import Box, Cubes
from shapeshadow.solids.directions import DIRECTIONS as EVERY_DIRECTION
from shapeshadow.solids.directions import VIEWS
from shapeshadow.solids.draw.numerals import Numeral
from shapeshadow.solids.draw.paint import Place
from shapeshadow.solids.draw.stencil import Colour
from shapeshadow.solids.paints import PAINTS, Painting
from shapeshadow.solids.seeing.faces import Face
from shapeshadow.text import Plural, Text
from shapeshadow.turntable import Coat, Pose, Room, Shadow, Turntable

from ..attention import CarvingUi, depth_of
from ..controls import DIRECTIONS
from ..counts import AXES, Layer, Line
from ..hints import Hint
from ..rules import Carving
from .marks import Marks, marks_of, tallies_of, tone_of

_UNPAINTED = PAINTS["y"].colour
_FACING = [[it for it in EVERY_DIRECTION if AXES[it] == axis] for axis in range(len(VIEWS))]


@lru_cache(maxsize=2)
def being_carved(carving: Carving, ui: CarvingUi, hint: Hint | None) -> Turntable:
    touched, box, cubes = ui.cursor if ui.touched else None, carving.block.box, carving.cubes
    marks = marks_of(carving, touched, hint)
    numerals = {
        line: Numeral(tally.wanted, tone_of(tally))
        for line, tally in tallies_of(carving).items()
        if tally.wanted is not None
    }

    def numeral_on(face: Face) -> Numeral | None:
        """The cubes of a hint show only the counts that it speaks of."""
        line = carving.block.through[face.cube][AXES[face.direction]]
        is_aside = hint and face.cube in marks.tints and line not in marks.lines
        return None if is_aside else numerals.get(line)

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
        room=_room(carving, numerals, marks),
        coat=Coat(_colours(carving, numerals, marks), numeral_on),
        peeled=frozenset(cube for cube in cubes if cube[ui.axis] in peeled)
        if peeled
        else frozenset(),
        touched=None if hint else touched,
        is_close_up=True,
    )


def _room(carving: Carving, numerals: dict[Line, Numeral], marks: Marks) -> Room:
    """Once light breaks through, a 0 needs no number."""
    done = Numeral(0, "quiet")
    front, side, top = (
        Shadow(
            lit=frozenset(line.square for line in marks.lines if line.view == view),
            counts=tuple(
                (square, it)
                for (its_view, square), it in numerals.items()
                if its_view == view and it != done
            ),
        )
        for view in VIEWS
    )
    return Room(front, side, top)


def _colours(carving: Carving, numerals: dict[Line, Numeral], marks: Marks) -> dict[Place, Colour]:
    """A face with a 0 glows, unless its cube is kept, or a hint has left its count out."""
    kept, cubes = carving.known.kept, carving.cubes
    colours: dict[Place, Colour] = dict.fromkeys(kept, _colour("kept"))
    for cube, tint in marks.tints.items():
        colours[cube] = _colour(f"kept {tint}" if cube in kept else tint)
    for line, numeral in numerals.items():
        if numeral.cls == "light":
            for cube in carving.block.lines[line] & cubes - kept:
                if line in marks.lines or marks.tints.get(cube, "in-line") == "in-line":
                    for direction in _FACING[VIEWS.index(line.view)]:
                        colours[Face(cube, direction)] = _colour(
                            f"glowing {marks.tints.get(cube, '')}"
                        )
    return colours


def _colour(cls: str) -> Colour:
    """The block is drawn only on screen, where the style sheet colours it."""
    return Colour(cls, "#ffffff")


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
