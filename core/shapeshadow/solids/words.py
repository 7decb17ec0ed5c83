"""Solids and their views in words."""

from collections.abc import Mapping

from shapeshadow.kit.grid import Cell, counted_from_1
from shapeshadow.text import Label, Message, Sentences, Text, places
from shapeshadow.text.phrases import groups

from .directions import Corner, Direction, Side, View, direction_of
from .figures import Figure
from .stacks import Stacks
from .styles import LineStyle, PictureKind
from .views import Views

VIEW_NAMES: dict[View, Text] = {
    "front": Label("view", "Front"),
    "side": Label("view", "Side"),
    "top": Label("view", "Top"),
}
SIDE_VIEW = Label("a name inside a sentence", "side view")
"""Shadow Match and the command line call it this. The classroom names its side."""
SIDE_VIEWS: dict[Side, Text] = {
    "left": Label("a name inside a sentence", "left view"),
    "right": Label("a name inside a sentence", "right view"),
}
FRONT_EDGE = Label("of a solid, beside an arrow or along an edge", "Front")
LAYOUT_NAMES = {
    "first-left": Message("First angle, from the left"),
    "first-right": Message("First angle, from the right"),
    "third-left": Message("Third angle, from the left"),
    "third-right": Message("Third angle, from the right"),
    "row-left": Message("In a row, from the left"),
    "row-right": Message("In a row, from the right"),
}
PICTURE_NAMES: dict[PictureKind, Text] = {
    "isometric": Label("picture of a solid", "Isometric"),
    "oblique": Label("picture of a solid, with its front square on", "Oblique"),
}
CORNER_NAMES: dict[Corner, Text] = {
    "front-left": Label("corner of a solid", "Front left"),
    "front-right": Label("corner of a solid", "Front right"),
    "back-left": Label("corner of a solid", "Back left"),
    "back-right": Label("corner of a solid", "Back right"),
}
LINES_NAMES: dict[LineStyle, Text] = {
    "grid": Label("lines of a view", "Grid"),
    "outline": Label("lines of a view", "Outline"),
    "hidden": Label("lines of a view", "Hidden edges"),
}
VIEW_CAPTIONS: dict[Direction, Text] = {
    "front": Label("under a figure; at most 14 letters", "Front view"),
    "back": Label("under a figure; at most 14 letters", "Back view"),
    "left": Label("under a figure; at most 14 letters", "Left view"),
    "right": Label("under a figure; at most 14 letters", "Right view"),
    "top": Label("under a figure; at most 14 letters", "Top view"),
    "bottom": Label("under a figure; at most 14 letters", "Bottom view"),
}


def view_caption(view: View, side_from: Side) -> Text:
    return VIEW_CAPTIONS[direction_of(view, side_from)]


def joining_rule(joined: bool) -> Text:
    if joined:
        return Message("The cubes are joined face to face, and none floats.")
    return Message("No cube floats, but the stacks need not touch.")


def figure_in_words(figure: Figure, view: View | Direction) -> Text:
    if view == "top":
        return Message("Filled, from the back: {squares}.", squares=places(figure.filled))
    if figure.overhangs:
        return Message("Filled, from the top row: {squares}.", squares=places(figure.filled))
    heights = " ".join(map(str, figure.bars))
    return Message("Heights from left to right: {heights}.", heights=heights)


def under_name(name: Text, description: Text) -> Text:
    return Message("{view}. {description}", view=name, description=description)


def figures_in_words(figures: Mapping[View, Figure], side_from: Side) -> Text:
    return Sentences(
        *(
            under_name(view_caption(view, side_from), figure_in_words(figure, view))
            for view, figure in figures.items()
        )
    )


def height_at_square(cell: Cell, height: int) -> Text:
    return Message(
        "Height {height} at row {row}, column {column}.", height=height, **counted_from_1(cell)
    )


def solid_in_words(solid: Stacks) -> Text:
    return Message("Stack heights, back row first: {heights}.", heights=heights_in_words(solid))


def heights_in_words(solid: Stacks) -> Text:
    return groups(
        Message("row {row}: {heights}", row=number, heights=" ".join(map(str, heights)))
        for number, heights in enumerate(solid, 1)
    )


def top_in_words(views: Views) -> Text:
    if views.top is None:
        return Message("No top view.")
    return Message("Top view, filled: {squares}.", squares=places(views.top))
