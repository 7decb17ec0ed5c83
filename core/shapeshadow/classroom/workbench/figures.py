"""The figure panel draws any cubes as a textbook would, and saves the drawing as SVG or PNG."""

from typing import Literal, NamedTuple, TypeAlias

from shapeshadow.kit.grid import Cell
from shapeshadow.protocol import Services
from shapeshadow.protocol.inputs import Edit, Input, Press
from shapeshadow.solids.building import Solid
from shapeshadow.solids.cube_words import (
    cubes_in_words,
    layers_in_words,
    views_in_words,
    with_paints_in_words,
)
from shapeshadow.solids.cubes import Box, box_around, stacks_of
from shapeshadow.solids.directions import Corner, Direction
from shapeshadow.solids.draw.cube_views import named_views
from shapeshadow.solids.draw.picture import picture_from
from shapeshadow.solids.draw.plans import layer_plans, plan_of
from shapeshadow.solids.layouts import Layout
from shapeshadow.solids.styles import LineStyle, Style, usual_corner
from shapeshadow.solids.words import CORNER_NAMES, VIEW_CAPTIONS
from shapeshadow.text import Label, Message, Sentences, Text, cached_per_language
from shapeshadow.ui.fields import choices, menu
from shapeshadow.ui.ink import Diagram, as_file, on_screen
from shapeshadow.ui.markup import Child, Markup, el
from shapeshadow.ui.widgets import button

from ..folds import lazy_fold

_Figure: TypeAlias = Literal["solid", "views", "six-views", "plan", "layers"] | Direction

_FIGURE_NAMES: dict[_Figure, Text] = {
    "solid": Message("The solid"),
    "views": Message("The three views"),
    "six-views": Message("All six views"),
    **dict(VIEW_CAPTIONS.items()),
    "plan": Message("The number plan"),
    "layers": Message("The layer plans"),
}


class FigureChoice(NamedTuple):
    figure: _Figure = "views"
    corner: Corner | None = None
    """Until one is chosen, the picture is seen from its usual corner."""


class FigurePanel(NamedTuple):
    solid: Solid
    box: Box
    """Its floor is the ground of the picture, and the grid of the plans."""
    layout: Layout
    style: Style
    choice: FigureChoice

    def reply(self, event: Input, services: Services) -> "FigurePanel | None":
        """Gives `None` if the input is not for this panel."""
        match event:
            case Edit("figure", figure) if figure in _FIGURE_NAMES:
                return self._replace(choice=self.choice._replace(figure=figure))
            case Edit("corner", corner) if corner in CORNER_NAMES:
                return self._replace(choice=self.choice._replace(corner=corner))
            case Press({"command": "save", "format": "svg" | "png" as extension}) if (
                self.solid.cubes
            ):
                services.save_file(f"{self._figure}.{extension}", as_file(*self._drawing()))
                return self
        return None

    def draw(self, is_filled: bool) -> Markup:
        return lazy_fold("figure", Message("A figure for slides"), self._content, is_filled)

    def _content(self) -> Child:
        saves = (
            button("save", Message("Save as {format}", format=name.upper()), data_format=name)
            for name in ("svg", "png")
        )
        sheet = el("div.figure-sheet", on_screen(*self._drawing()))
        return (
            menu("figure", Label("verb; a figure follows", "Show"), self._on_offer, self._figure),
            el("div.figure-stage", sheet, self._corners() if self._figure == "solid" else None),
            el("div.button-row", saves),
        )

    @property
    def _on_offer(self) -> dict[_Figure, Text]:
        """A number plan cannot show a gap under a cube."""
        has_gaps = stacks_of(self.solid.cubes, self.box) is None
        return {
            name: text for name, text in _FIGURE_NAMES.items() if name != "plan" or not has_gaps
        }

    @property
    def _figure(self) -> _Figure:
        return self.choice.figure if self.choice.figure in self._on_offer else "layers"

    @property
    def _corner(self) -> Corner:
        return self.choice.corner or usual_corner(self.style.picture, self.layout.side_from)

    def _corners(self) -> Markup:
        return choices("corner", Label("a corner follows", "Seen from"), CORNER_NAMES, self._corner)

    @cached_per_language(1)
    def _drawing(self) -> tuple[Diagram, Text]:
        """Gives the figure, and its words for a screen reader."""
        cubes, box, painting = self.solid.cubes, self.box, self.solid.painting
        match self._figure:
            case "solid":
                seen = Message("Seen from: {corner}.", corner=CORNER_NAMES[self._corner])
                words = with_paints_in_words(Sentences(seen, cubes_in_words(cubes, box)), painting)
                return picture_from(self._corner, cubes, box, self.style.picture, painting), words
            case "plan":
                return plan_of(cubes, box), cubes_in_words(cubes, box)
            case "layers":
                words = with_paints_in_words(layers_in_words(cubes, box), painting)
                return layer_plans(cubes, box, painting=painting), words
            case "views":
                return self._views(self.layout.places_of_three)
            case "six-views":
                return self._views(self.layout.places_of_six)
            case direction:
                return self._views({direction: (0, 0)})

    def _views(self, places: dict[Direction, Cell]) -> tuple[Diagram, Text]:
        return views_of_solid(self.solid, places, self.style.lines)


def views_of_solid(
    solid: Solid, places: dict[Direction, Cell], lines: LineStyle
) -> tuple[Diagram, Text]:
    """Views have no ground to show, so they are cut to the cubes."""
    cropped = solid.cropped
    cubes, painting = cropped.cubes, cropped.painting
    diagram = named_views(cubes, box_around(cubes), places, lines, painting)
    return diagram, views_in_words(cubes, places, lines, painting)
