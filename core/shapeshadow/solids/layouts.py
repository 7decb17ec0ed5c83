"""How a textbook sets out three views, and from which side it looks."""

from typing import NamedTuple

from shapeshadow.kit.errors import PuzzleError, quoted
from shapeshadow.kit.grid import Cell
from shapeshadow.kit.ids import slug
from shapeshadow.text import Message, one_of
from shapeshadow.text.language import language_in_use

VIEWS = ("front", "side", "top")

_ROWS_OF_THREE = {
    "first-left": ("front side", "top"),
    "first-right": ("side front", ". top"),
    "third-left": (". top", "side front"),
    "third-right": ("top", "front side"),
    "row-left": ("front side top",),
    "row-right": ("top front side",),
}
"""Each lists its rows of views, with a dot for a gap. Printed codes depend on this order."""
_ROWS_OF_SIX = {
    "first": (". bottom", "right front left back", ". top"),
    "third": (". top", "left front right back", ". bottom"),
    "row": ("front left top", "back right bottom"),
}
_USUAL_FOR_ARRANGEMENT = {"first": "first-left", "third": "third-right", "row": "row-left"}
_USUAL_IN_LANGUAGE = {"ko": "row-right"}


class Layout(NamedTuple):
    arrangement: str
    """It is `first` angle, `third` angle, or a labelled `row`."""
    side_from: str

    @property
    def slug(self) -> str:
        return f"{self.arrangement}-{self.side_from}"

    @property
    def places(self) -> dict[str, Cell]:
        """The row and column of each view, in reading order."""
        return _places_in(_ROWS_OF_THREE[self.slug])

    @property
    def places_of_three(self) -> dict[str, Cell]:
        """The same places by direction, so that the side view is "left" or "right"."""
        return {direction_of(view, self.side_from): place for view, place in self.places.items()}

    @property
    def places_of_six(self) -> dict[str, Cell]:
        return _places_in(_ROWS_OF_SIX[self.arrangement])


LAYOUTS = {name: Layout(*name.split("-")) for name in _ROWS_OF_THREE}
LAYOUTS_IN_CODE_ORDER = tuple(LAYOUTS.values())
FIRST_ANGLE = LAYOUTS["first-left"]


def _places_in(rows: tuple[str, ...]) -> dict[str, Cell]:
    return {
        view: (row, column)
        for row, line in enumerate(rows)
        for column, view in enumerate(line.split())
        if view != "."
    }


def direction_of(view: str, side_from: str) -> str:
    """Turns "side" into "left" or "right". The other views are named as their directions are."""
    return side_from if view == "side" else view


def chosen_layout(name: str) -> Layout:
    """Finds a layout by name, or else the one that schools use in the player's language."""
    usual = _USUAL_IN_LANGUAGE.get(language_in_use().code, FIRST_ANGLE.slug)
    return LAYOUTS.get(name, LAYOUTS[usual])


def read_layout(text: str) -> Layout:
    """Reads a name such as "third-left". "Third angle" means that layout from its usual side."""
    name = slug(text).removesuffix("-angle")
    name = _USUAL_FOR_ARRANGEMENT.get(name, name)
    if name not in LAYOUTS:
        raise PuzzleError(
            Message(
                "The layout should be {layouts}, not {layout}.",
                layouts=one_of(_USUAL_FOR_ARRANGEMENT),
                layout=quoted(text),
            )
        )
    return LAYOUTS[name]
