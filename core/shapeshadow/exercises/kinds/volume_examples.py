"""Holds a worked example for each thing that is asked of cuboids, and the words that ask it."""

from dataclasses import replace

from shapeshadow.text import Message, Text

from ..example import Example, Step
from ..measured import Measured
from ..textbook import Textbook
from .cuboids import Cuboid, Cut

WHAT_VOLUME = Message("What is the volume?")
WHAT_AREA = Message("What is the total surface area?")

_BOX = Cuboid(4, 3, 2)


def _small(block: Measured) -> Measured:
    """An example's figure has little room, so its labels take more of it."""
    return replace(block, diagonal=420)


def for_length(box: Cuboid) -> Text:
    return Message("The volume is {volume} cm³. What is the missing length?", volume=box.volume)


def of_volume(book: Textbook) -> Example:
    labelled, cubes = _small(_BOX.measured(book.style.picture)), _BOX.cubes
    row = frozenset(cube for cube in _BOX.slice_across("height") if cube[0] == _BOX.depth - 1)
    in_a_row = Message("Fill it with centimetre cubes: the width says how many make one row.")
    layer = Message("Multiply by the depth, to count the cubes in one layer.")
    layers = Message("Multiply by the height, which is the number of layers.")
    return Example(
        WHAT_VOLUME,
        (
            Step(in_a_row, cubes, labelled, row),
            Step(layer, cubes, labelled, _BOX.slice_across("height"), working="4 × 3 = 12"),
            Step(layers, cubes, labelled, cubes, working="12 × 2 = 24 cm³"),
        ),
        corner=labelled.corner,
    )


def of_area(book: Textbook) -> Example:
    labelled, cubes = _small(_BOX.measured(book.style.picture)), _BOX.cubes
    front = Message("Work out the area of the front, and count it twice, for the back too.")
    side = Message("Do the same for left and right, and for the walls of a notch if it has one.")
    top = Message("Do the same for the top and the underside, and add them all up.")
    return Example(
        WHAT_AREA,
        (
            Step(front, cubes, labelled, direction="front", working="2 × 4 × 2 = 16"),
            Step(side, cubes, labelled, direction="right", working="2 × 3 × 2 = 12"),
            Step(top, cubes, labelled, direction="top", working="16 + 12 + 2 × 4 × 3 = 52 cm²"),
        ),
        corner=labelled.corner,
    )


def of_length(book: Textbook) -> Example:
    labelled, cubes = _small(_BOX.measured(book.style.picture, "height")), _BOX.cubes
    layer = _BOX.slice_across("height")
    known = Message("Multiply the two lengths that you know, to count the cubes in the lit slice.")
    divide = Message("Divide the volume by that, to count the slices.")
    check = Message("That is the missing length. Multiply all three, to check it.")
    return Example(
        for_length(_BOX),
        (
            Step(known, cubes, labelled, layer, working="4 × 3 = 12"),
            Step(divide, cubes, labelled, layer, working="24 ÷ 12 = 2"),
            Step(check, cubes, _small(_BOX.measured(book.style.picture)), working="4 × 3 × 2 = 24"),
        ),
        corner=labelled.corner,
    )


def of_step(book: Textbook) -> Example:
    cut = Cut(Cuboid(5, 2, 4), left=2, gap=3, floor=2)
    return _of_cut(cut, book, "5 × 2 × 4 = 40", "(5 − 2) × 2 × (4 − 2) = 12")


def of_notch(book: Textbook) -> Example:
    cut = Cut(Cuboid(5, 2, 4), left=1, gap=3, floor=2)
    return _of_cut(cut, book, "5 × 2 × (2 + 2) = 40", "3 × 2 × 2 = 12")


def _of_cut(cut: Cut, book: Textbook, box_sum: str, gap_sum: str) -> Example:
    """The sums use only lengths that the figure labels."""
    labelled, box = _small(cut.measured(book.style.picture)), cut.box.cubes
    whole = Message("Fill in the step or the notch, and work out the volume of the whole box.")
    gap = Message("Work out the volume of the lit part, which you filled in.")
    return Example(
        WHAT_VOLUME,
        (
            Step(whole, box, labelled, working=box_sum),
            Step(gap, box, labelled, box - cut.cubes, working=gap_sum),
            Step(
                Message("Take that part away again."),
                cut.cubes,
                labelled,
                working="40 − 12 = 28 cm³",
            ),
        ),
        corner=labelled.corner,
    )
