"""Puts nets and their cubes into words."""

from functools import lru_cache

from shapeshadow.kit.grid import counted_from_1, is_connected
from shapeshadow.text import Label, Message, Plural, Sentences, Text, Verbatim, places
from shapeshadow.text.phrases import groups, with_details
from shapeshadow.ui.widgets import square_holding

from ..paints import PAINTS
from .corners import Corner
from .motifs import MOTIFS
from .net import Design, Net
from .rolling import FACES, Pair, Shape, clash_in, four_round_a_point, opposite_pairs

_POINTING = (
    Label("a symbol", "pointing up"),
    Label("a symbol", "pointing right"),
    Label("a symbol", "pointing down"),
    Label("a symbol", "pointing left"),
)
_BLANK = Label("a square of a net", "blank")


def design_in_words(design: Design) -> Text:
    if not design.motif:
        label = Verbatim(design.label) if design.label else _BLANK
        return with_details([label, PAINTS[design.paint].name]) if design.paint else label
    motif = MOTIFS[design.motif]
    return with_details([motif.name, _POINTING[design.turns]]) if motif.looks > 1 else motif.name


@lru_cache(maxsize=8)
def net_in_words(net: Net, lit: Shape = frozenset()) -> Text:
    squares = places(net.shape)
    if set(net.designs.values()) != {Design()}:
        squares = groups(square_holding(cell, design_in_words(it)) for cell, it in net.squares)
    shining = Message("Lit: {squares}.", squares=places(lit)) if lit else None
    return Sentences(Message("Squares: {squares}.", squares=squares), shining)


def corner_in_words(corner: Corner) -> Text:
    top, front, right = map(design_in_words, corner)
    faces = Message(
        "A cube. Top: {top}. Front: {front}. Right: {right}.", top=top, front=front, right=right
    )
    points = corner[0].motif and MOTIFS[corner[0].motif].looks > 1
    return Sentences(
        faces, Message("On the top face, “up” means towards the back.") if points else None
    )


@lru_cache(maxsize=2)
def why_not_a_cube(net: Net) -> Text | None:
    if len(net.shape) != FACES:
        return Plural(
            "It has {count} square, and a cube has 6 faces.",
            "It has {count} squares, and a cube has 6 faces.",
            len(net.shape),
        )
    if not is_connected(net.shape):
        return Message("Its squares are not all joined side to side.")
    if four_round_a_point(net.shape):
        return Message(
            "Four squares lie round one point, but only three faces meet at a cube’s corner."
        )
    if clash := clash_in(net.shape):
        return Message("{pair} land on the same face.", pair=_named(net, clash))
    return None


def verdict_on(net: Net) -> Text:
    if reason := why_not_a_cube(net):
        return Sentences(Message("It does not fold into a cube."), reason)
    pairs = groups(_named(net, pair) for pair in opposite_pairs(net.shape))
    return Message("It folds into a cube. Opposite faces: {pairs}.", pairs=pairs)


def _named(net: Net, pair: Pair) -> Text:
    """A square goes by its label, unless it has none or shares it."""
    labels = [design.label for design in net.designs.values()]
    one, other = (
        Verbatim(label)
        if (label := net.designs[cell].label) and labels.count(label) == 1
        else Label("a square of a net", "(row {row}, column {column})", **counted_from_1(cell))
        for cell in pair
    )
    return Label("two squares of a net", "{one} and {other}", one=one, other=other)
