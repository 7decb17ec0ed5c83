"""How a textbook sets out three views, and from which side it looks."""

from typing import Literal, NamedTuple, TypeAlias, TypeVar, get_args

from shapeshadow.kit.errors import PuzzleError, quoted
from shapeshadow.kit.grid import Cell
from shapeshadow.kit.ids import slug
from shapeshadow.text import Message, one_of
from shapeshadow.text.language import language_in_use

from .directions import DIRECTIONS, SIDES, VIEWS, Direction, Side, View, direction_of

Arrangement: TypeAlias = Literal["first", "third", "row"]
"""The views stand in first angle, in third angle, or in a labelled row."""
ARRANGEMENTS: tuple[Arrangement, ...] = get_args(Arrangement)
_Name = TypeVar("_Name", View, Direction)

_ROWS_OF_THREE = {
    "first-left": ("front side", "top"),
    "first-right": ("side front", ". top"),
    "third-left": (". top", "side front"),
    "third-right": ("top", "front side"),
    "row-left": ("front side top",),
    "row-right": ("top front side",),
}
"""Each lists its rows of views, with a dot for a gap."""
_ROWS_OF_SIX: dict[Arrangement, tuple[str, ...]] = {
    "first": (". bottom", "right front left back", ". top"),
    "third": (". top", "left front right back", ". bottom"),
    "row": ("front left top", "back right bottom"),
}
_USUAL_FOR_ARRANGEMENT = {"first": "first-left", "third": "third-right", "row": "row-left"}
_USUAL_IN_LANGUAGE = {"ko": "row-right"}


class Layout(NamedTuple):
    arrangement: Arrangement
    side_from: Side

    @property
    def slug(self) -> str:
        return f"{self.arrangement}-{self.side_from}"

    @property
    def directions(self) -> tuple[Direction, ...]:
        """The front, side and top views are seen from these."""
        return "front", self.side_from, "top"

    @property
    def places(self) -> dict[View, Cell]:
        """The row and column of each view, in reading order."""
        return _places_in(_ROWS_OF_THREE[self.slug], VIEWS)

    @property
    def places_of_three(self) -> dict[Direction, Cell]:
        """The same places by direction, so that the side view is "left" or "right"."""
        return {direction_of(view, self.side_from): place for view, place in self.places.items()}

    @property
    def places_of_six(self) -> dict[Direction, Cell]:
        return _places_in(_ROWS_OF_SIX[self.arrangement], DIRECTIONS)


LAYOUTS_IN_CODE_ORDER = tuple(Layout(it, side) for it in ARRANGEMENTS for side in SIDES)
"""Printed codes and links hold a layout's place here, so a new one must come last."""
LAYOUTS = {layout.slug: layout for layout in LAYOUTS_IN_CODE_ORDER}
FIRST_ANGLE = LAYOUTS["first-left"]


def _places_in(rows: tuple[str, ...], names: tuple[_Name, ...]) -> dict[_Name, Cell]:
    return {
        view: (row, column)
        for row, line in enumerate(rows)
        for column, view in enumerate(line.split())
        if view in names
    }


def chosen_layout(layout_slug: str) -> Layout:
    """Finds the layout with this slug. With no such layout, the language's schools decide."""
    usual = _USUAL_IN_LANGUAGE.get(language_in_use().code, FIRST_ANGLE.slug)
    return LAYOUTS.get(layout_slug, LAYOUTS[usual])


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
