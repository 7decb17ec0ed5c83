"""An exhibit is something that a question shows. Each can be drawn, and put into words."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Protocol, TypeAlias

from shapeshadow.kit.grid import Size
from shapeshadow.solids.conventions import Convention
from shapeshadow.solids.cube_words import cubes_in_words, view_in_words, views_in_words
from shapeshadow.solids.cubes import Cubes, box_around, cubes_of
from shapeshadow.solids.draw.cube_views import one_view, views_in_layout
from shapeshadow.solids.draw.paint import paint_block, paint_cubes
from shapeshadow.solids.draw.picture import camera_at, corner_camera, loose_picture, picture
from shapeshadow.solids.draw.plans import plan_of
from shapeshadow.solids.draw.textbook import flat, given_views, number_plan
from shapeshadow.solids.figures import Figure, known_figures
from shapeshadow.solids.free.views import FreeViews, Square
from shapeshadow.solids.seeing.camera import Camera
from shapeshadow.solids.seeing.sight import buried_cubes
from shapeshadow.solids.six_views import figure_from
from shapeshadow.solids.stacks import Stacks, size_of
from shapeshadow.solids.views import Views
from shapeshadow.solids.words import CORNER_NAMES, figure_in_words, figures_in_words, solid_in_words
from shapeshadow.text import Label, Text, cached_per_language
from shapeshadow.ui.ink import Diagram, in_a_row, on_screen, padded, titled
from shapeshadow.ui.markup import Markup

YOURS = Label("above a figure", "Yours")


class Exhibit(Protocol):
    def draw(self, convention: Convention) -> Diagram: ...

    def in_words(self, convention: Convention) -> Text: ...


@dataclass(frozen=True)
class _OfStacks:
    solid: Stacks

    @property
    def cubes(self) -> Cubes:
        return cubes_of(self.solid)

    def buried(self, side_from: str) -> Cubes:
        return buried_cubes(self.cubes, [Camera.isometric(side_from)])

    def in_words(self, convention: Convention) -> Text:
        return solid_in_words(self.solid)


@dataclass(frozen=True)
class Picture(_OfStacks):
    """The first edition and the first own exercises have this one picture, in any style."""

    @cached_per_language(8)
    def draw(self, convention: Convention) -> Diagram:
        return picture(self.cubes, size_of(self.solid), corner_camera(convention.side_from))


@dataclass(frozen=True)
class NumberPlan(_OfStacks):
    def draw(self, convention: Convention) -> Diagram:
        return number_plan(self.solid)


@dataclass(frozen=True)
class _OfCubes:
    cubes: Cubes

    def in_words(self, convention: Convention) -> Text:
        return cubes_in_words(self.cubes, box_around(self.cubes))


@dataclass(frozen=True)
class Pictures(_OfCubes):
    """These show a solid from one corner, or from two."""

    kind: str
    """They are "isometric" or "oblique"."""
    corners: tuple[str, ...]
    finish: str = "cubes"
    """It is drawn as "cubes" on its ground, as one "block" there, or as "loose" cubes."""

    def buried(self, _side_from: str) -> Cubes:
        return buried_cubes(self.cubes, (camera_at(corner, self.kind) for corner in self.corners))

    @cached_per_language(8)
    def draw(self, convention: Convention) -> Diagram:
        if len(self.corners) == 1:
            return self._from(self.corners[0])
        drawings = {corner: self._from(corner) for corner in self.corners}
        height = max(drawing.height for drawing in drawings.values())
        return in_a_row(
            *(titled(CORNER_NAMES[at], padded(it, 0, height), 54) for at, it in drawings.items())
        )

    def _from(self, corner: str) -> Diagram:
        camera, (rows, columns, _) = camera_at(corner, self.kind), box_around(self.cubes)
        if self.finish == "loose":
            return loose_picture(self.cubes, camera)
        paint = paint_block if self.finish == "block" else paint_cubes
        return picture(self.cubes, Size(rows, columns), camera, paint)


@dataclass(frozen=True)
class Plans(_OfCubes):
    """This is a number plan, or the layer plans of a solid that overhangs."""

    def buried(self, _side_from: str) -> Cubes:
        return frozenset()

    def draw(self, convention: Convention) -> Diagram:
        return plan_of(self.cubes, box_around(self.cubes))


Pictured: TypeAlias = Picture | Pictures
Solid: TypeAlias = Pictured | NumberPlan | Plans


@dataclass(frozen=True)
class Flat:
    """This is one view on its own, with grid lines."""

    figure: Figure
    view: str

    def draw(self, convention: Convention) -> Diagram:
        return flat(self.figure)

    def in_words(self, convention: Convention) -> Text:
        return figure_in_words(self.figure, self.view)


@dataclass(frozen=True)
class ViewOf:
    """This is one view of a solid, with the lines of a style."""

    cubes: Cubes
    direction: str
    lines: str

    @property
    def figure(self) -> Figure:
        return figure_from(self.direction, self.cubes)

    @cached_per_language(8)
    def draw(self, convention: Convention) -> Diagram:
        return one_view(self.cubes, box_around(self.cubes), self.direction, self.lines)

    @cached_per_language(8)
    def in_words(self, convention: Convention) -> Text:
        if self.lines == "grid":
            return figure_in_words(self.figure, self.direction)
        return view_in_words(self.cubes, box_around(self.cubes), self.direction, self.lines)


@dataclass(frozen=True)
class ViewsOf:
    """These are a solid's three views in the layout, with the lines of a style."""

    cubes: Cubes
    lines: str

    @cached_per_language(8)
    def draw(self, convention: Convention) -> Diagram:
        return views_in_layout(self.cubes, box_around(self.cubes), convention, self.lines)

    @cached_per_language(8)
    def in_words(self, convention: Convention) -> Text:
        box = box_around(self.cubes)
        return views_in_words(self.cubes, box, convention.places_of_three, self.lines)


@dataclass(frozen=True)
class StackViews:
    """These are two or three views of stacks, which can be laid out from either side."""

    views: Views

    def draw(self, convention: Convention) -> Diagram:
        return self.seen_from(convention.side_from).draw(convention)

    def in_words(self, convention: Convention) -> Text:
        return self.seen_from(convention.side_from).in_words(convention)

    def seen_from(self, side_from: str) -> "SharedViews":
        figures = known_figures(self.views, side_from)
        front, side, top = map(figures.get, ("front", "side", "top"))
        return SharedViews(FreeViews(front, side, top, side_from))


@dataclass(frozen=True)
class SharedViews:
    """Many solids share these two or three views. They have grid lines, which tell no depth."""

    views: FreeViews
    lit: tuple[Square, ...] = ()
    yours: str = ""
    """This view is the student's own choice."""

    @cached_per_language(8)
    def draw(self, convention: Convention) -> Diagram:
        titles = {self.yours: YOURS} if self.yours else None
        return given_views(self.views.figures, convention, self.lit, titles)

    def in_words(self, convention: Convention) -> Text:
        return figures_in_words(self.views.figures, self.views.side_from)


def labelled(exhibit: Exhibit, convention: Convention) -> Markup:
    """Draws an exhibit for the screen, with its words for a screen reader."""
    return on_screen(exhibit.draw(convention), exhibit.in_words(convention))


def at_one_scale(exhibits: Sequence[Exhibit], convention: Convention) -> list[Diagram]:
    diagrams = [exhibit.draw(convention) for exhibit in exhibits]
    width, height = max(d.width for d in diagrams), max(d.height for d in diagrams)
    return [padded(diagram, width, height) for diagram in diagrams]
